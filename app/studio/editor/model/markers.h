#pragma once

#include "app/studio/editor/model/cell_set.h"
#include "engine/world/world.h"

namespace kz {

/// The name, glyph and colour of what a spawn makes.
struct SpawnLook {
    QString name;
    Glyph glyph;
    uint32_t colour;

    bool operator==(const SpawnLook&) const = default;
};

SpawnLook spawnLookOf(const World& world, const QString& what);

/// For each spawn, the cell that its glyph is drawn on: open ground near the middle of its area, and not
/// another's if that can be helped.
std::vector<Cell> spawnMarkers(const Level& level);

bool usesSight(const MobType& mob);
/// The cells in which a mob at `post` would notice a player.
CellSet noticedFrom(const TerrainGrid& terrain, const MobType& mob, Cell post);

} // namespace kz
