#pragma once

#include "engine/sim/board.h"
#include "engine/wire/classic/messages.h"

namespace kz::classic {

/// Where a cell lies on a stock client's screen.
Cell onScreen(Cell cell);

/// The page that the player is on, or the first players' page for an asker who has not joined. The asker
/// comes first, then attackers, then the nearest; at most `mostOthers` besides the asker. An item is shown as
/// a harmless mob, and a bomb as one that attacks.
StateReply pageState(const Board& board, std::optional<EntityId> asker, int mostOthers = maxEntities);

/// An id in the original's form. Its digits are the game's start, and its letters a hash of the birth.
QByteArray idOf(bool player, int64_t gameStartMs, uint32_t birth);

} // namespace kz::classic
