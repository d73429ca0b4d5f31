#include "engine/balance/tuning/sensitivity.h"

#include "engine/balance/playtest_batch.h"

#include <cmath>

namespace kz {
namespace {

/// The playtest of the world with one number scaled, or of the world as it is if that could not be played.
Playtest withScaled(const SharedWorld& world, const PlaytestSettings& settings, const Tunable& tunable,
                    double factor)
{
    auto changed = std::make_shared<World>(*world);
    tunable.set(*changed, scaledValue(*world, tunable, factor));
    return isPlayable(*changed, settings) ? Playtest{changed, settings.movedTo(*world, *changed)}
                                          : Playtest{world, settings};
}

Findings judgeInfluences(const FigureSensitivity& ranking)
{
    constexpr size_t mostNamed = 3;
    const MatchFigure& figure = ranking.figure;
    Findings findings;
    for (const Influence& influence : ranking.influences) {
        if (!influence.isClear || findings.size() == mostNamed)
            continue;
        const Tunable& tunable = influence.tunable;
        findings.push_back({figure.label() + ": " + figure.text(influence.atLow.value) + " with " +
                            tunable.label + " at " + tunable.text(influence.lowValue) + ", and " +
                            figure.text(influence.atHigh.value) + " at " + tunable.text(influence.highValue) +
                            "."});
    }
    if (findings.empty())
        findings.push_back({figure.label() + ": no number moves it by more than chance explains."});
    return findings;
}

} // namespace

std::optional<Sensitivity> studySensitivity(const SharedWorld& world, const PlaytestSettings& settings,
                                            const std::vector<Tunable>& tunables, int threads,
                                            PlaytestProgress& progress)
{
    progress.plannedGames += (2 * std::ssize(tunables) + 1) * settings.games;
    const auto unchanged = runPlaytests(std::array{Playtest{world, settings}}, threads, progress);
    if (!unchanged)
        return std::nullopt;
    Sensitivity sensitivity;
    for (const MatchFigure& figure : figuresOf(*world))
        sensitivity.push_back({figure, figure.measure(unchanged->front())});

    for (const Tunable& tunable : tunables) {
        const std::array playtests{withScaled(world, settings, tunable, 2.0 / 3),
                                   withScaled(world, settings, tunable, 1.5)};
        const auto results = runPlaytests(playtests, threads, progress);
        if (!results)
            return std::nullopt;
        for (FigureSensitivity& ranking : sensitivity) {
            const Estimate atLow = ranking.figure.measure(results->front());
            const Estimate atHigh = ranking.figure.measure(results->back());
            // The median of fewer has no 95% interval.
            constexpr int enoughForMedian = 6;
            const bool canTell = ranking.figure.isShare() || settings.games >= enoughForMedian;
            ranking.influences.push_back({tunable, tunable.get(*playtests.front().world),
                                          tunable.get(*playtests.back().world), atLow, atHigh,
                                          canTell && differClearly(atLow, atHigh)});
        }
    }
    for (FigureSensitivity& ranking : sensitivity) {
        std::ranges::sort(ranking.influences, {}, [](const Influence& influence) {
            return std::pair(-std::abs(influence.swing()), influence.tunable.key);
        });
        ranking.findings = judgeInfluences(ranking);
    }
    return sensitivity;
}

} // namespace kz
