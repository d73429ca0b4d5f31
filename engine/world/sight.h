#pragma once

#include "engine/world/regions.h"
#include "engine/world/world.h"

namespace kz {

/// Whether a mob at `from` is aware of a player at `to`: within its sight, and either in plain view or, for a
/// hunter, within walking reach. It lives below the simulation so that the checks and the editor show the
/// rule that the game applies.
inline bool canSense(const MobType& mob, const TerrainGrid& terrain, const Regions& mobRegions, Cell from,
                     Cell to)
{
    return distance(from, to) <= mob.sight &&
           ((mob.behaviour == Behaviour::Hunt && mobRegions.connects(from, to)) ||
            terrain.hasLineOfSight(from, to));
}

} // namespace kz
