#include "engine/sim/rules/spawning.h"

namespace kz {
namespace {

/// A random free cell of the area; failing that, any of it that can be stood on.
std::optional<Cell> cellIn(Board& board, int levelIndex, const Area& area, Walker walker)
{
    if (area.isEmpty())
        return std::nullopt;
    const Level& level = board.world().levels[levelIndex];
    const int cells = area.width * area.height;
    const auto cellAt = [&](int index) {
        return Cell{area.x + index % area.width, area.y + index / area.width};
    };
    const auto isFree = [&](Cell cell) {
        return level.terrain.admits(walker, cell) && !board.occupant(levelIndex, cell) &&
               level.portalAt(cell) == nullptr;
    };
    constexpr int tries = 24;
    for (int attempt = 0; attempt < tries; ++attempt) {
        if (const Cell cell = cellAt(board.randomBetween(0, cells - 1)); isFree(cell))
            return cell;
    }
    // Crowded or mostly wall: go through it in order, but give up on a free cell well before that gets slow.
    constexpr int mostOccupied = 256;
    std::optional<Cell> shared;
    const int start = board.randomBetween(0, cells - 1);
    for (int offset = 0, occupied = 0; offset < cells && occupied < mostOccupied; ++offset) {
        const Cell cell = cellAt((start + offset) % cells);
        if (isFree(cell))
            return cell;
        if (level.terrain.admits(walker, cell) && occupied++ == 0)
            shared = cell;
    }
    return shared;
}

} // namespace

bool spawnPlayer(Board& board, EntityId id)
{
    board.kill(id);
    const int levelIndex = board.world().startLevel();
    const Level& level = board.world().levels[levelIndex];
    std::vector<Area> areas = level.playerSpawnAreas();
    if (!areas.empty())
        std::rotate(areas.begin(), areas.begin() + board.randomBetween(0, static_cast<int>(areas.size()) - 1),
                    areas.end());
    areas.push_back(level.terrain.bounds());
    for (const Area& area : areas) {
        if (const auto cell = cellIn(board, levelIndex, area, Walker::Player)) {
            board.bringToLife(id, levelIndex, *cell);
            board[id].stepCredit = board.world().rules.tickRate;
            return true;
        }
    }
    return false;
}

bool spawnMob(Board& board, EntityId id)
{
    Entity& mob = board[id];
    const Level& level = board.world().levels[mob.level];
    const auto cell = cellIn(board, mob.level, level.areaOf(level.spawns[mob.spawn]), Walker::Mob);
    if (!cell) {
        mob.nextAction = board.now() + milliseconds(1000);
        return false;
    }
    const MobType& type = board.world().mobs[mob.type];
    board.bringToLife(id, mob.level, *cell);
    mob.nextAction = board.now() + milliseconds(board.randomBetween(type.stepMinMs, type.stepMaxMs));
    mob.nextLook = board.now() + milliseconds(type.chaseMs);
    mob.closingMs = 0;
    mob.waypoint = 0;
    return true;
}

} // namespace kz
