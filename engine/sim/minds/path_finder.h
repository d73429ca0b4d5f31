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

    /// What the last firstStep() cost.
    int examined() const { return m_examined; }
    /// All of the way that it found, the last step first. Empty if it went straight, with no search.
    const std::vector<Direction>& wayBack() const { return m_way; }

private:
    std::optional<Direction> search(const TerrainGrid& terrain, Walker walker, Cell from, Cell to,
                                    int effort);

    struct Open {
        uint8_t x;
        uint8_t y;
        Direction last;
    };

    std::vector<uint32_t> m_closedIn; ///< For each cell, the last search that examined it.
    std::vector<Direction> m_cameBy;
    uint32_t m_search = 0;
    int m_examined = 0;
    std::vector<Direction> m_way;
    std::vector<Open> m_best;
    std::vector<Open> m_longer;
};

} // namespace kz
