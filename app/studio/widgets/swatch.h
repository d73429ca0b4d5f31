#pragma once

#include <QIcon>

class QPainter;

namespace kz {

/// A colour with no alpha is shown as a chequer.
void fillSwatch(QPainter& painter, const QRect& part, QRgb colour);
QIcon swatchIcon(QRgb colour);

} // namespace kz
