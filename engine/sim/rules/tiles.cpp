#include "engine/sim/rules/tiles.h"

#include "engine/sim/rules/death.h"
#include "engine/sim/rules/holding.h"
#include "engine/sim/rules/items.h"
#include "engine/sim/rules/teams.h"
#include "engine/world/cells.h"

namespace kz {
namespace {

void turnTile(Board& board, int level, Cell cell)
{
    ChangedCell changed = board.cellAt(level, cell);
    const TileId was = std::exchange(changed.tile, board.links().tiles[changed.tile].becomes.id);
    changed.wear = 0;
    // Of a tile that turns twice, the earlier promise to return stands.
    if (const TileType* type = board.world().tileType(was);
        type != nullptr && type->returnsMs > 0 && changed.returns == 0) {
        changed.returns = board.now() + milliseconds(type->returnsMs);
        changed.returnsTo = was;
    }
    board.changeCell(changed);
}

/// The cells of one tile that are joined to `start`, side by side.
std::vector<Cell> joinedCells(const TerrainGrid& terrain, Cell start)
{
    std::vector<bool> seen(terrain.cells().size());
    seen[terrain.indexOf(start)] = true;
    std::vector<Cell> cells{start};
    for (size_t next = 0; next < cells.size(); ++next) {
        for (const Direction direction : allDirections) {
            const Cell cell = stepped(cells[next], direction);
            if (terrain.contains(cell) && !seen[terrain.indexOf(cell)] &&
                terrain.tileAt(cell) == terrain.tileAt(start)) {
                seen[terrain.indexOf(cell)] = true;
                cells.push_back(cell);
            }
        }
    }
    return cells;
}

void openTiles(Board& board, EntityId player, Cell touched, TileId opened)
{
    const int level = board[player].level;
    const TerrainGrid& terrain = board.terrain(level);
    std::vector<Cell> cells;
    if (terrain.tileAt(touched).id == opened) {
        cells = joinedCells(terrain, touched);
    } else {
        forEachCell(terrain.bounds(), [&](Cell cell) {
            if (terrain.tileAt(cell).id == opened)
                cells.push_back(cell);
        });
    }
    for (const Cell cell : cells)
        turnTile(board, level, cell);
    if (!cells.empty())
        board.report(EventType::Open, player, board.world().tileName(opened));
}

void burn(Board& board, EntityId id, Cell cell, const TileType& type)
{
    Entity& player = board[id];
    player.nextBurn = board.now() + milliseconds(1000);
    const auto owner = board.cellAt(player.level, cell).trailOwner;
    const Culprit culprit = owner ? culpritOf(board, *owner) : Culprit{};
    if (!owner || owner == id || canHarm(board, culprit, player))
        hurt(board, id, type.damage, culprit, type.name);
}

void useTile(Board& board, EntityId id, Cell cell, TileId tile)
{
    Entity& player = board[id];
    const TileType& type = *board.world().tileType(tile);
    const Links::OfTile& links = board.links().tiles[tile];
    const uint64_t bit = uint64_t{1} << tile;
    if (links.takes)
        spend(board, id, *links.takes);
    if (type.points > 0 && board.state().match.countsPoints() &&
        (links.takes || (player.scoredTiles & bit) == 0)) {
        player.scoredTiles |= bit;
        awardPoints(board, id, type.points);
        board.post({player.name, " scored at ", type.name, "!"});
    }
    if (type.checkpoint) {
        player.checkpointLevel = player.level;
        player.checkpoint = player.cell;
    }
    if (links.opens)
        openTiles(board, id, cell, *links.opens);
}

} // namespace

void touchTile(Board& board, EntityId id, Cell cell)
{
    const Entity& player = board[id];
    const TileId tile = board.terrainOf(player).tileAt(cell).id;
    const TileType* type = board.world().tileType(tile);
    if (type == nullptr)
        return;
    const Links::OfTile& links = board.links().tiles[tile];
    const bool works =
        (!links.team || links.team == player.team) && (!links.takes || player.held(*links.takes) > 0);
    // A door that opens does not ask for its key.
    if (!type->says.isEmpty() && !(works && links.takes && links.opens == tile))
        board.report(EventType::Says, id, type->says);
    if (type->damage > 0)
        burn(board, id, cell, *type);
    if (works && player.alive)
        useTile(board, id, cell, tile);
}

void burnIfLingering(Board& board, EntityId id)
{
    const Entity& player = board[id];
    const TileType* type = board.world().tileType(board.terrainOf(player).tileAt(player.cell).id);
    if (type != nullptr && type->damage > 0 && player.nextBurn <= board.now())
        burn(board, id, player.cell, *type);
}

void wearTile(Board& board, int level, Cell cell, int damage)
{
    const TileId tile = board.terrain(level).tileAt(cell).id;
    const TileType* type = board.world().tileType(tile);
    if (type == nullptr || type->health == 0 || damage == 0)
        return;
    ChangedCell changed = board.cellAt(level, cell);
    changed.wear += damage;
    if (changed.wear < type->health) {
        board.changeCell(changed);
        return board.report(
            {.type = EventType::Hit, .level = level, .cell = cell, .text = type->name, .amount = damage});
    }
    if (changed.trailOwner) {
        changed.trailOwner.reset();
        changed.wear = 0;
        board.changeCell(changed);
    } else {
        turnTile(board, level, cell);
    }
    board.report({.type = EventType::Break, .level = level, .cell = cell, .text = type->name});
    dropLoot(board, board.links().tiles[tile].drops, level, cell);
}

void returnTiles(Board& board)
{
    for (const ChangedCell& changed : board.state().changedCells) {
        if (changed.returns == 0 || changed.returns > board.now() ||
            (!canStand(Walker::Mob, board.world().tile(changed.returnsTo).like) &&
             board.isOccupied(changed.level, changed.cell)))
            continue;
        board.changeCell({.present = true,
                          .level = changed.level,
                          .cell = changed.cell,
                          .tile = changed.returnsTo,
                          .trailOwner = changed.trailOwner});
    }
}

} // namespace kz
