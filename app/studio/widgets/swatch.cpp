#include "app/studio/widgets/swatch.h"

#include <QPainter>

namespace kz {

void fillSwatch(QPainter& painter, const QRect& part, QRgb colour)
{
    if (qAlpha(colour) != 0)
        return painter.fillRect(part, QColor(colour));
    // Dark in either theme, as the grounds that figures stand on are.
    const QColor lighter(0x2c333d);
    painter.fillRect(part, QColor(0x20262e));
    painter.fillRect(QRect(part.topLeft(), part.center()), lighter);
    painter.fillRect(QRect(part.center() + QPoint(1, 1), part.bottomRight()), lighter);
}

QIcon swatchIcon(QRgb colour)
{
    QPixmap face(48, 48);
    face.fill(Qt::gray);
    QPainter painter(&face);
    fillSwatch(painter, face.rect().adjusted(2, 2, -2, -2), colour);
    painter.end();
    return face;
}

} // namespace kz
