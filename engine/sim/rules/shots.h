#pragma once

#include "engine/sim/board.h"

namespace kz {

/// A flying shot goes its first cell at once, so that one at point-blank range cannot be dodged.
void launchShot(Board& board, const Shot& shot);

/// Shots fly and hit, fuses run out, and flames die down.
void moveShots(Board& board);

/// When a laid shot goes off, unless a blast reaches it sooner.
GameTime fuseEnd(const World& world, const Shot& shot);

/// A player's shots outlast its leaving, but are credited to nobody.
void disownShots(Board& board, EntityId player);

} // namespace kz
