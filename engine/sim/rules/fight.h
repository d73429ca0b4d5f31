#pragma once

#include "engine/sim/board.h"

namespace kz {

/// Rolls a fight and carries out its result: death, wounds, scores, the notice and the event.
void fight(Board& board, EntityId attackerId, EntityId defenderId);

} // namespace kz
