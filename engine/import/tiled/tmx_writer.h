#pragma once

#include "engine/world/world.h"

namespace kz {

inline constexpr int tmxTileSide = 16;
/// The picture that an exported map expects beside it: one tile for each terrain, in a row.
inline constexpr const char* tmxTilesetImage = "killzone-tiles.png";

/// The whole world as one Tiled map, with a group of layers for each level.
QByteArray writeTmx(const World& world);

} // namespace kz
