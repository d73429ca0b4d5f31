#pragma once

#include "engine/sim/board.h"

namespace kz {

/// Gives a player a new body. False if there is nowhere to stand.
bool spawnPlayer(Board& board, EntityId id);

/// Starts the time for which nothing can hurt a player.
void protect(Board& board, Entity& player);

/// Brings a dead mob back in its spawn's area. False, and it tries again in a second, if that has nowhere to
/// stand.
bool spawnMob(Board& board, EntityId id);

/// Brings a mob to life on a cell of its level, with its timers wound.
void startMob(Board& board, EntityId id, Cell cell);

} // namespace kz
