#include "engine/world/formats/world_writer.h"
#include "netclient/spectator_client.h"
#include "tests/support/server_process.h"

#include <QDir>
#include <QElapsedTimer>
#include <QTemporaryFile>

#include <benchmark/benchmark.h>

namespace {

using namespace kz;
using namespace kz::test;

void idleRooms(benchmark::State& state)
{
    constexpr int rooms = 50;
    constexpr int ms = 20'000;
    const QStringList worlds{"dungeon", "arena", "flags", "bombs", "worms", "fruit", "hangars"};
    for ([[maybe_unused]] auto pass : state) {
        QStringList options{"--fill", "4"};
        ServerProcess alone;
        alone.serve(options + QStringList{"--room", "first=classic"});
        options << "--room"
                << "first=classic";
        for (int room = 1; room <= rooms; ++room)
            options << "--room" << QString("room%1=%2").arg(room).arg(worlds[room % worlds.size()]);
        ServerProcess server;
        server.serve(options);
        const qint64 startMs = server.cpuMs();
        runFor(ms);
        state.counters["percent_of_core"] = 100.0 * static_cast<double>(server.cpuMs() - startMs) / ms;
        state.counters["KiB_each"] = static_cast<double>(server.residentKiB() - alone.residentKiB()) / rooms;
    }
}
BENCHMARK(idleRooms)->Iterations(1)->Unit(benchmark::kSecond);

/// The most mobs that there may be, each stepping on every tick of the fastest clock.
World restlessWorld()
{
    World world{.rules = {.tickRate = 240},
                .mobs = {{.name = "Mob", .behaviour = Behaviour::Wander, .stepMinMs = 1, .stepMaxMs = 1}},
                .levels = {{"A", TerrainGrid(maxLevelSide, maxLevelSide, Terrain::Floor)}}};
    world.levels[0].spawns.push_back({"Mob", {}, maxMobs / 2});
    world.levels.push_back(world.levels[0]);
    world.levels[1].name = "B";
    return world;
}

/// A small room's beat, beside one that has far more to do than a core can.
void roomBesideAHeavyOne(benchmark::State& state)
{
    constexpr int ms = 10'000;
    for ([[maybe_unused]] auto pass : state) {
        QTemporaryFile heavy(QDir::temp().filePath("XXXXXX.kzworld"));
        heavy.open();
        heavy.write(writeWorld(restlessWorld()));
        heavy.flush();
        ServerProcess server;
        server.setStandardErrorFile(QProcess::nullDevice());
        server.serve({"--room", "heavy=" + heavy.fileName(), "--room", "light=arena", "--fill", "8"});
        SpectatorClient watcher;
        watcher.open({"127.0.0.1", server.port(), "light"});
        waitUntil([&] { return watcher.view().world != nullptr; });
        const Tick first = watcher.view().tick;
        Tick seen = first;
        qint64 longestGapMs = 0;
        QElapsedTimer gap;
        gap.start();
        const qint64 startMs = server.cpuMs();
        waitUntil(
            [&] {
                if (std::exchange(seen, watcher.view().tick) != seen)
                    longestGapMs = std::max(longestGapMs, gap.restart());
                return false;
            },
            ms);
        state.counters["ticks_per_s"] = 1000.0 * static_cast<double>(seen - first) / ms;
        state.counters["longest_gap_ms"] = static_cast<double>(longestGapMs);
        state.counters["percent_of_core"] = 100.0 * static_cast<double>(server.cpuMs() - startMs) / ms;
    }
}
BENCHMARK(roomBesideAHeavyOne)->Iterations(1)->Unit(benchmark::kSecond);

} // namespace
