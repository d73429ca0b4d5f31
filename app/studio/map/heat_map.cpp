#include "app/studio/map/heat_map.h"

#include "app/studio/widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace kz {
namespace {

/// By the square root, so that one hot spot does not hide the rest.
QColor heatColour(double share)
{
    const double heat = std::sqrt(share);
    const QColor middle(0xf2543d);
    const QColor colour = heat < 0.5 ? blended(QColor(0x8a2be2), middle, heat * 2)
                                     : blended(middle, QColor(0xffef7a), heat * 2 - 1);
    return withAlpha(colour, 45 + qRound(195 * std::pow(heat, 0.75)));
}

} // namespace

double HeatMap::peak() const
{
    return values.empty() ? 0 : *std::ranges::max_element(values);
}

QImage HeatMap::image() const
{
    QImage picture(width, height, QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    const double highest = peak();
    for (int index = 0; index < std::min<qsizetype>(std::ssize(values), width * height); ++index) {
        if (values[index] > 0)
            picture.setPixelColor(index % width, index / width, heatColour(values[index] / highest));
    }
    return picture;
}

void drawHeatLegend(QPainter& painter, const QRect& view, const QString& title, double peak)
{
    const Theme& theme = currentTheme();
    const QString label = title + "   0";
    const QString highest = QString::number(peak, 'g', peak < 100 ? 3 : 9);
    const QFontMetrics metrics = painter.fontMetrics();
    constexpr int gap = 8;
    constexpr int barWidth = 96;
    const int height = metrics.height() + gap;
    const QRect box(view.left() + gap, view.bottom() - gap - height,
                    metrics.horizontalAdvance(label + highest) + barWidth + 4 * gap, height);
    painter.setPen(theme.line);
    painter.setBrush(theme.surface);
    painter.drawRect(box);
    painter.setPen(theme.text);
    painter.drawText(box.adjusted(gap, 0, 0, 0), Qt::AlignVCenter, label);
    painter.drawText(box.adjusted(0, 0, -gap, 0), Qt::AlignVCenter | Qt::AlignRight, highest);
    const int left = box.left() + metrics.horizontalAdvance(label) + 2 * gap;
    for (int x = 0; x < barWidth; ++x)
        painter.fillRect(left + x, box.center().y() - 3, 1, 8,
                         withAlpha(heatColour(x / (barWidth - 1.0)), 255));
}

} // namespace kz
