#pragma once

#include "engine/host/room/seats.h"
#include "engine/sim/game.h"

/// What keeps a player from gaining by a name, by leaving, or by doing nothing: see docs/rules.md.
namespace kz {

/// In a full room, a player who has done nothing for longer than this gives way to a newcomer.
inline constexpr GameTime idleLimit = milliseconds(30'000);
/// The longest that a body stays in the game after its player has left. Sanctuary would heal it in this time.
inline constexpr GameTime abandonedLimit = milliseconds(10'000);

/// The name as asked, with an ending if it would pass for a mob, a team, a bot or another player.
QString distinctName(const Seat& seat, const World& world, const Seats& seats);

/// Whether leaving now and joining afresh would spare the player something: a wound, a lost life, the wait
/// after a death, or an enemy or a shot that is nearly upon it.
bool gainsByLeaving(const Game& game, const Seats& seats, EntityId player);

} // namespace kz
