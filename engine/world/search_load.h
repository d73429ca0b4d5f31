#pragma once

#include "engine/world/world.h"

/// What mobs' looking and path finding cost, in cells examined. The simulation and the checks share it.
namespace kz {

/// How many cells a chasing mob examines before it gives a way up.
inline constexpr int chaseEffort = 4096;
/// How many a nest may examine to find a free one.
inline constexpr int breedingEffort = 33 * 33;
/// A core examines about this many in a second, so a game that needs more falls behind its clock.
inline constexpr int64_t mostCellsASecond = 20'000'000;

/// Of looking round within `reach`, with `playersNear` in the square that it spans.
constexpr int64_t costOfLook(int reach, int playersNear)
{
    return 4 + reach / 4 + int64_t{playersNear} * (1 + reach / 16);
}

/// The most that the world's mobs can need in a second, with every seat taken.
int64_t worstSearchLoad(const World& world);

/// Whether the bound on searching can apply to it: see docs/rules.md.
inline bool isHeavy(const World& world)
{
    return worstSearchLoad(world) > mostCellsASecond;
}

} // namespace kz
