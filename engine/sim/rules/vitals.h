#pragma once

#include "engine/sim/board.h"

namespace kz {

/// A living player's tick: it earns steps, heals in sanctuary, burns on what hurts, and its timers run out.
void tickPlayer(Board& board, EntityId id);

} // namespace kz
