#pragma once

#include "engine/sim/board.h"

namespace kz {

/// Puts a player in the team with the fewest members, if the world has teams.
void joinSmallestTeam(Board& board, EntityId player);

/// Gives a player the first of the colours that the fewest others have.
void chooseColour(Board& board, EntityId player);

/// Moves the latest players of the largest teams until no two differ by more than one.
void evenOutTeams(Board& board);

/// Counts for the player and for the team, unless the match is not being played.
void awardPoints(Board& board, EntityId player, int points);
/// Takes as many as the player has, from both.
void forfeitPoints(Board& board, EntityId player, int points);

} // namespace kz
