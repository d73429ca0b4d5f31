#pragma once

#include "engine/sim/board.h"

namespace kz {

/// Carries a running game over to an edited world. No player is dropped, and mobs whose spawn remains stay as
/// they are.
void changeWorld(Board& board, const SharedWorld& world, int rules);

/// Creates the mobs and items that the world's spawns lack, and sets the match and the teams going.
void populate(Board& board);

} // namespace kz
