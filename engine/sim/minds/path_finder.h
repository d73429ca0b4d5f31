#pragma once

#include "engine/world/terrain.h"

#include <climits>

namespace kz {

/// Shortest ways over terrain. It keeps scratch memory between calls, but no result depends on an earlier
/// one.
class PathFinder {
public:
    /// The first step of a shortest way. On open ground it is along the longer axis, and vertical on a tie.
    /// Nothing if there is no way, or none is found after examining `effort` cells.
    std::optional<Direction> firstStep(const TerrainGrid& terrain, Walker walker, Cell from, Cell to,
                                       int effort = INT_MAX);

    /// The cells that repeated first steps would pass, `to` included.
    std::vector<Cell> path(const TerrainGrid& terrain, Walker walker, Cell from, Cell to,
                           int effort = INT_MAX);

private:
    std::optional<Direction> search(const TerrainGrid& terrain, Walker walker, Cell from, Cell to,
                                    int effort);

    struct Open {
        Cell cell;
        Direction first;
    };

    std::vector<uint32_t> m_closedIn; ///< For each cell, the last search that examined it.
    uint32_t m_search = 0;
    std::vector<Open> m_best;
    std::vector<Open> m_longer;
};

} // namespace kz
