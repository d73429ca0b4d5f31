#pragma once

#include "engine/sim/minds/player/dangers.h"
#include "engine/sim/minds/player/route_finder.h"

namespace kz {

/// Lists where a bot would like to go, and what it would rather not walk through.
void listWishes(const Situation& now, const Dangers& dangers, Random& random, Wishes& wishes);

} // namespace kz
