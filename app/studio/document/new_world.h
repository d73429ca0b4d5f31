#pragma once

#include "engine/world/world.h"

namespace kz {

/// Open floor with a wall round it, if there is room for one.
TerrainGrid walledRoom(int width, int height);

/// What File > New gives: one Atari screen with a player spawn, and a Goblin and a Hunter ready to place.
World newWorld();

} // namespace kz
