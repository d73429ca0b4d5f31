#pragma once

#include "engine/sim/board.h"

namespace kz {

Culprit culpritOf(const Board& board, EntityId id);

/// Whether a shot or a blast of the culprit's does anything to a body. Mobs never hurt mobs.
bool canHarm(const Board& board, const Culprit& culprit, const Body& victim);

/// Takes health, and at 0 the life. `cause` is a weapon's or a tile's name.
void hurt(Board& board, EntityId victim, int damage, const Culprit& culprit, const QString& cause);

/// Ends a life, whatever took it: the killer's reward, what the victim leaves, and when it may come back.
void die(Board& board, EntityId victim, const Culprit& culprit);

/// Tells all players who killed whom.
void postKill(Board& board, const Party& killer, const Party& victim);

} // namespace kz
