#include "app/studio/balance/balance_workspace.h"
#include "app/studio/balance/tuning.h"
#include "app/studio/document/world_document.h"
#include "app/studio/plot/plot.h"
#include "app/studio/widgets/theme.h"
#include "engine/balance/playtest.h"
#include "engine/balance/solver.h"
#include "engine/balance/tuning/tuner.h"
#include "engine/world/formats/world_file.h"

#include <benchmark/benchmark.h>

using namespace kz;

namespace {

World bundled(const char* name)
{
    return loadWorld(name).world.value_or(World{});
}

void playtestOneHour(benchmark::State& state, const char* name)
{
    const auto world = std::make_shared<const World>(bundled(name));
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(runPlaytest(world, {.seconds = 3600, .bots = 8}, 1));
}

void dungeonHourWithFourBots(benchmark::State& state)
{
    const auto world = std::make_shared<const World>(bundled("dungeon"));
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(runPlaytest(world, {.seconds = 3600, .bots = 4}, 1));
}

void twoHundredArenaMatches(benchmark::State& state)
{
    const auto world = std::make_shared<const World>(bundled("arena"));
    const PlaytestSettings settings{.seconds = usualCutOff(*world), .games = 200, .wholeMatches = true};
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(runPlaytest(world, settings, 2));
}

/// A match of two minutes instead of one, by the points that win it.
void tuneOneParameter(benchmark::State& state)
{
    const auto world = std::make_shared<const World>(bundled("arena"));
    QString error;
    const Tunable points = findTunable(*world, "match.points", error).value_or(Tunable{});
    const TuningRequest request{{{points, 3, 50}}, {{{MatchFigure::Kind::MedianSeconds}, 120}}};
    for ([[maybe_unused]] auto round : state) {
        PlaytestProgress progress;
        if (!tune(world, request, 2, progress).value_or(TuningResult{}).reached)
            state.SkipWithError("The length was not reached");
        state.counters["matches"] = static_cast<double>(progress.games);
    }
}

void solveOneBonus(benchmark::State& state)
{
    const World world = bundled("keep");
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(solveBonus(world, {{}, 0}, 0.7));
}

/// One step of a drag, from the edit until every plot and slider on the page has been painted. `tab` chooses
/// between the plots that share a panel. In a world with items the player holds them all, and the drag is of
/// its wounds.
void redrawBalance(benchmark::State& state, const char* name, int tab)
{
    applyTheme(ThemeChoice::Light);
    WorldDocument document(bundled(name));
    BalanceWorkspace workspace(document);
    workspace.resize(1366, 680);
    workspace.show();
    for (QTabBar* tabs : workspace.findChildren<QTabBar*>()) {
        if (tabs->accessibleName() == "Plot" && tabs->isTabVisible(tab))
            tabs->setCurrentIndex(tab);
    }
    int replots = 0;
    for (const Plot* plot : workspace.findChildren<Plot*>())
        QObject::connect(plot, &QCustomPlot::afterReplot, [&replots] { ++replots; });
    const Parameter& bonus = *findParameter(ParameterGroup::Player, u"bonus");
    int step = 0;
    FightSetup setup;
    for (const ItemType& item : document.world().items)
        setup.holds[item.name] = item.carry;
    Tuning& tuning = *workspace.findChild<Tuning*>();
    const auto dragOnce = [&] {
        step = step % 100 + 1;
        setup.playerHealth = step / 100.0;
        if (setup.holds.empty())
            document.setParameter(bonus, 0, step * milli, Step::Continue);
        else
            tuning.setSetup(setup);
        // The first pass replots, and the second paints.
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    };
    dragOnce();
    replots = 0;
    for ([[maybe_unused]] auto round : state)
        dragOnce();
    state.counters["plots"] = benchmark::Counter(replots, benchmark::Counter::kAvgIterations);
}

} // namespace

BENCHMARK_CAPTURE(playtestOneHour, classic, "classic")
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(playtestOneHour, keep, "keep")->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(dungeonHourWithFourBots)->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
BENCHMARK(twoHundredArenaMatches)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(tuneOneParameter)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(solveOneBonus)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(redrawBalance, barsAndCurve, "keep", 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(redrawBalance, matrixAndHeatMap, "keep", 1)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(redrawBalance, holdingItems, "dungeon", 0)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(redrawBalance, holdingItemsHeatMap, "dungeon", 1)->Unit(benchmark::kMillisecond);
