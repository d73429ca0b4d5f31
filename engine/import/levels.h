#pragma once

#include "engine/import/legend.h"

namespace kz {

struct MadeLevels {
    std::vector<Level> levels;
    Problems problems; ///< With an error, the levels cannot be used.
};

/// A level for each chosen map, named apart from the world's own. The levels are not added to the world, but
/// the ready-made pieces that they use are.
MadeLevels makeLevels(World& world, const MapFile& file, const std::vector<int>& chosen,
                      const Meanings& meanings);

/// Warnings of levels that have no walls, or nowhere to stand.
Problems doubtsAbout(const std::vector<Level>& levels);

/// A world with no levels yet, and a Goblin and a Hunter ready to place.
World worldForMaps(const QString& name);

/// Gives a world that has no player spawn one in the largest open part of its first level.
void ensurePlayerSpawn(World& world);

} // namespace kz
