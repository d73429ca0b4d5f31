#pragma once

#include "engine/sim/board.h"

namespace kz {

/// Counts a kill in a player's score. Mobs keep none.
void creditKill(Board& board, EntityId killer);

/// Ends a life, whatever took it, and sets when a mob comes back.
void die(Board& board, EntityId id);

/// Tells all players who killed whom.
void postKill(Board& board, const Party& killer, const Party& victim);

} // namespace kz
