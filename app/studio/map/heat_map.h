#pragma once

#include <QImage>
#include <QString>

#include <vector>

class QPainter;

namespace kz {

/// An amount for each cell of a level.
struct HeatMap {
    QString title; ///< For the legend: "Deaths".
    int width = 0;
    int height = 0;
    std::vector<double> values; ///< Row by row. Zero is left clear.

    double peak() const;
    /// One translucent pixel for each cell.
    QImage image() const;
};

/// Draws the title and scale of a heat map in the bottom left corner of `view`.
void drawHeatLegend(QPainter& painter, const QRect& view, const QString& title, double peak);

} // namespace kz
