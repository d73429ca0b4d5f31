#pragma once

#include "engine/world/world.h"

namespace kz {

/// "Red against Blue: first to 3 points, or the leader after 10 minutes."
QString matchSentence(const World& world);
/// "Points come from Exit (10) and Boss (10)."
QString scoringSentence(const World& world);

} // namespace kz
