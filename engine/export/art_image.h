#pragma once

#include "engine/world/art/appearance.h"

#include <QImage>

namespace kz {

/// At the drawing's own size. A figure is transparent round about, unless it has a ground.
QImage artImage(const Appearance& appearance, int frame = 0);

/// The pictures in rows of `columns`, each scaled to `side`.
QImage sheetOf(const std::vector<QImage>& pictures, int columns, int side);

QByteArray pngOf(const QImage& image);

} // namespace kz
