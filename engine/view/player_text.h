#pragma once

#include "engine/sim/standings.h"
#include "engine/wire/stream/codes.h"

#include <span>

/// What a player is told of a game of format 2, in words. `sides` are as standingsOf() gives them.
namespace kz::stream {

/// Whose page a player sees: its own or, while it is out, that of a teammate or else of the best player who
/// is not.
EntityId watchedBy(const Board& board, EntityId player);
bool isOnSide(const Side& side, EntityId id, const Body& player);
MatchResult resultFor(const Board& board, EntityId player);
/// Rounded up. 0 for a player who is alive or out.
int secondsToRespawn(const Board& board, EntityId player);

/// What keeps the player from playing, if anything does.
Phrase bannerFor(const Board& board, EntityId player);
/// The leader and the player's side, or the runner-up if they are one. Without points, how many sides are
/// left.
QString leaderText(const Board& board, std::span<const Side> sides, EntityId player, bool hasPoints);
QString holdsText(const World& world, const Body& player);
/// "2:05", or empty unless time will end the play.
QString clockText(const MatchState& match);

} // namespace kz::stream
