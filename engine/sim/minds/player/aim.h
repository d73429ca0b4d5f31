#pragma once

#include "engine/sim/minds/player/route_finder.h"
#include "engine/sim/minds/player/situation.h"

/// When a bot's weapon is worth using. Both need it to have one.
namespace kz {

struct LineOfFire {
    Direction direction = Direction::Up;
    bool takesAim = false; ///< The target moves, so it cannot be lined up beforehand.
};

/// For a weapon that flies. The bot may have to turn, which takes a step.
std::optional<LineOfFire> findLineOfFire(const Situation& now, const Route& route, Random& random);

/// For a laid weapon: whether its blast would do some good here.
bool isWorthABomb(const Situation& now, const Route& route);

} // namespace kz
