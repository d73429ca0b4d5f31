#include "app/studio/watch/projector/lettering.h"

#include <QPainter>

namespace kz::lettering {

int write(QPainter& painter, const QRect& space, const QString& words, const Style& style)
{
    QFont type = painter.font();
    type.setBold(style.bold);
    int size = std::max(6, qRound(space.height() * style.scale));
    const int least = std::max(6, qRound(size * style.leastScale));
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
