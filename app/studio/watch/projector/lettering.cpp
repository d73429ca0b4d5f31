#include "app/studio/watch/projector/lettering.h"

#include <QPainter>

namespace kz::lettering {
namespace {

constexpr int smallestType = 6;

} // namespace

int leastWidth(QFont type, const QString& words)
{
    type.setBold(true);
    type.setPixelSize(smallestType);
    return QFontMetrics(type).horizontalAdvance(words) + 1;
}

int write(QPainter& painter, const QRect& space, const QString& words, const Style& style)
{
    QFont type = painter.font();
    type.setBold(style.bold);
    int size = std::max(smallestType, qRound(space.height() * style.scale));
    const int least = std::max(smallestType, qRound(size * style.leastScale));
    type.setPixelSize(size);
    while (size > least && QFontMetrics(type).horizontalAdvance(words) >= space.width())
        type.setPixelSize(--size);
    painter.setFont(type);
    painter.setPen(style.colour);
    const QString shown = painter.fontMetrics().elidedText(words, Qt::ElideRight, space.width());
    painter.drawText(space, style.alignment | Qt::AlignVCenter, shown);
    return painter.fontMetrics().horizontalAdvance(shown);
}

} // namespace kz::lettering
