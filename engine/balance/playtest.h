#pragma once

#include "engine/balance/playtest_result.h"

#include <atomic>

namespace kz {

struct PlaytestSettings {
    double seconds = 600; ///< Of game time, in each game.
    int games = 1;
    int bots = 8;
    std::optional<BotStyle> style; ///< In a world of format 1. A mixed crowd if absent.
    uint64_t seed = 1;
    std::optional<Skill> skill = Skill::Regular; ///< The same, in one of format 2.
    /// Each game is one match, which is cut off if it is still being played after `seconds`.
    bool wholeMatches = false;

    /// At most, if the games are matches.
    Tick ticksPerGame(const World& world) const;

    bool operator==(const PlaytestSettings&) const = default;
};

inline constexpr int maxPlaytestGames = 10'000;

/// The `seconds` that let a match run to its own time limit, or for long enough if it has none.
double usualCutOff(const World& world);

/// Shared with the threads of a playtest.
struct PlaytestProgress {
    std::atomic<Tick> ticks = 0; ///< Run so far, over all games.
    std::atomic<bool> cancelled = false;
};

/// Lets bots play a world that has no errors, on up to `threads` threads, and waits for them. Each game has
/// its own seed, so the result does not depend on `threads`. There is none if it was cancelled.
std::optional<PlaytestResult> runPlaytest(const SharedWorld& world, const PlaytestSettings& settings,
                                          int threads, PlaytestProgress& progress);
PlaytestResult runPlaytest(const SharedWorld& world, const PlaytestSettings& settings, int threads = 1);

} // namespace kz
