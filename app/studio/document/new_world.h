#pragma once

#include "engine/world/world.h"

namespace kz {

/// Open floor with a wall round it, if one fits.
TerrainGrid walledFloor(int width, int height);

/// What File > New gives: a level of one page with a player spawn, and a Goblin and a Hunter ready to place.
World newWorld();

} // namespace kz
