// The built client against a real host. Every counter is in emulated time, so none depends on this computer.

#include "tests/atari/support/atari_at_host.h"
#include "tests/support/worlds.h"

#include <benchmark/benchmark.h>

using namespace kz::atari;
using namespace kz::test;

namespace {

/// The arguments begin: NetStream or N:, PAL or NTSC.
Settings settingsIn(const benchmark::State& state)
{
    return {state.range(1) ? Video::Pal : Video::Ntsc, state.range(0) ? Firmware::V16 : Firmware::V15};
}

std::unique_ptr<AtariAtHost> joinedGame(benchmark::State& state, const kz::World& world, int pingMs = 0)
{
    auto game = std::make_unique<AtariAtHost>(shared(world), settingsIn(state), pingMs);
    if (game->joins())
        return game;
    state.SkipWithError("The client did not join.");
    return nullptr;
}

/// Ten minutes, with the player running to and fro all the while through a level three pages wide.
void atariClientUnderLoad(benchmark::State& state)
{
    kz::World world = crowdedWorld(int(state.range(2)), 3);
    world.atari.wholeView = state.range(3) != 0;
    const auto game = joinedGame(state, world);
    if (!game)
        return;
    AtariPlayer& atari = game->atari();
    const Counters before = atari.machine.counters();
    const double start = atari.machine.seconds();
    const auto updatesBefore = atari.state().updates;
    // The client shows its two buffers in turn.
    int pictures = 0;
    const auto countPicture = [&, shown = 0]() mutable {
        const int buffer = atari.machine.screen().lines[Screen::height / 2].address >> 11;
        pictures += std::exchange(shown, buffer) != buffer ? 1 : 0;
        return false;
    };
    for ([[maybe_unused]] auto iteration : state) {
        for (int lap = 0; lap < 60; ++lap) {
            atari.machine.setJoystick({.left = lap % 2 != 0, .right = lap % 2 == 0});
            atari.runUntil(countPicture, 10);
        }
    }
    const Counters& after = atari.machine.counters();
    const double seconds = atari.machine.seconds() - start;
    state.counters["updates_per_s"] = (atari.state().updates - updatesBefore) / seconds;
    state.counters["pictures_per_s"] = pictures / seconds;
    state.counters["bytes_in_per_s"] = double(after.bytesToAtari - before.bytesToAtari) / seconds;
    state.counters["overruns"] = double(after.overruns);
    state.counters["worst_wait_cycles"] = double(after.worstReceiveDelay);
    state.counters["cpu_load"] = cpuLoad(after, before);
    state.counters["xex_bytes"] = double(builtInClient().size());
}
BENCHMARK(atariClientUnderLoad)
    ->ArgNames({"netstream", "pal", "mobs", "whole"})
    ->ArgsProduct({{1, 0}, {0, 1}, {32}, {0, 1}})
    ->Args({1, 0, 63, 0})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

void atariClientStickToScreen(benchmark::State& state)
{
    const auto game = joinedGame(state, armed(crowdedWorld(32)), int(state.range(2)));
    if (!game)
        return;
    for ([[maybe_unused]] auto iteration : state) {
        state.counters["worst_step_frames"] = std::ranges::max(game->framesFromStepToScreen(400));
        state.counters["worst_fire_frames"] = std::ranges::max(game->framesFromFireToScreen(100));
    }
}
BENCHMARK(atariClientStickToScreen)
    ->ArgNames({"netstream", "pal", "ping_ms"})
    ->ArgsProduct({{1, 0}, {0, 1}, {0, 200, 1000}})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

void atariClientArtArrives(benchmark::State& state)
{
    for ([[maybe_unused]] auto iteration : state) {
        AtariAtHost game(shared(gallery()), settingsIn(state));
        const AtariAtHost::ArtArrival arrival = game.awaitsArt();
        state.counters["seconds"] = arrival.seconds;
        state.counters["updates_per_s"] = arrival.updates / arrival.seconds;
        constexpr double laterSeconds = 10;
        const auto before = game.atari().state().updates;
        game.atari().runSeconds(laterSeconds);
        state.counters["later_updates_per_s"] = (game.atari().state().updates - before) / laterSeconds;
    }
}
BENCHMARK(atariClientArtArrives)
    ->ArgNames({"netstream", "pal"})
    ->ArgsProduct({{1, 0}, {0, 1}})
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

} // namespace
