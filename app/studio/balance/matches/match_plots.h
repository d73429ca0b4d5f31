#pragma once

#include "app/studio/balance/matches/match_report.h"
#include "app/studio/balance/plots/data_plot.h"

namespace kz {

/// How the lengths of matches are spread.
class LengthPlot : public DataPlot {
    Q_OBJECT

public:
    explicit LengthPlot(const QString& title);

    void setReports(const ReportPair& reports);

protected:
    void refill() override;

private:
    ReportPair m_reports;
    QCPBars* m_shown;
    QCPGraph* m_other;
};

/// The lead over time, with a faint line for each match and the median over them.
class LeadPlot : public DataPlot {
    Q_OBJECT

public:
    /// With `opensMatches`, a click on a line is a matchClicked().
    LeadPlot(const QString& title, bool opensMatches);

    void setReports(const ReportPair& reports);

    QString hoverText(QPointF point) const override;
    Table table() const override;

signals:
    /// An index into the shown report's matches.
    void matchClicked(int match);

protected:
    void refill() override;
    Qt::CursorShape cursorAt(QPointF point) const override;
    void pressed(QPointF point) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    std::span<const LeadCurve> drawnCurves() const;
    const LeadCurve* curveAt(QPointF point) const;
    QColor colourOf(const LeadCurve& curve) const;
    void paintCurve(QPainter& painter, const LeadCurve& curve, const QPen& pen) const;

    ReportPair m_reports;
    bool m_opensMatches;
    const LeadCurve* m_hovered = nullptr;
    QCPGraph* m_otherMedian;
    QCPGraph* m_median;
};

} // namespace kz
