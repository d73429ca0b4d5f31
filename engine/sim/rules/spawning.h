#pragma once

#include "engine/sim/board.h"

namespace kz {

/// Gives a player a new body in a player spawn. False if the start level has nowhere to stand.
bool spawnPlayer(Board& board, EntityId id);

/// Brings a dead mob back in its spawn's area. False, and it tries again in a second, if that has nowhere to
/// stand.
bool spawnMob(Board& board, EntityId id);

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
