#pragma once

#include "engine/sim/board.h"
#include "engine/sim/input.h"

namespace kz {

/// For a match to start, in a world that has matches.
int playersNeeded(const World& world);

/// Moves the match on to its next phase, if the tick that is ending calls for it.
void advanceMatch(Board& board);

/// Of the phase, in a world that has matches; `nullopt` if time does not end it.
std::optional<GameTime> timeLeft(const Board& board);

/// Each returns false if it means nothing now.
bool obeyReferee(Board& board, input::Referee::Call call);
bool transferPlayer(Board& board, EntityId player, int team);

/// A newcomer's lives: `nullopt` if there is no limit, and 0 if it must watch until the next match.
std::optional<int> livesOnJoining(const Board& board);

/// Brings the phase, the teams and the lives into line with a new world.
void fitMatchToWorld(Board& board);

} // namespace kz
