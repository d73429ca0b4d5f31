#pragma once

#include "engine/sim/board.h"

namespace kz {

/// Adds to what a player holds, up to the item's `carry`, and starts its time afresh.
void hold(Board& board, EntityId player, int item, int amount);

/// Uses one up. The player must hold one.
void spend(Board& board, EntityId player, int item);

/// Takes away what has run out of time.
void expireHoldings(Board& board, EntityId player);

/// On a death or on leaving, each item does as its `on_death` says. A leaver keeps nothing.
void partWithHoldings(Board& board, EntityId player, bool leaving = false);

} // namespace kz
