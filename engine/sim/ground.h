#pragma once

#include "engine/sim/game_state.h"
#include "engine/world/links.h"

#include <unordered_map>

namespace kz {

/// What a changed cell shows: its trail, or else its tile.
Tile tileOf(const ChangedCell& changed, const World& world, const Links& links);

/// A level as it is now, with its doors opened and its trails laid. For those who have no Board.
TerrainGrid terrainNow(const World& world, const PublicState& state, int level);

/// The levels' grids, kept in step with a game's changed cells.
class Ground {
public:
    Ground() = default;
    Ground(const GameState& state, const Links& links);

    const TerrainGrid& terrain(int level) const { return m_levels[level].terrain; }
    ChangedCell at(const GameState& state, int level, Cell cell) const;
    /// Returns whether the cell's terrain is now another.
    bool change(GameState& state, const Links& links, const ChangedCell& changed);

private:
    struct LevelGround {
        TerrainGrid terrain;
        std::unordered_map<size_t, uint32_t> changes; ///< From a cell's index to its place in the pool.
    };

    std::vector<LevelGround> m_levels;
};

} // namespace kz
