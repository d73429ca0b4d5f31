#pragma once

#include "engine/sim/board.h"

#include <functional>

namespace kz {

using CellTest = std::function<bool(Cell)>;

/// Up and down, then left and right, and of each pair first the one towards the level's middle. Ties that are
/// broken in this order fall alike in the two halves of a mirrored map.
std::array<Direction, 4> directionsInward(const TerrainGrid& terrain, Cell cell);

/// A random cell of the area that is free and passes `suits`; failing that, any that can be stood on. A cell
/// is free if it has no body and no portal, and does no damage.
std::optional<Cell> randomCellIn(Board& board, int level, const Area& area, Walker walker,
                                 const CellTest& suits = {});

/// Up to `most` such cells, nearest first by walking, and within 16 cells along each axis.
std::vector<Cell> freeCellsNear(const Board& board, int level, Cell centre, Walker walker, size_t most,
                                const CellTest& suits = {});

/// The nearest cell to `cell` that passes the test, ring by ring.
template <typename Test>
std::optional<Cell> nearestCell(const TerrainGrid& terrain, Cell cell, const Test& passes)
{
    cell = {std::clamp(cell.x, 0, terrain.width() - 1), std::clamp(cell.y, 0, terrain.height() - 1)};
    for (int reach = 0; reach < terrain.width() + terrain.height(); ++reach) {
        for (int y = std::max(0, cell.y - reach); y <= std::min(terrain.height() - 1, cell.y + reach); ++y) {
            const int across = reach - std::abs(y - cell.y);
            for (const int x : {cell.x - across, cell.x + across}) {
                if (terrain.contains({x, y}) && passes(Cell{x, y}))
                    return Cell{x, y};
            }
        }
    }
    return std::nullopt;
}

} // namespace kz
