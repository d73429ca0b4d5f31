#include "engine/sim/rules/items.h"

#include "engine/sim/rules/holding.h"
#include "engine/sim/rules/places.h"
#include "engine/sim/rules/teams.h"

#include <map>

namespace kz {
namespace {

bool hasItemOn(const Board& board, int level, Cell cell)
{
    bool found = false;
    board.items(level).forEachIn(Area::around(cell, 0), [&](uint32_t, Cell) { found = true; });
    return found;
}

void placeAtSpawn(Board& board, uint32_t index)
{
    Item& item = board.item(index);
    const int level = item.spawnLevel;
    const Level& home = board.world().levels[level];
    const auto cell = randomCellIn(board, level, home.areaOf(home.spawns[*item.spawn]), Walker::Player,
                                   [&](Cell free) { return !hasItemOn(board, level, free); });
    if (!cell) {
        board.liftItem(index);
        item.returns = board.now() + milliseconds(1000);
        return;
    }
    item.amount = board.world().items[item.type].amount;
    board.layItem(index, level, *cell, Item::Where::AtSpawn);
}

void touchOwnFlag(Board& board, EntityId player, uint32_t index)
{
    const Item& flag = board.item(index);
    if (flag.where != Item::Where::Dropped)
        return;
    const QString& name = board.world().items[flag.type].name;
    board.report(EventType::Return, player, name);
    board.post({board[player].name, " returned ", name});
    flag.spawn ? placeAtSpawn(board, index) : retireItem(board, index);
}

void pickUp(Board& board, EntityId id, uint32_t index)
{
    Entity& player = board[id];
    Item& item = board.item(index);
    const ItemType& type = board.world().items[item.type];
    const auto flagOf = board.links().items[item.type].team;
    if (flagOf && flagOf == player.team)
        return touchOwnFlag(board, id, index);
    if (type.carry > 0 && player.held(item.type) >= type.carry)
        return;

    board.report(EventType::Pickup, id, type.name, item.amount);
    player.health = std::min(board.world().player.health, player.health + type.heal);
    awardPoints(board, id, type.points);
    if (type.carry > 0)
        hold(board, id, item.type, item.amount);
    if (flagOf && type.carry > 0) {
        board.post({player.name, " took ", type.name, "!"});
        board.liftItem(index);
        item.where = Item::Where::Carried;
        item.carrier = id;
    } else {
        retireItem(board, index);
    }
}

} // namespace

void fillItemSpawns(Board& board)
{
    const World& world = board.world();
    std::map<std::pair<int, int>, int> counts;
    int total = 0;
    for (const Item& item : board.state().items) {
        if (item.spawn) {
            ++counts[{item.spawnLevel, *item.spawn}];
            ++total;
        }
    }
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        for (int index = 0; index < std::ssize(world.levels[level].spawns); ++index) {
            const Spawn& spawn = world.levels[level].spawns[index];
            const auto type = world.findItem(spawn.what);
            for (int count = counts[{level, index}]; type && count < spawn.count && total < maxItems &&
                                                     board.state().items.hasSpace(maxItemsInPlay);
                 ++count, ++total)
                board.addItem({.type = static_cast<uint8_t>(*type),
                               .spawn = index,
                               .spawnLevel = static_cast<uint8_t>(level)});
        }
    }
}

void tendItems(Board& board)
{
    for (uint32_t index = 0; index < board.state().items.size(); ++index) {
        const Item& item = board.item(index);
        if (item.where != Item::Where::Awaited || !item.spawn || item.returns > board.now())
            continue;
        placeAtSpawn(board, index);
        const auto waiting = item.isLying() ? board.occupant(item.level, item.cell) : std::nullopt;
        if (waiting && board[*waiting].isPlayer())
            pickUp(board, *waiting, index);
    }
}

void retireItem(Board& board, uint32_t index)
{
    Item& item = board.item(index);
    board.liftItem(index);
    if (!item.spawn)
        return board.removeItem(index);
    const Spawn& spawn = board.world().levels[item.spawnLevel].spawns[*item.spawn];
    item.returns = spawn.respawns ? board.now() + milliseconds(spawn.respawnMs) : never;
}

void scatterItems(Board& board, const std::vector<uint32_t>& items, int level, Cell cell)
{
    if (items.empty())
        return;
    const std::vector<Cell> cells = freeCellsNear(board, level, cell, Walker::Player, items.size(),
                                                  [&](Cell free) { return !hasItemOn(board, level, free); });
    for (size_t next = 0; next < items.size(); ++next) {
        if (next < cells.size())
            board.layItem(items[next], level, cells[next], Item::Where::Dropped);
        else
            retireItem(board, items[next]);
    }
}

std::optional<uint32_t> makeLooseItem(Board& board, int type, int amount)
{
    if (!board.state().items.hasSpace(maxItemsInPlay))
        return std::nullopt;
    return board.addItem({.type = static_cast<uint8_t>(type), .amount = amount});
}

void dropLoot(Board& board, const std::vector<Links::Loot>& drops, int level, Cell cell)
{
    std::vector<uint32_t> items;
    for (const Links::Loot& loot : drops) {
        if (board.randomBetween(0, milli - 1) >= loot.chance)
            continue;
        if (const auto item = makeLooseItem(board, loot.item, board.world().items[loot.item].amount))
            items.push_back(*item);
    }
    scatterItems(board, items, level, cell);
}

void pickUpItems(Board& board, EntityId player)
{
    std::vector<uint32_t> here;
    board.items(board[player].level)
        .forEachIn(Area::around(board[player].cell, 0), [&](uint32_t index, Cell) { here.push_back(index); });
    std::ranges::sort(here);
    for (const uint32_t index : here)
        pickUp(board, player, index);
}

} // namespace kz
