#include "engine/sim/rules/holding.h"

#include "engine/sim/rules/items.h"
#include "engine/sim/rules/teams.h"

namespace kz {
namespace {

/// More than this of one item are lost rather than dropped.
constexpr size_t mostScattered = 256;

std::vector<uint32_t> carriedFlags(const Board& board, EntityId player, int type)
{
    std::vector<uint32_t> flags;
    const auto& items = board.state().items;
    for (uint32_t index = 0; index < items.size(); ++index) {
        if (items[index].carrier == player && items[index].type == type)
            flags.push_back(index);
    }
    return flags;
}

/// Leaves the player with `count` of an item. The flags that are over go back to their spawns.
void keepOnly(Board& board, EntityId id, int item, int count)
{
    std::vector<Holding>& holds = board[id].holds;
    const auto holding = std::ranges::find(holds, item, &Holding::item);
    if (count == 0)
        holds.erase(holding);
    else
        holding->count = count;
    const std::vector<uint32_t> flags = carriedFlags(board, id, item);
    for (size_t index = count; index < flags.size(); ++index)
        retireItem(board, flags[index]);
}

void dropHolding(Board& board, EntityId id, const Holding& holding)
{
    const ItemType& type = board.world().items[holding.item];
    std::vector<uint32_t> items = carriedFlags(board, id, holding.item);
    const int pickups = (holding.count + type.amount - 1) / type.amount;
    for (int left = items.empty() ? holding.count : 0; left > 0 && items.size() < mostScattered;
         left -= type.amount) {
        if (const auto item = makeLooseItem(board, holding.item, std::min(left, type.amount)))
            items.push_back(*item);
    }
    forfeitPoints(board, id,
                  static_cast<int>(std::min<int64_t>(int64_t{pickups} * type.points, board[id].points)));
    scatterItems(board, items, board[id].level, board[id].cell);
}

} // namespace

void hold(Board& board, EntityId player, int item, int amount)
{
    const ItemType& type = board.world().items[item];
    const int count = std::min(type.carry, board[player].held(item) + amount);
    std::erase_if(board[player].holds, [item](const Holding& holding) { return holding.item == item; });
    board[player].holds.push_back(
        {static_cast<uint8_t>(item), count, type.lastsMs > 0 ? board.now() + milliseconds(type.lastsMs) : 0});
}

void spend(Board& board, EntityId player, int item)
{
    keepOnly(board, player, item, board[player].held(item) - 1);
}

void expireHoldings(Board& board, EntityId player)
{
    const std::vector<Holding>& holds = board[player].holds;
    for (size_t index = holds.size(); index-- > 0;) {
        if (holds[index].ends != 0 && holds[index].ends <= board.now())
            keepOnly(board, player, holds[index].item, 0);
    }
}

void partWithHoldings(Board& board, EntityId player, bool leaving)
{
    for (const Holding& holding : std::vector(board[player].holds)) {
        const OnDeath fate = board.world().items[holding.item].onDeath;
        if (fate == OnDeath::Dropped)
            dropHolding(board, player, holding);
        if (fate != OnDeath::Kept || leaving)
            keepOnly(board, player, holding.item, 0);
    }
}

} // namespace kz
