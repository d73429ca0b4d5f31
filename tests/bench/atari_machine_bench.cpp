#include "atari-client/machine/machine.h"
#include "tests/atari/support/fake_network.h"

#include <QCoreApplication>
#include <QImage>

#include <benchmark/benchmark.h>

using namespace kz::atari;

namespace {

/// A processor that never waits, a full text screen, and NetStream busy in both directions.
struct BusyAtari {
    kz::test::FakeNetwork network;
    Machine machine{network};

    bool boot(benchmark::State& state)
    {
        machine.load(Xex::read(QCoreApplication::applicationDirPath() + "/test-programs/echo.xex"));
        if (!machine.runUntil([&] { return machine.isStreaming(); }, 60))
            state.SkipWithError(qPrintable("The program did not start streaming. " + machine.stopReason()));
        return machine.isStreaming();
    }

    void runFrame()
    {
        network.last().toAtari = QByteArray(32, 'k');
        network.last().fromAtari.clear();
        machine.runFrame();
    }
};

void atariFrame(benchmark::State& state)
{
    BusyAtari atari;
    if (!atari.boot(state))
        return;
    const double start = atari.machine.seconds();
    for ([[maybe_unused]] auto iteration : state)
        atari.runFrame();
    // Emulated seconds for each second of CPU time.
    state.counters["times_real_speed"] =
        benchmark::Counter(atari.machine.seconds() - start, benchmark::Counter::kIsRate);
    state.counters["overruns"] = double(atari.machine.counters().overruns);
}
BENCHMARK(atariFrame)->Unit(benchmark::kMicrosecond);

void atariScreenImage(benchmark::State& state)
{
    BusyAtari atari;
    if (!atari.boot(state))
        return;
    atari.runFrame();
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(atari.machine.screen().image());
}
BENCHMARK(atariScreenImage)->Unit(benchmark::kMicrosecond);

} // namespace
