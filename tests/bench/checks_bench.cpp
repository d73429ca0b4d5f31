#include "engine/world/checks.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/generators.h"

#include <benchmark/benchmark.h>

using namespace kz;

namespace {

World wilds()
{
    return loadWorld("wilds").world.value_or(World{});
}

void timeChecks(benchmark::State& state, const World& world)
{
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(checkWorld(world));
}

void checkWilds(benchmark::State& state)
{
    timeChecks(state, wilds());
}

/// Far-sighted guards all along a wall from the player spawn: the search for a sight line never succeeds.
void checkHopelessSightSearch(benchmark::State& state)
{
    World world = wilds();
    Level& level = world.levels.at(0);
    level.terrain = TerrainGrid(maxLevelSide, maxLevelSide);
    for (int y = 0; y < maxLevelSide; ++y)
        level.terrain.set({127, y}, Terrain::Wall);
    world.mobs = {{.name = "Guard", .behaviour = Behaviour::Guard, .sight = 2 * maxLevelSide}};
    level.spawns = {{"player", Area{0, 0, 127, 255}}, {"Guard", Area{128, 0, 127, 255}}};
    timeChecks(state, world);
}

void generateLargestLevel(benchmark::State& state)
{
    const GeneratorInfo& info = allGenerators.at(state.range(0));
    state.SetLabel(info.name);
    for ([[maybe_unused]] auto round : state)
        benchmark::DoNotOptimize(generateLevel({info.generator, maxLevelSide, maxLevelSide}));
}

} // namespace

BENCHMARK(checkWilds)->Unit(benchmark::kMillisecond);
BENCHMARK(checkHopelessSightSearch)->Unit(benchmark::kMillisecond);
BENCHMARK(generateLargestLevel)->DenseRange(0, 2)->Unit(benchmark::kMillisecond);
