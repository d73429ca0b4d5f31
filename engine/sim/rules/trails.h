#pragma once

#include "engine/sim/board.h"

namespace kz {

/// Lays a player's trail on the cell that it has just left, and takes up the far end.
void extendTrail(Board& board, EntityId id, Cell left);

void removeTrail(Board& board, EntityId player);

} // namespace kz
