#pragma once

#include "app/studio/editor/model/clipping.h"

namespace kz {

/// Gives the world each tile, item, weapon, team, mob and drawing that the clipping uses, and those that they
/// use in turn, and changes the clipping to the world's names and tile numbers. A part that the world already
/// has by that name is used as it is there. The result's group is empty.
Placement bringNeededParts(World& world, Clipping& clipping);

/// For each tile of `source`, its namesake in `world`, or else the terrain that it is like.
std::vector<Tile> namesakeTiles(const World& source, const World& world);

} // namespace kz
