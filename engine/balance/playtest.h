#pragma once

#include "engine/balance/playtest_result.h"

#include <atomic>

namespace kz {

/// What half of the sides play under, to see what it costs them. Which half changes from game to game. In a
/// co-operative world it is the whole party.
struct Handicap {
    std::optional<Skill> skill;
    QString item;   ///< They walk round it.
    QString weapon; ///< They never fire it, and walk round the items that give it.

    bool operator==(const Handicap&) const = default;
};

struct PlaytestSettings {
    double seconds = 600; ///< Of game time, in each game.
    int games = 1;
    int bots = 8;
    std::optional<BotStyle> style; ///< In a world of format 1. A mixed crowd if absent.
    uint64_t seed = 1;
    std::optional<Skill> skill = Skill::Regular; ///< The same, in one of format 2.
    /// Each game is one match, which is cut off if it is still being played after `seconds`.
    bool wholeMatches = false;
    std::optional<Handicap> handicap;

    /// For so many whole matches, each with the usual cut-off.
    static PlaytestSettings forMatches(const World& world, int matches, int bots = 8);

    /// At most, if the games are matches.
    Tick ticksPerGame(const World& world) const;
    /// For a changed world. A cut-off that was the usual one stays so.
    PlaytestSettings movedTo(const World& before, const World& after) const;

    bool operator==(const PlaytestSettings&) const = default;
};

inline constexpr int maxPlaytestGames = 10'000;

/// The `seconds` that let a match run to its own time limit, or for long enough if it has none.
double usualCutOff(const World& world);

/// Why so many bots cannot play a match of this world. Empty if they can.
QString obstacleToMatches(const World& world, int bots);

/// Shared with the threads of a playtest, a study or a search. Each needs a fresh one.
struct PlaytestProgress {
    std::atomic<Tick> ticks = 0;           ///< Run so far, over all games.
    std::atomic<int64_t> games = 0;        ///< Finished.
    std::atomic<int64_t> plannedGames = 0; ///< A search may end sooner.
    std::atomic<double> gamesUnderWay =
        0; ///< The parts that have been played of those that have a set length.
    std::atomic<bool> cancelled = false;

    /// Of the planned games, from 0 to 1.
    double share() const;
};

/// Lets bots play a world that has no errors, on up to `threads` threads, and waits for them. Each game has
/// its own seed, so the result does not depend on `threads`. There is none if it was cancelled.
std::optional<PlaytestResult> runPlaytest(const SharedWorld& world, const PlaytestSettings& settings,
                                          int threads, PlaytestProgress& progress);
PlaytestResult runPlaytest(const SharedWorld& world, const PlaytestSettings& settings, int threads = 1);

} // namespace kz
