#include "engine/sim/game.h"
#include "engine/world/formats/world_file.h"

#include <benchmark/benchmark.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using namespace kz;

namespace {

double heapMib()
{
#ifdef __GLIBC__
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
#else
    return 0;
#endif
}

/// One tick of `wilds` with the given number of mobs, and a standing player for every twenty of them.
void tickWithMobs(benchmark::State& state)
{
    World world = *loadWorld("wilds").world;
    for (Spawn& spawn : world.levels[0].spawns)
        spawn.count = static_cast<int>(spawn.count * state.range() / 10'000);
    world.player.bonus = 100'000 * milli;
    const double before = heapMib();
    Game game(std::make_shared<const World>(world), 1);
    for (int player = 0; player < state.range() / 20; ++player)
        game.apply(input::Join{"ann"});
    for ([[maybe_unused]] auto iteration : state) {
        game.tick();
        game.takeEvents();
    }
    state.counters["heap_MiB"] = heapMib() - before;
}
BENCHMARK(tickWithMobs)->Arg(1000)->Arg(10'000)->Iterations(4000)->Unit(benchmark::kMicrosecond);

} // namespace
