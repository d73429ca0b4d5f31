#include "engine/balance/playtest_batch.h"

#include "engine/balance/playtest_game.h"

#include <QThreadPool>
#include <QtConcurrentMap>

namespace kz {
namespace {

struct BatchGame {
    size_t playtest = 0;
    PlaytestResult result;
};

void dropDetail(PlaytestResult& result)
{
    result.deaths.clear();
    result.levels.clear();
    for (PlayedMatch& match : result.played) {
        for (PlayedSide& side : match.sides)
            side.scores.clear();
    }
}

} // namespace

int64_t gamesIn(std::span<const Playtest> playtests)
{
    int64_t games = 0;
    for (const Playtest& playtest : playtests)
        games += playtest.settings.games;
    return games;
}

std::optional<std::vector<PlaytestResult>> runPlaytests(std::span<const Playtest> playtests, int threads,
                                                        PlaytestProgress& progress)
{
    using Results = std::vector<PlaytestResult>;
    std::vector<PlaytestPlan> plans;
    std::vector<std::pair<size_t, int>> games;
    for (const Playtest& playtest : playtests) {
        for (int game = 0; game < playtest.settings.games; ++game)
            games.emplace_back(plans.size(), game);
        plans.emplace_back(playtest.world, playtest.settings);
    }
    const auto playGame = [&](const std::pair<size_t, int>& which) {
        BatchGame played{which.first};
        if (!progress.cancelled)
            played.result = PlaytestGame(plans[played.playtest], which.second).play(progress);
        if (!playtests[played.playtest].detailed)
            dropDetail(played.result);
        return played;
    };
    const auto addUp = [](Results& totals, const BatchGame& next) {
        totals[next.playtest].append(next.result);
    };

    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    pool.setThreadPriority(QThread::LowPriority);
    Results results =
        QtConcurrent::mappedReduced<Results>(&pool, games, playGame, addUp, Results(playtests.size()),
                                             QtConcurrent::OrderedReduce | QtConcurrent::SequentialReduce)
            .takeResult();
    return progress.cancelled ? std::nullopt : std::optional(std::move(results));
}

} // namespace kz
