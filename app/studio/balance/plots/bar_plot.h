#pragma once

#include "app/studio/balance/plots/list_plot.h"
#include "engine/balance/matches/estimate.h"

namespace kz {

/// Measured figures by name, in the units of their axis.
struct BarChart {
    struct Row {
        QString name;
        Estimate bar;
        QString figure; ///< Shown to its right.
        QString detail; ///< Shown on hovering.
        bool standsOut = false;
        std::optional<double> due;      ///< What chance alone would give.
        std::optional<Estimate> second; ///< Drawn as a grey bar under the first.
        QVariantList extras;            ///< Further columns of the CSV.
    };

    QString axis;
    std::vector<Row> rows;
    QString barName = "Measured";
    QString standsOutName = "Beyond chance";
    QString secondName;
    QVariantList extraHeadings;
    double base = 0;       ///< Where the bars start.
    bool isPercent = true; ///< Otherwise the axis fits the bars.

    /// Gives each row the bar of its namesake in `other` as its second.
    BarChart beside(const BarChart& other, const QString& otherName) const;
};

/// Bars with their 95% intervals.
class BarPlot : public ListPlot {
    Q_OBJECT

public:
    explicit BarPlot(const QString& title);

    void setChart(BarChart chart);
    void setRowsClickable() { m_clickable = true; }

    QString hoverText(QPointF point) const override;
    Table table() const override;

signals:
    void rowClicked(int row);

protected:
    void refill() override;
    Qt::CursorShape cursorAt(QPointF point) const override;
    void pressed(QPointF point) override;

private:
    void fitAxis();

    BarChart m_chart;
    bool m_clickable = false;
    QCPBars* m_plain;
    QCPBars* m_standing;
    QCPBars* m_second;
    QCPGraph* m_ends; ///< Unseen. The intervals hang from it.
    QCPErrorBars* m_intervals;
    QCPGraph* m_due;
};

/// A share as a percentage.
Estimate inPercent(const Estimate& share);

} // namespace kz
