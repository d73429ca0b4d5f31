#include "engine/balance/playtest.h"

#include "engine/balance/playtest_batch.h"
#include "engine/sim/match.h"

#include <cmath>

namespace kz {

PlaytestSettings PlaytestSettings::forMatches(const World& world, int matches, int bots)
{
    return {.seconds = usualCutOff(world), .games = matches, .bots = bots, .wholeMatches = true};
}

Tick PlaytestSettings::ticksPerGame(const World& world) const
{
    const int rate = world.rules.tickRate;
    // One tick starts the countdown, and its last may be a part of one.
    const Tick countdown = wholeMatches && world.match ? Tick{world.match->countdownMs} * rate / 1000 + 2 : 0;
    return countdown + std::max<Tick>(1, std::llround(seconds * rate));
}

PlaytestSettings PlaytestSettings::movedTo(const World& before, const World& after) const
{
    PlaytestSettings moved = *this;
    if (wholeMatches && seconds == usualCutOff(before))
        moved.seconds = usualCutOff(after);
    return moved;
}

double usualCutOff(const World& world)
{
    constexpr int halfAnHour = 1800;
    return world.match && world.match->seconds > 0 ? world.match->seconds : halfAnHour;
}

QString obstacleToMatches(const World& world, int bots)
{
    if (!world.match)
        return "this world is endless: it needs a [match]";
    const int needed = playersNeeded(world);
    return bots < needed ? QString("a match of this world needs %1 players, and so as many bots").arg(needed)
                         : QString();
}

double PlaytestProgress::share() const
{
    const auto planned = static_cast<double>(plannedGames);
    return planned > 0 ? std::min(1.0, (static_cast<double>(games) + gamesUnderWay) / planned) : 0;
}

std::optional<PlaytestResult> runPlaytest(const SharedWorld& world, const PlaytestSettings& settings,
                                          int threads, PlaytestProgress& progress)
{
    progress.plannedGames += settings.games;
    auto results = runPlaytests(std::array{Playtest{world, settings, true}}, threads, progress);
    return results ? std::optional(std::move(results->front())) : std::nullopt;
}

PlaytestResult runPlaytest(const SharedWorld& world, const PlaytestSettings& settings, int threads)
{
    PlaytestProgress progress;
    return runPlaytest(world, settings, threads, progress).value_or(PlaytestResult{});
}

} // namespace kz
