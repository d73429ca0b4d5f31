#pragma once

#include "engine/sim/minds/player/dangers.h"
#include "engine/sim/minds/player/route_finder.h"

/// When a bot's weapon is worth using. Both need it to have one.
namespace kz {

struct LineOfFire {
    Direction direction = Direction::Up;
    bool takesAim = false; ///< The target moves, so it cannot be lined up beforehand.
};

/// For a weapon that flies. The bot may have to turn, which takes a step.
std::optional<LineOfFire> findLineOfFire(const Situation& now, const Route& route, GameTime lag,
                                         Random& random);

/// For a laid weapon: whether its blast would do some good here, and the bot could get clear of it.
bool shouldLayBomb(const Situation& now, const Dangers& dangers, const Route& route, Random& random);

} // namespace kz
