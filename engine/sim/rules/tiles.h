#pragma once

#include "engine/sim/board.h"

namespace kz {

/// A player steps onto a cell of its level, or walks into one that stops feet.
void touchTile(Board& board, EntityId id, Cell cell);

/// Hurts a player for each further second on a tile that does damage.
void burnIfLingering(Board& board, EntityId id);

/// A shot or a blast reaches a cell.
void wearTile(Board& board, int level, Cell cell, int damage);

/// Turns back the tiles whose time has come. One that stops feet waits until its cell is clear.
void returnTiles(Board& board);

} // namespace kz
