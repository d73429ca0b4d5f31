#include "engine/host/host.h"
#include "engine/host/room/broadcast.h"
#include "engine/view/stream/camera.h"
#include "engine/wire/stream/update.h"
#include "engine/world/formats/world_file.h"
#include "netclient/player_client.h"
#include "tests/support/stream_rig.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>

#include <benchmark/benchmark.h>

using namespace kz;
using namespace kz::stream;

namespace {

SharedWorld share(World world)
{
    return std::make_shared<const World>(std::move(world));
}

double bytesSent(const test::StreamRig& rig)
{
    double bytes = 0;
    for (const auto& [time, size] : rig.sent)
        bytes += size;
    return bytes;
}

void streamThirtyTwoSteppers(benchmark::State& state)
{
    constexpr int seconds = 60;
    for ([[maybe_unused]] auto iteration : state) {
        test::Crowd crowd(32);
        test::StreamRig rig({});
        rig.link = {19200, 50};
        int applied = 0;
        rig.onUpdate = [&applied] { ++applied; };
        for (int tick = 0; tick < 20 * seconds; ++tick) {
            crowd.stir();
            rig.tick(crowd.scene);
        }
        state.counters["bytes_per_s"] = bytesSent(rig) / seconds;
        state.counters["updates_per_s"] = 1.0 * applied / seconds;
    }
}
BENCHMARK(streamThirtyTwoSteppers)->Iterations(1)->Unit(benchmark::kMillisecond);

/// Every byte past 7 a frame is charged to the steps, entities that come into view and leave it included.
void streamBytesPerStepOnWilds(benchmark::State& state)
{
    World world = *loadWorld("wilds").world;
    world.player.bonus = 100'000 * milli;
    for ([[maybe_unused]] auto iteration : state) {
        Game game(share(world), 1);
        const EntityId player = game.apply(input::Join{"ann"}).player;
        test::StreamRig rig({});
        Camera camera;
        Scene scene;
        std::map<EntityId, Cell> before;
        int steps = 0;
        for (int tick = -100; tick < 6000; ++tick) {
            if (tick == 0)
                rig.sent.clear();
            game.tick();
            camera.shoot(scene, game.board(), player, {});
            rig.tick(scene);
            std::map<EntityId, Cell> after;
            for (const Actor& actor : scene.others()) {
                after[actor.id] = actor.figure.cell();
                steps += tick >= 0 && before[actor.id] != after[actor.id] ? 1 : 0;
            }
            before = std::move(after);
        }
        state.counters["bytes_per_step"] =
            (bytesSent(rig) - 7.0 * static_cast<double>(rig.sent.size())) / steps;
        state.counters["in_view"] = static_cast<double>(scene.others().size());
    }
}
BENCHMARK(streamBytesPerStepOnWilds)->Iterations(1)->Unit(benchmark::kMillisecond);

/// Players on real sockets, who step five times a second. Only the host's beat is timed, by the wall clock.
void streamPlayersOnWilds(benchmark::State& state)
{
    Host host(share(*loadWorld("wilds").world), {.seed = 1, .manualClock = true});
    host.start();
    std::vector<std::unique_ptr<PlayerClient>> players;
    for (int index = 0; index < state.range(); ++index)
        players.emplace_back(std::make_unique<PlayerClient>())
            ->open({"127.0.0.1", host.port()}, QString::number(index));
    const QDeadlineTimer deadline(30'000);
    while (!std::ranges::all_of(players, &PlayerClient::isJoined) && !deadline.hasExpired())
        QCoreApplication::processEvents();

    Random random(1);
    std::vector<double> beatMs;
    for ([[maybe_unused]] auto iteration : state) {
        QElapsedTimer timer;
        timer.start();
        host.beat();
        beatMs.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        state.SetIterationTime(beatMs.back() / 1000);
        QCoreApplication::processEvents();
        for (const auto& player : players) {
            if (random.below(4) == 0)
                player->predictedCell() ? player->step(allDirections[random.below(4)]) : player->respawn();
        }
        QCoreApplication::processEvents();
    }
    Traffic total;
    for (const auto& player : players)
        total += player->traffic();
    std::ranges::sort(beatMs);
    state.counters["players"] = host.game().board().playerCount();
    state.counters["p99_ms"] = beatMs[beatMs.size() * 99 / 100];
    state.counters["largest_update"] = total.largestUpdate;
    state.counters["updates_per_tick"] =
        static_cast<double>(total.updates) / static_cast<double>(beatMs.size() * players.size());
}
BENCHMARK(streamPlayersOnWilds)
    ->Arg(64)
    ->Arg(500)
    ->Iterations(1000)
    ->UseManualTime()
    ->Unit(benchmark::kMillisecond);

/// A small pen with one weak mob that steps five times a second.
World pen()
{
    World world{.mobs = {{.name = "Mob", .bonus = -100 * milli, .stepMinMs = 150, .stepMaxMs = 250}}};
    world.player.bonus = 100'000 * milli;
    world.levels.push_back({"Pen", TerrainGrid(6, 6), {{"Mob", {}, 1, 0}}});
    return world;
}

std::optional<Direction> towardsNeighbour(const Picture& picture)
{
    for (size_t slot = 1; slot < picture.figures.size() && picture.self(); ++slot) {
        if (picture.figures[slot].present && distance(*picture.self(), picture.figures[slot].cell()) == 1)
            return towards(*picture.self(), picture.figures[slot].cell());
    }
    return std::nullopt;
}

/// A player 100 ms each way from a real host attacks whenever its picture shows the mob beside it. To go
/// without compensation, it claims to have seen the very tick at which its input will arrive.
void attacksLandingAt200Ms(benchmark::State& state)
{
    const bool compensated = state.range() != 0;
    const LinkProfile line{.delayMs = 100};
    for ([[maybe_unused]] auto iteration : state) {
        Host host(share(pen()), {.seed = 1, .maxRate = 0, .manualClock = true});
        host.start();
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, host.port());
        socket.waitForConnected();
        socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        LinkSimulator down(1);
        LinkSimulator up(2);
        FrameSplitter frames(maxBudget);
        Receiver client;
        up.put(line, '\0' + toFrame(encode(Hello{})), 0);
        int attacks = 0;
        for (int now = 0; now < 1'800'000; now += 50) {
            host.beat();
            QCoreApplication::processEvents();
            down.put(line, socket.readAll(), now);
            frames.append(down.take(now));
            while (const auto frame = frames.next()) {
                client.take(*fromFrame(*frame));
                const auto direction =
                    client.pendingInputs() == 0 ? towardsNeighbour(client.picture()) : std::nullopt;
                attacks += direction && client.act(stepAction(*direction)) ? 1 : 0;
                Report report = client.report();
                for (PlayerInput& input : report.inputs)
                    input.tick += compensated ? 0 : 4;
                up.put(line, toFrame(encode(report)), now);
            }
            socket.write(up.take(now));
            socket.flush();
            QCoreApplication::processEvents();
        }
        state.counters["attacks"] = attacks;
        state.counters["landed_percent"] = 100.0 * host.game().entity(1).score.kills / attacks;
    }
}
BENCHMARK(attacksLandingAt200Ms)
    ->ArgName("compensated")
    ->Arg(0)
    ->Arg(1)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

} // namespace
