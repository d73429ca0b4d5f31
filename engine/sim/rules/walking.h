#pragma once

#include "engine/sim/board.h"

namespace kz {

/// False while the speed limit holds a player back or, for one who keeps moving, while a turn waits to be
/// taken.
bool mayStep(const Board& board, EntityId id);

/// What a player's move does: a step, an attack, a touch or only a turn. False if it changes nothing.
/// `rewind` is as in input::Move.
bool movePlayer(Board& board, EntityId id, Direction direction, std::optional<int> rewind);

/// Players who keep moving take the steps that are due, in a random order so that none has an edge.
void stepOnward(Board& board);

} // namespace kz
