#pragma once

#include "engine/world/world.h"

#include <QImage>

namespace kz {

/// A level with its spawn areas, routes and portals. Needs no display.
QImage levelPicture(const World& world, const Level& level, int cellSide);

/// One tile for each terrain, in a row.
QImage tilesetPicture(int cellSide);
/// The world's own tiles, in a row.
QImage ownTilesPicture(const World& world, int cellSide);

} // namespace kz
