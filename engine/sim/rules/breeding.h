#pragma once

#include "engine/sim/board.h"

namespace kz {

/// A living mob brings forth one of its young, if it has too few and there is a free cell near by.
void breed(Board& board, EntityId parentId, int type);

/// Removes a bred mob, which has no spawn to bring it back.
void removeYoung(Board& board, EntityId id);

} // namespace kz
