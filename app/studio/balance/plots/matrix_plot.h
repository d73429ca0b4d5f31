#pragma once

#include "app/studio/balance/plots/data_plot.h"

namespace kz {

/// A table of coloured cells, with names down its side and along its foot.
class MatrixPlot : public DataPlot {
    Q_OBJECT

public:
    MatrixPlot(const QString& title, const QString& rowLabel, const QString& columnLabel);

    QString hoverText(QPointF point) const override;
    Table table() const override;

protected:
    /// Call from refill(). `values` go row by row.
    void setCells(const QStringList& rows, const QStringList& columns, std::vector<double> values);
    virtual QColor colourOf(double value) const = 0;
    /// The text in a cell, shown if it fits.
    virtual QString textOf(double value) const = 0;
    virtual QString describe(int row, int column) const = 0;

    const QString& rowName(int row) const { return m_rows[row]; }
    const QString& columnName(int column) const { return m_columns[column]; }
    double valueAt(int row, int column) const { return m_values[row * m_columns.size() + column]; }

private:
    void paintCells(QPainter& painter) const;

    QStringList m_rows;
    QStringList m_columns;
    std::vector<double> m_values;
    QImage m_colours;
};

} // namespace kz
