#pragma once

#include "engine/world/problem.h"
#include "engine/world/world.h"

namespace kz {

/// What would spoil a game in this world, gravest first. Only an error stops a game from being hosted.
/// The problems carry keys, not lines: see assignLines().
Problems checkWorld(const World& world);

} // namespace kz
