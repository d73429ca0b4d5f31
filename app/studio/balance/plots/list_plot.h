#pragma once

#include "app/studio/balance/plots/data_plot.h"

namespace kz {

/// A plot of named rows, each with a figure to its right. Rows that do not fit are scrolled to with the wheel
/// or the arrow keys. Series take yAxis as their key: the row's number.
class ListPlot : public DataPlot {
    Q_OBJECT

public:
    ListPlot(const QString& title, const QString& xLabel, const QString& rowLabel);

protected:
    /// Call from refill(). The rows scroll to `chosen` whenever that changes.
    void layOutRows(const QStringList& names, const QStringList& figures, int chosen = 0);
    std::optional<int> rowAt(QPointF point) const;
    /// Across the axes.
    QRectF rectOfRow(int row) const;

    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QString m_rowLabel;
    int m_rows = 0;
    double m_firstRow = 0;
    int m_revealedRow = 0;
};

} // namespace kz
