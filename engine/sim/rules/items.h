#pragma once

#include "engine/sim/board.h"

namespace kz {

/// Gives each spawn of items those that it lacks. They appear with the next tendItems().
void fillItemSpawns(Board& board);

/// Brings back the items whose time has come.
void tendItems(Board& board);

/// Takes an item out of play. Its spawn, if it has one and respawns, replaces it in time.
void retireItem(Board& board, uint32_t index);

/// Lays items on the free cells nearest to a place, one on each. Those that find none are retired.
void scatterItems(Board& board, const std::vector<uint32_t>& items, int level, Cell cell);

/// A new item, which lies nowhere yet. `nullopt` if too many lie about already.
std::optional<uint32_t> makeLooseItem(Board& board, int type, int amount);

/// Rolls for each drop, and scatters those that come up.
void dropLoot(Board& board, const std::vector<Links::Loot>& drops, int level, Cell cell);

/// A player takes what lies on its cell, as far as it can.
void pickUpItems(Board& board, EntityId player);

} // namespace kz
