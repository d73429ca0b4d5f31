#pragma once

#include "engine/world/world.h"

namespace kz {

inline constexpr int tmxTileSide = 16;
/// The picture that an exported map expects beside it: one tile for each terrain, in a row.
inline constexpr const char* tmxTilesetImage = "killzone-tiles.png";

/// The whole world as one Tiled map, with a group of layers for each level.
/// `ownTilesImage` names a second picture, with the world's own tiles in a row, if it has any.
QByteArray writeTmx(const World& world, const QString& ownTilesImage = "tiles.png");

} // namespace kz
