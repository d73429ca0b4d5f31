#include "engine/sim/rules/spawning.h"

#include "engine/sim/rules/places.h"
#include "engine/sim/rules/trails.h"
#include "engine/world/danger.h"

namespace kz {
namespace {

struct Place {
    int level = 0;
    Cell cell;
};

/// The first level that has spawns for the player's team, and their areas in a random rotation.
std::pair<int, std::vector<Area>> startingAreas(Board& board, const Body& player)
{
    const World& world = board.world();
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        std::vector<Area> areas;
        for (const Spawn& spawn : world.levels[level].spawns) {
            if (spawn.isForPlayers() &&
                (spawn.team.isEmpty() || (player.team && spawn.team == world.teams[*player.team].name)))
                areas.push_back(world.levels[level].areaOf(spawn));
        }
        if (!areas.empty()) {
            const int first = board.randomBetween(0, static_cast<int>(areas.size()) - 1);
            std::rotate(areas.begin(), areas.begin() + first, areas.end());
            return {level, areas};
        }
    }
    return {world.startLevel(), {}};
}

/// To the nearest player or dangerous mob of another side, in steps over open ground.
int distanceToEnemy(const Board& board, const Body& player, int level, Cell cell)
{
    int nearest = 2 * maxLevelSide;
    const auto consider = [&](EntityId id, Cell at) {
        const Entity& other = board[id];
        const bool dangerous = other.isPlayer() || isDangerous(board.world(), board.world().mobs[other.type]);
        if (dangerous && (!player.team || other.team != player.team))
            nearest = std::min(nearest, distance(cell, at));
    };
    for (int reach = 8; reach / 4 < nearest && reach < 4 * maxLevelSide; reach *= 4) {
        board.players(level).forEachIn(Area::around(cell, reach), consider);
        board.mobs(level).forEachIn(Area::around(cell, reach), consider);
    }
    return nearest;
}

/// Of a few cells from each area, the one farthest from enemies. A large area thus serves as several.
std::optional<Cell> safestCell(Board& board, const Body& player, int level, const std::vector<Area>& areas)
{
    constexpr size_t leastSamples = 12;
    constexpr size_t mostSamples = 64;
    std::optional<Cell> best;
    int bestDistance = -1;
    for (size_t sample = 0; sample < std::clamp(areas.size(), leastSamples, mostSamples); ++sample) {
        const auto cell = randomCellIn(board, level, areas[sample % areas.size()], Walker::Player);
        if (!cell)
            continue;
        const int safety = board.isOccupied(level, *cell) ? 0 : distanceToEnemy(board, player, level, *cell);
        if (safety > bestDistance) {
            best = cell;
            bestDistance = safety;
        }
    }
    return best;
}

std::optional<Place> startingPlace(Board& board, const Entity& player)
{
    if (player.checkpointLevel) {
        const auto cells =
            freeCellsNear(board, *player.checkpointLevel, player.checkpoint, Walker::Player, 1);
        if (!cells.empty())
            return Place{*player.checkpointLevel, cells.front()};
    }
    auto [level, areas] = startingAreas(board, player);
    const Area everywhere = board.terrain(level).bounds();
    if (board.rules().formatTwo) {
        if (const auto cell =
                safestCell(board, player, level, areas.empty() ? std::vector{everywhere} : areas))
            return Place{level, *cell};
    }
    areas.push_back(everywhere);
    for (const Area& area : areas) {
        if (const auto cell = randomCellIn(board, level, area, Walker::Player))
            return Place{level, *cell};
    }
    return std::nullopt;
}

Direction longestClearRun(const Board& board, const Body& player)
{
    const auto length = [&](Direction direction) {
        int steps = 0;
        for (Cell cell = stepped(player.cell, direction);; cell = stepped(cell, direction), ++steps) {
            const Tile tile = board.terrainOf(player).tileAt(cell);
            const TileType* type = board.world().tileType(tile.id);
            if (!canStand(Walker::Player, tile.like) || (type != nullptr && type->damage > 0) ||
                board.isOccupied(player.level, cell))
                return steps;
        }
    };
    return std::ranges::max(directionsInward(board.terrainOf(player), player.cell), {}, length);
}

} // namespace

bool spawnPlayer(Board& board, EntityId id)
{
    board.kill(id);
    removeTrail(board, id);
    Entity& player = board[id];
    const auto place = startingPlace(board, player);
    if (!place)
        return false;
    board.bringToLife(id, place->level, place->cell);
    player.stepCredit = board.world().rules.tickRate;
    if (board.rules().formatTwo) {
        player.facing = player.heading = longestClearRun(board, player);
        player.nextBurn = board.now() + milliseconds(1000);
        protect(board, player);
    }
    return true;
}

void protect(Board& board, Entity& player)
{
    player.shielded = player.alive && board.world().player.protectedMs > 0;
    player.shieldEnds = board.now() + milliseconds(board.world().player.protectedMs);
}

bool spawnMob(Board& board, EntityId id)
{
    Entity& mob = board[id];
    const Level& level = board.world().levels[mob.level];
    const auto cell = randomCellIn(board, mob.level, level.areaOf(level.spawns[mob.spawn]), Walker::Mob);
    if (!cell) {
        mob.nextAction = board.now() + milliseconds(1000);
        return false;
    }
    startMob(board, id, *cell);
    return true;
}

void startMob(Board& board, EntityId id, Cell cell)
{
    Entity& mob = board[id];
    const MobType& type = board.world().mobs[mob.type];
    board.bringToLife(id, mob.level, cell);
    mob.nextAction = board.now() + milliseconds(board.randomBetween(type.stepMinMs, type.stepMaxMs));
    mob.nextLook = board.now() + milliseconds(type.chaseMs);
    mob.closingMs = 0;
    mob.waypoint = 0;
    if (board.rules().formatTwo) {
        mob.team = board.links().mobs[mob.type].team;
        mob.nextShot = mob.nextLook;
        mob.nextYoung = board.now() + milliseconds(type.breeds.everyMs);
        mob.young = 0;
    }
}

} // namespace kz
