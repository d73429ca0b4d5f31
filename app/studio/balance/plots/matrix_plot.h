#pragma once

#include "app/studio/balance/plots/data_plot.h"

namespace kz {

/// A square table of coloured cells, with the same names down its side and along its foot.
class MatrixPlot : public DataPlot {
    Q_OBJECT

public:
    MatrixPlot(const QString& title, const QString& rowLabel, const QString& columnLabel);

    QString hoverText(QPointF point) const override;
    Table table() const override;

protected:
    /// Call from refill(). `values` go row by row.
    void setCells(QStringList names, std::vector<double> values);
    virtual QColor colourOf(double value) const = 0;
    /// The text in a cell, shown if it fits.
    virtual QString textOf(double value) const = 0;
    virtual QString describe(int row, int column) const = 0;

    const QString& nameOf(int index) const { return m_names[index]; }
    double valueAt(int row, int column) const { return m_values[row * m_names.size() + column]; }

private:
    void paintCells(QPainter& painter) const;

    QStringList m_names;
    std::vector<double> m_values;
    QImage m_colours;
};

} // namespace kz
