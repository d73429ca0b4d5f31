#include "engine/sim/rules/places.h"

namespace kz {
namespace {

bool isFreeCell(const Board& board, int level, Cell cell, Walker walker, const CellTest& suits)
{
    const Tile tile = board.terrain(level).tileAt(cell);
    const TileType* type = board.world().tileType(tile.id);
    return canStand(walker, tile.like) && (type == nullptr || type->damage == 0) &&
           !board.isOccupied(level, cell) && board.world().levels[level].portalAt(cell) == nullptr &&
           (!suits || suits(cell));
}

} // namespace

std::array<Direction, 4> directionsInward(const TerrainGrid& terrain, Cell cell)
{
    const Direction along = 2 * cell.y + 1 < terrain.height() ? Direction::Down : Direction::Up;
    const Direction across = 2 * cell.x + 1 < terrain.width() ? Direction::Right : Direction::Left;
    return {along, opposite(along), across, opposite(across)};
}

std::optional<Cell> randomCellIn(Board& board, int level, const Area& area, Walker walker,
                                 const CellTest& suits)
{
    if (area.isEmpty())
        return std::nullopt;
    const int cells = area.width * area.height;
    const auto cellAt = [&](int index) {
        return Cell{area.x + index % area.width, area.y + index / area.width};
    };
    constexpr int tries = 24;
    for (int attempt = 0; attempt < tries; ++attempt) {
        if (const Cell cell = cellAt(board.randomBetween(0, cells - 1));
            isFreeCell(board, level, cell, walker, suits))
            return cell;
    }
    // Crowded or mostly wall: go through it in order, but give up on a free cell well before that gets slow.
    constexpr int mostOccupied = 256;
    std::optional<Cell> shared;
    const int start = board.randomBetween(0, cells - 1);
    for (int offset = 0, occupied = 0; offset < cells && occupied < mostOccupied; ++offset) {
        const Cell cell = cellAt((start + offset) % cells);
        if (isFreeCell(board, level, cell, walker, suits))
            return cell;
        if (board.terrain(level).admits(walker, cell) && occupied++ == 0)
            shared = cell;
    }
    return shared;
}

std::vector<Cell> freeCellsNear(const Board& board, int level, Cell centre, Walker walker, size_t most,
                                const CellTest& suits)
{
    constexpr int reach = 16;
    const Area window = Area::around(centre, reach);
    std::vector<bool> seen(static_cast<size_t>(window.width) * window.height);
    std::vector<Cell> queue;
    const auto visit = [&](Cell cell) {
        const size_t index = window.indexOf(cell);
        if (window.contains(cell) && !seen[index]) {
            seen[index] = true;
            queue.push_back(cell);
        }
    };
    visit(centre);
    const auto directions = directionsInward(board.terrain(level), centre);
    std::vector<Cell> found;
    for (size_t next = 0; next < queue.size() && found.size() < most; ++next) {
        const Cell cell = queue[next];
        if (isFreeCell(board, level, cell, walker, suits))
            found.push_back(cell);
        for (const Direction direction : directions) {
            if (board.terrain(level).admits(walker, stepped(cell, direction)))
                visit(stepped(cell, direction));
        }
    }
    return found;
}

} // namespace kz
