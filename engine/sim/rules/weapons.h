#pragma once

#include "engine/sim/board.h"

namespace kz {

/// What Fire would use: the newest held weapon that has ammunition, else the player's own.
std::optional<int> weaponOf(const Links& links, const Body& player);

/// False if the player has no weapon, is reloading or is in sanctuary.
bool firePlayersWeapon(Board& board, EntityId id);

/// An armed mob fires along a clear row or column at the nearest enemy player in range.
void fireMobsWeapon(Board& board, EntityId id, int weapon);

} // namespace kz
