#pragma once

#include "engine/world/art/appearance.h"

#include <QImage>

namespace kz {

/// At the drawing's own size. A figure is transparent round about, unless it has a ground.
QImage artImage(const Appearance& appearance, int frame = 0);

} // namespace kz
