#pragma once

#include "engine/sim/board.h"

namespace kz {

/// Rolls a fight and reports it. The winner is wounded and the loser dies.
void fight(Board& board, EntityId attackerId, EntityId defenderId);

} // namespace kz
