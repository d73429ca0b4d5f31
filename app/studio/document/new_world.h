#pragma once

#include "engine/world/world.h"

namespace kz {

/// Open floor with a wall round it, if one fits.
TerrainGrid walledFloor(int width, int height);

/// The blank of File > New: a level of one page with a player spawn, a Goblin and a Hunter ready to place,
/// and rules under which every terrain matters.
World newWorld();

} // namespace kz
