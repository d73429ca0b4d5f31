#pragma once

#include "engine/balance/playtest.h"

namespace kz {

/// Plays one game of a playtest again, and writes it to `path` as a recording that verifies. `game` is that
/// of a PlayedMatch or a Death, whose ticks are the recording's. Returns the cause if it cannot, else
/// nothing. Cancelling leaves the recording short.
QString recordGame(const SharedWorld& world, const PlaytestSettings& settings, int game, const QString& path,
                   PlaytestProgress& progress);

} // namespace kz
