#pragma once

#include "engine/world/world.h"

#include <QImage>

namespace kz {

/// A level with its spawn areas, routes and portals. Needs no display.
QImage levelPicture(const World& world, const Level& level, int cellSide);

} // namespace kz
