#include "app/studio/watch/map/ink.h"

#include <QPainter>
#include <QStyle>
#include <cmath>

namespace kz::ink {

QRect drawChip(QPainter& painter, const QRect& area, Qt::Alignment alignment, const QString& words,
               const QColor& colour, const QColor& background)
{
    if (words.isEmpty())
        return {};
    const int pad = painter.fontMetrics().height() / 4;
    const QMargins padding(2 * pad, pad, 2 * pad, pad);
    int flags = Qt::AlignCenter | Qt::TextWordWrap;
    if (painter.fontMetrics().boundingRect(area - padding, flags, words).width() > (area - padding).width())
        flags = Qt::AlignCenter | Qt::TextWrapAnywhere;
    const QSize size =
        painter.fontMetrics().boundingRect(area - padding, flags, words).size().grownBy(padding);
    const QRect chip = QStyle::alignedRect(Qt::LeftToRight, alignment, size.boundedTo(area.size()), area);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(background);
    painter.drawRoundedRect(chip, pad, pad);
    painter.setPen(colour);
    painter.drawText(chip - padding, flags, words);
    return chip;
}

QRect drawAnnouncement(QPainter& painter, const QRect& area, const QString& words)
{
    constexpr int smallestLetters = 9;
    if (words.isEmpty())
        return {};
    painter.save();
    QFont type = painter.font();
    const auto overflows = [&] {
        const QFontMetrics metrics(type);
        const QRect space = area.adjusted(0, 0, -2 * metrics.height(), 0);
        return metrics.boundingRect(space, Qt::TextWrapAnywhere, words).height() > area.height() / 2;
    };
    while (type.pixelSize() > smallestLetters && overflows())
        type.setPixelSize(type.pixelSize() - 1);
    painter.setFont(type);
    const QRect chip =
        drawChip(painter, area, Qt::AlignBottom | Qt::AlignHCenter, words, QColor(panel.rgb()), gold);
    painter.restore();
    return chip;
}

QRect drawOutline(QPainter& painter, const QRectF& box, const QString& label)
{
    painter.save();
    painter.setPen(QPen(gold, 2, Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(box);
    const QRect seen = (box.toRect() & painter.window()).adjusted(4, 4, -4, -4);
    // On the edge that is nearer the middle, since captions cover the map's top and bottom.
    const auto edge = seen.center().y() > painter.window().center().y() ? Qt::AlignTop : Qt::AlignBottom;
    const QRect chip = seen.isValid() ? drawChip(painter, seen, Qt::AlignRight | edge, label, gold) : QRect();
    painter.restore();
    return chip;
}

void drawHealth(QPainter& painter, const QRectF& cell, double share)
{
    QRectF bar(cell.left(), cell.bottom() + 1, cell.width(), std::max(2.0, std::floor(cell.height() / 10)));
    painter.fillRect(bar.adjusted(-1, -1, 1, 1), panel);
    bar.setWidth(std::max(1.0, bar.width() * share));
    painter.fillRect(bar, share > 0.6 ? healthy : share > 0.3 ? gold : danger);
}

void drawBrackets(QPainter& painter, const QRectF& cell, const QColor& colour)
{
    const double reach = std::max(5.0, cell.width() * 0.5 + 3);
    const double arm = reach * 0.45;
    painter.setPen(QPen(colour, std::max(1.5, cell.width() / 14)));
    for (const double x : {-1, 1}) {
        for (const double y : {-1, 1}) {
            const QPointF corner = cell.center() + QPointF(x, y) * reach;
            const std::array points{corner - QPointF(x * arm, 0), corner, corner - QPointF(0, y * arm)};
            painter.drawPolyline(points.data(), points.size());
        }
    }
}

} // namespace kz::ink
