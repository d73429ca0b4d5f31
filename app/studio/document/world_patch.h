#pragma once

#include "engine/world/world.h"

namespace kz {

/// What turns one world into another. It holds only the parts, and the cells, that differ.
class WorldPatch {
public:
    WorldPatch(const World& from, const World& to);

    World appliedTo(const World& from) const;
    size_t storedCells() const;

private:
    struct CellChange {
        uint8_t x;
        uint8_t y;
        Terrain terrain;
    };

    struct LevelPatch {
        std::optional<size_t> source; ///< The old level that this one starts from.
        QString name;
        std::optional<TerrainGrid> terrain; ///< Only when no old level has its size.
        std::vector<CellChange> cells;
        std::optional<std::vector<Spawn>> spawns;
        std::optional<std::vector<Portal>> portals;
    };

    static LevelPatch levelPatch(const World& from, const Level& level, size_t index);

    QString m_name;
    Rules m_rules;
    PlayerType m_player;
    std::optional<std::vector<MobType>> m_mobs;
    std::vector<LevelPatch> m_levels;
};

} // namespace kz
