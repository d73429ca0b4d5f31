#pragma once

#include "engine/balance/playtest.h"

namespace kz {

struct Playtest {
    SharedWorld world;
    PlaytestSettings settings;
    /// Whether the result has its deaths, its levels and the course of each side's score, which take room.
    bool detailed = false;
};

int64_t gamesIn(std::span<const Playtest> playtests);

/// Shares out the games of several playtests together, so that even small ones keep every thread busy. The
/// caller adds to `progress.plannedGames`. There are no results if it was cancelled.
std::optional<std::vector<PlaytestResult>> runPlaytests(std::span<const Playtest> playtests, int threads,
                                                        PlaytestProgress& progress);

} // namespace kz
