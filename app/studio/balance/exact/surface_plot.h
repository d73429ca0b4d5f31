#pragma once

#include "app/studio/balance/exact/sweep.h"
#include "app/studio/balance/plots/data_plot.h"

namespace kz {

/// The win rate over two parameters, with the contours of the target band and a handle that edits both.
class SurfacePlot : public DataPlot {
    Q_OBJECT

public:
    explicit SurfacePlot(Tuning& tuning);

    /// For the caller to place.
    Sweep* across() const { return m_across; }
    Sweep* upward() const { return m_upward; }
    /// Where the rate is `chance`, as short lines in the axes' units.
    QList<QLineF> contour(double chance) const;

    QString hoverText(QPointF point) const override;
    Table table() const override;

protected:
    void refill() override;
    Qt::CursorShape cursorAt(QPointF point) const override;
    void pressed(QPointF point) override { dragged(point); }
    void dragged(QPointF point) override;
    void released() override { m_tuning.document().endStep(); }

private:
    double chanceAt(qsizetype column, qsizetype row) const { return m_chances[row * m_xs.size() + column]; }
    QPointF valuesAt(QPointF point) const;
    QPointF pixelOf(QPointF values) const;
    void apply(World& world, QPointF values) const;
    void paintSurface(QPainter& painter) const;

    Tuning& m_tuning;
    Sweep* m_across;
    Sweep* m_upward;
    QCPColorScale* m_scale;
    QVector<double> m_xs;
    QVector<double> m_ys;
    std::vector<double> m_chances;
    QImage m_colours;
    QPointF m_handle;
    double m_chance = 0;
    std::optional<QPointF> m_savedHandle;
};

} // namespace kz
