// The built client against a real host. Every counter is in emulated time, so none depends on this computer.

#include "tests/atari/support/atari_at_host.h"

#include <benchmark/benchmark.h>

#include <numeric>

using namespace kz::atari;
using namespace kz::test;

namespace {

/// The arguments begin: NetStream or N:, PAL or NTSC, mobs.
std::unique_ptr<AtariAtHost> joinedGame(benchmark::State& state, int pingMs = 0)
{
    const Settings settings{state.range(1) ? Video::Pal : Video::Ntsc,
                            state.range(0) ? Firmware::V16 : Firmware::V15};
    auto game = std::make_unique<AtariAtHost>(crowdedWorld(int(state.range(2))), settings, pingMs);
    if (game->joins())
        return game;
    state.SkipWithError("The client did not join.");
    return nullptr;
}

/// Ten minutes, with the player running to and fro all the while.
void atariClientUnderLoad(benchmark::State& state)
{
    const auto game = joinedGame(state);
    if (!game)
        return;
    AtariPlayer& atari = game->atari();
    const Counters before = atari.machine.counters();
    const double start = atari.machine.seconds();
    const auto updatesBefore = atari.state().updates;
    for ([[maybe_unused]] auto iteration : state) {
        for (int lap = 0; lap < 300; ++lap) {
            atari.machine.setJoystick({.left = lap % 2 != 0, .right = lap % 2 == 0});
            atari.runSeconds(2);
        }
    }
    const Counters& after = atari.machine.counters();
    const double seconds = atari.machine.seconds() - start;
    state.counters["updates_per_s"] = (atari.state().updates - updatesBefore) / seconds;
    state.counters["bytes_in_per_s"] = double(after.bytesToAtari - before.bytesToAtari) / seconds;
    state.counters["overruns"] = double(after.overruns);
    state.counters["worst_wait_cycles"] = double(after.worstReceiveDelay);
    state.counters["cpu_load"] = cpuLoad(after, before);
    state.counters["xex_bytes"] = double(builtInClient().size());
}
BENCHMARK(atariClientUnderLoad)
    ->ArgNames({"netstream", "pal", "mobs"})
    ->ArgsProduct({{1}, {0, 1}, {32}})
    ->Args({1, 0, 63})
    ->ArgsProduct({{0}, {0, 1}, {11}})
    ->Args({0, 0, 32})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

void atariClientKeyToGlyph(benchmark::State& state)
{
    const auto game = joinedGame(state, int(state.range(3)));
    if (!game)
        return;
    std::vector<int> frames;
    for ([[maybe_unused]] auto iteration : state)
        frames = game->framesFromKeyToGlyph(400);
    state.counters["worst_frames"] = std::ranges::max(frames);
    state.counters["mean_frames"] =
        std::accumulate(frames.begin(), frames.end(), 0.0) / double(frames.size());
}
BENCHMARK(atariClientKeyToGlyph)
    ->ArgNames({"netstream", "pal", "mobs", "ping_ms"})
    ->ArgsProduct({{1, 0}, {0, 1}, {32}, {0, 200, 1000}})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
