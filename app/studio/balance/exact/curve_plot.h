#pragma once

#include "app/studio/balance/exact/sweep.h"
#include "app/studio/balance/plots/data_plot.h"

namespace kz {

/// The win rate against one parameter, with a handle that edits it.
class CurvePlot : public DataPlot {
    Q_OBJECT

public:
    explicit CurvePlot(Tuning& tuning);

    /// For the caller to place.
    Sweep* sweep() const { return m_sweep; }

protected:
    void refill() override;
    Qt::CursorShape cursorAt(QPointF point) const override;
    void pressed(QPointF point) override { dragged(point); }
    void dragged(QPointF point) override;
    void released() override { m_tuning.document().endStep(); }

private:
    QVector<double> percentages(const World& world, const Pairing& pairing, const QVector<double>& values,
                                int fights) const;
    void paintHandle(QPainter& painter) const;

    Tuning& m_tuning;
    Sweep* m_sweep;
    QCPGraph* m_saved;
    QCPGraph* m_curve;
    QCPGraph* m_streak; ///< Wounds change no single fight, so they are also shown over several.
    QPointF m_handle;
    std::optional<QPointF> m_savedHandle;
};

} // namespace kz
