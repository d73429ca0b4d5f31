#pragma once

#include "engine/sim/minds/player/dangers.h"
#include "engine/sim/minds/player/route_finder.h"

/// The next step of a bot, which may put safety before its route.
namespace kz {

/// If the bot laid a bomb now, the first step out of every blast. None if it could not get clear in time.
std::optional<Direction> wayOutOfOwnBomb(const Situation& now, const Dangers& dangers, Random& random);

/// For one who can stand still. `wanted` is the route's next step, or a turn to fire.
std::optional<Direction> chooseStep(const Situation& now, const Dangers& dangers, const Route& route,
                                    std::optional<Direction> wanted, Random& random);

/// For one who keeps moving: a heading with room ahead.
Direction chooseHeading(const Situation& now, const Dangers& dangers, std::optional<Direction> wanted,
                        Random& random);

} // namespace kz
