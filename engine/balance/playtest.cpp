#include "engine/balance/playtest.h"

#include "engine/balance/playtest_game.h"
#include "engine/sim/match.h"

#include <QThreadPool>
#include <QtConcurrentMap>

#include <cmath>

namespace kz {
namespace {

/// Returns early if it is cancelled.
void play(PlaytestGame& game, const PlaytestSettings& settings, PlaytestProgress& progress)
{
    // Reporting every tick would have the threads fight over one counter.
    constexpr Tick batch = 64;
    const World& world = game.game().world();
    const auto isOver = [&] { return settings.wholeMatches && game.hasFinishedAMatch(); };
    Tick left = settings.ticksPerGame(world);
    for (; left > 0 && !isOver() && !progress.cancelled; left -= batch) {
        for (Tick tick = 0; tick < std::min(batch, left) && !isOver(); ++tick)
            game.tick();
        progress.ticks += std::min(batch, left);
    }
    if (isOver())
        progress.ticks += std::max<Tick>(0, left);
    else if (settings.wholeMatches)
        game.cutOffMatch();
}

} // namespace

Tick PlaytestSettings::ticksPerGame(const World& world) const
{
    const int rate = world.rules.tickRate;
    // One tick starts the countdown, and its last may be a part of one.
    const Tick countdown = wholeMatches && world.match ? Tick{world.match->countdownMs} * rate / 1000 + 2 : 0;
    return countdown + std::max<Tick>(1, std::llround(seconds * rate));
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
    return bots < needed
               ? QString("a match of this world needs %1 players, but --bots is %2").arg(needed).arg(bots)
               : QString();
}

std::optional<PlaytestResult> runPlaytest(const SharedWorld& world, const PlaytestSettings& settings,
                                          int threads, PlaytestProgress& progress)
{
    const auto atlas = world->format() > 1 ? std::make_shared<const Atlas>(world) : nullptr;
    const auto playGame = [&](uint64_t seed) -> PlaytestResult {
        if (progress.cancelled)
            return {};
        PlaytestGame game(world, atlas, settings, seed);
        play(game, settings, progress);
        return game.finish();
    };
    // Neighbouring seeds must not share games, and the first game is the seed's own.
    std::vector<uint64_t> seeds(settings.games, settings.seed);
    Random random(settings.seed);
    for (size_t game = 1; game < seeds.size(); ++game)
        seeds[game] = random.next();

    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    pool.setThreadPriority(QThread::LowPriority);
    PlaytestResult result = QtConcurrent::mappedReduced<PlaytestResult>(
                                &pool, seeds, playGame,
                                [](PlaytestResult& total, const PlaytestResult& next) { total.append(next); },
                                QtConcurrent::OrderedReduce | QtConcurrent::SequentialReduce)
                                .takeResult();
    return progress.cancelled ? std::nullopt : std::optional(std::move(result));
}

PlaytestResult runPlaytest(const SharedWorld& world, const PlaytestSettings& settings, int threads)
{
    PlaytestProgress progress;
    return runPlaytest(world, settings, threads, progress).value_or(PlaytestResult{});
}

} // namespace kz
