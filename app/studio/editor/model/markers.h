#pragma once

#include "app/studio/editor/model/cell_set.h"
#include "engine/world/art/appearance.h"

namespace kz {

/// The name and appearance of what a spawn makes.
struct SpawnLook {
    QString name;
    Appearance appearance;
    bool isItem = false;

    bool operator==(const SpawnLook&) const = default;
};

/// For each of the level's spawns.
std::vector<SpawnLook> spawnLooks(const World& world, const Level& level);

/// For each spawn, the cell that its glyph is drawn on: open ground near the middle of its area, and not
/// another's if that can be helped.
std::vector<Cell> spawnMarkers(const Level& level);

bool usesSight(const MobType& mob);
/// The cells in which a mob at `post` would notice a player.
CellSet noticedFrom(const TerrainGrid& terrain, const MobType& mob, Cell post);

} // namespace kz
