#include "engine/record/playhead.h"
#include "engine/record/recording.h"
#include "engine/record/verify.h"
#include "tests/support/bot_game.h"
#include "tests/support/worlds.h"

#include <QTemporaryDir>

#include <benchmark/benchmark.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

// Each benchmark runs at one size and at ten times that size.

using namespace kz;

namespace {

double heapKib()
{
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / 1024;
#else
    return 0;
#endif
}

/// One tick of `wilds` with the given number of mobs, among fifty standing players whom they cannot kill.
void scaleMobs(benchmark::State& state)
{
    World world = test::bundledWorld("wilds");
    for (Spawn& spawn : world.levels[0].spawns)
        spawn.count = static_cast<int>(spawn.count * state.range() / 10'000);
    world.player.bonus = 100'000 * milli;
    const double before = heapKib();
    Game game(std::make_shared<const World>(world), 1);
    for (int player = 0; player < 50; ++player)
        game.apply(input::Join{"ann"});
    for ([[maybe_unused]] auto iteration : state) {
        game.tick();
        game.takeEvents();
    }
    state.counters["heap_KiB"] = heapKib() - before;
}
BENCHMARK(scaleMobs)->Arg(1000)->Arg(10'000)->Iterations(4000)->Unit(benchmark::kMicrosecond);

/// Opens the given minutes of `classic` with eight bots, and verifies every tick of them.
void scaleRecording(benchmark::State& state)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("game.kzrec");
    if (record::Recorder recorder; recorder.open(path).isEmpty()) {
        test::BotGame game(std::make_shared<const World>(test::bundledWorld("classic")), 8);
        for (int64_t tick = 0; tick < state.range() * 60 * 20; ++tick) {
            recorder.add(game.beat());
            if (tick % 1000 == 0)
                recorder.drain();
        }
    }
    for ([[maybe_unused]] auto iteration : state) {
        const double before = heapKib();
        QString error;
        const auto recording = record::Recording::open(path, error);
        if (!recording || !record::verify(*recording).failure.isEmpty())
            return state.SkipWithError("The recording did not verify");
        state.counters["heap_KiB"] = heapKib() - before;
    }
    state.counters["file_KiB"] = static_cast<double>(QFileInfo(path).size()) / 1024;
}
BENCHMARK(scaleRecording)->Arg(60)->Arg(600)->Iterations(3)->Unit(benchmark::kMillisecond);

} // namespace
