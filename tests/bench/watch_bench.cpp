#include "app/studio/document/world_document.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/watch/map/live_map.h"
#include "app/studio/watch/watch_workspace.h"
#include "app/studio/widgets/theme.h"
#include "tests/support/worlds.h"

#include <QtWidgets>

#include <benchmark/benchmark.h>

// A real game is hosted with bots and watched in a 1920x1080 workspace, in real time. Each iteration is one
// second, so the CPU column is the window's thread's milliseconds in each second: decoding, panels and
// painting.

namespace kz {
namespace {

class PaintCounter : public QObject {
public:
    bool eventFilter(QObject*, QEvent* event) override
    {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int paints = 0;
};

void idleFor(int milliseconds)
{
    QEventLoop loop;
    QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

enum class Showing : uint8_t { NoGame, Hidden, Visible };

/// `cellSize` is in pixels; 0 fits the whole level.
void watchGame(benchmark::State& state, const char* world, Showing showing, int cellSize)
{
    applyTheme(ThemeChoice::Dark);
    WorldDocument document(test::bundledWorld(world));
    HostedGame hosted(document);
    WatchWorkspace workspace(hosted);
    workspace.resize(1920, 1080);
    workspace.show();
    hosted.setBots(8);
    if (showing != Showing::NoGame && !hosted.start({}))
        return state.SkipWithError("The game could not be hosted");
    idleFor(2000);
    auto* map = workspace.findChild<LiveMap*>();
    workspace.camera().release();
    map->fit();
    if (cellSize > 0)
        map->setCellSize(cellSize);
    workspace.setVisible(showing != Showing::Hidden);
    PaintCounter counter;
    map->installEventFilter(&counter);
    for ([[maybe_unused]] const auto iteration : state)
        idleFor(1000);
    state.counters["frames_per_s"] = benchmark::Counter(counter.paints, benchmark::Counter::kAvgIterations);
    state.counters["entities"] = static_cast<double>(workspace.model().view().bodies.size());
}

void forFiveSeconds(benchmark::internal::Benchmark* benchmark)
{
    benchmark->Iterations(5)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(watchGame, wilds_whole_level, "wilds", Showing::Visible, 0)->Apply(forFiveSeconds);
BENCHMARK_CAPTURE(watchGame, wilds_smallest_glyphs, "wilds", Showing::Visible, 7)->Apply(forFiveSeconds);
BENCHMARK_CAPTURE(watchGame, wilds_close, "wilds", Showing::Visible, 22)->Apply(forFiveSeconds);
BENCHMARK_CAPTURE(watchGame, wilds_hidden, "wilds", Showing::Hidden, 0)->Apply(forFiveSeconds);
BENCHMARK_CAPTURE(watchGame, keep, "keep", Showing::Visible, 0)->Apply(forFiveSeconds);
BENCHMARK_CAPTURE(watchGame, keep_hidden, "keep", Showing::Hidden, 0)->Apply(forFiveSeconds);
BENCHMARK_CAPTURE(watchGame, idle, "keep", Showing::NoGame, 0)->Apply(forFiveSeconds);

} // namespace
} // namespace kz
