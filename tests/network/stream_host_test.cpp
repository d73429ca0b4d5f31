#include "engine/host/host_thread.h"
#include "engine/host/room/broadcast.h"
#include "engine/host/room/logged_game.h"
#include "engine/wire/dissector.h"
#include "engine/wire/stream/update.h"
#include "netclient/player_client.h"
#include "netclient/spectator_client.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

using namespace kz;
using namespace kz::stream;
using namespace kz::test;

namespace {

/// A stream client driven message by message.
class ScriptedClient : public RawClient {
public:
    using RawClient::RawClient;

    void say(const ClientMessage& message) { send('\0' + toFrame(encode(message))); }

    QByteArray payload()
    {
        QByteArray frame;
        while (!frame.endsWith('\0') && frame.size() < maxBudget)
            frame += static_cast<char>(byte());
        return fromFrame(frame).value_or("");
    }

    Greeting greeting()
    {
        QByteArray next = payload();
        while (isUpdate(next))
            next = payload();
        return decodeGreeting(next).value();
    }

    Welcome join(const Hello& hello = {.nonce = 1, .name = "ann"})
    {
        say(hello);
        return std::get<Welcome>(greeting());
    }

    /// Returns once the host has handled all that was sent, by repeating the Hello.
    void catchUp() { join(); }
};

const QByteArray corridor = "@" + QByteArray(254, '.');

} // namespace

class StreamHostTest : public QObject {
    Q_OBJECT

private slots:
    void answeringUpdatesDoesNotUseUpTheRate()
    {
        SteppedHost host(arena({corridor}), 4);
        ScriptedClient ann(host.port());
        ann.join();
        Receiver receiver;
        for (int beat = 0; beat < 40; ++beat) {
            host.run(1);
            receiver.take(ann.payload());
            ann.say(receiver.report());
            KZ_EVENTUALLY(host.guests().front().info.bytesIn == ann.sent);
        }
        receiver.act(stepAction(Direction::Right));
        ann.say(receiver.report());
        KZ_EVENTUALLY(host.game().entity(*host.guests().front().info.player).cell.x == 1);
    }

    void aBeatFirstReadsWhatACrowdHasSent()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only on Linux are a crowd's reports left to gather");
#endif
        constexpr size_t crowd = 200;
        SteppedHost host(arena({corridor}));
        ScriptedClient ann(host.port());
        ann.join();
        std::deque<RawClient> others;
        while (others.size() < crowd) {
            others.emplace_back(host.port());
            QCoreApplication::processEvents();
        }
        KZ_EVENTUALLY(host.guests().size() > crowd);
        const Entity& body = host.game().entity(*host.guests().front().info.player);
        ann.say(Report{.firstInput = 1, .inputs = {{stepAction(Direction::Right)}}});
        // The event loop does not run, so only a beat can find the step.
        for (const QDeadlineTimer patience(10'000); body.cell.x == 0 && !patience.hasExpired();)
            host.beat();
        QCOMPARE(body.cell.x, 1);
    }

    void inputsAreAppliedOnceEachInOrderOverABadLine()
    {
        SteppedHost host(arena({"@...", "...."}));
        PlayerClient client;
        client.setLink({.jitterMs = 5, .byteLoss = 0.01});
        client.open(host.address(), "ann");
        QVERIFY(host.runUntil([&] { return client.predictedCell().has_value(); }));
        // Past the wrap of the input numbers, in a loop that any lost, repeated or swapped step would throw
        // off.
        constexpr std::array loop{Direction::Right, Direction::Right, Direction::Down,
                                  Direction::Left,  Direction::Left,  Direction::Up};
        int steps = 0;
        std::vector<Direction> applied;
        connect(&host, &Host::published, [&](Broadcast& broadcast) {
            for (const Input& input : broadcast.beat().inputs) {
                if (const auto* move = std::get_if<input::Move>(&input))
                    applied.push_back(move->direction);
            }
        });
        QVERIFY(host.runUntil([&] {
            while (steps < 302 && client.receiver().pendingInputs() < 8 &&
                   client.step(loop[steps % loop.size()]))
                ++steps;
            return steps == 302 && client.receiver().pendingInputs() == 0;
        }));
        QCOMPARE(applied.size(), 302U);
        for (size_t step = 0; step < applied.size(); ++step)
            QCOMPARE(applied[step], loop[step % loop.size()]);
        QCOMPARE(client.predictedCell(), std::optional(Cell{2, 0}));
    }

    void terrainLevelsAndEditsArriveWithinTheLeastBudget()
    {
        World world = bundledWorld("keep");
        world.levels[0].spawns = {{"player", Area{26, 7, 1, 1}}};
        world.levels[1].spawns.clear();
        SteppedHost host(world);
        PlayerClient client;
        client.open(host.address(), "ann", {.budget = 32});
        const auto shows = [&](const Level& level) {
            for (int cell = 0; cell < pageWidth * pageHeight; ++cell) {
                if (client.picture().terrainAt({cell % pageWidth, cell / pageWidth}) !=
                    level.terrain.cells()[cell])
                    return false;
            }
            return client.picture().lines[LevelLine].text == level.name.toLatin1();
        };
        QVERIFY(host.runUntil([&] { return shows(world.levels[0]); }));
        client.step(Direction::Up);
        QVERIFY(host.runUntil([&] { return shows(world.levels[1]); }));
        world.levels[1].terrain.set({20, 15}, Terrain::Water);
        host.setWorld(shared(world));
        QVERIFY(host.runUntil([&] { return shows(world.levels[1]); }));
        QCOMPARE(client.traffic().largestUpdate, 32);
    }

    void aSilentReconnectInMidFrameResumesTheSameBody()
    {
        SteppedHost host(arena({corridor}));
        ScriptedClient first(host.port());
        const Token token = first.join().token;
        const QByteArray report =
            toFrame(encode(Report{.firstInput = 1, .inputs = {{Action::Right}, {Action::Right}}}));
        first.send(report);
        first.catchUp();

        ScriptedClient second(host.port());
        second.send("REGISTER" + report.sliced(3) + report);
        QVERIFY(std::holds_alternative<Who>(second.greeting()));
        const Welcome again = second.join({.nonce = 2, .token = token, .name = "ann"});
        QVERIFY(again.resumed);
        QCOMPARE(again.lastInput, 2);
        second.send(report);
        QVERIFY(host.runUntil([&] { return first.socket.state() != QAbstractSocket::ConnectedState; }));
        QCOMPARE(host.players(), 1);
        QCOMPARE(host.game().entity(0).cell.x, 2);

        QVERIFY(!ScriptedClient(host.port()).join({.token = token + 1, .name = "ann"}).resumed);
    }

    void aDeadSocketIsClearedAndAHeartbeatIsEnough()
    {
        SteppedHost host(arena({corridor}));
        ScriptedClient dead(host.port());
        ScriptedClient beating(host.port());
        dead.join();
        beating.join();
        for (int second = 0; second < 11; ++second) {
            QCOMPARE(host.players(), 2);
            beating.catchUp();
            host.run(20);
        }
        QCOMPARE(host.players(), 1);
        beating.say(Bye{});
        QVERIFY(waitUntil([&] { return host.players() == 0; }));
    }

    void refusalsLeaveTheConnectionOpen()
    {
        SteppedHost host(arena({corridor}, {}, "[rules]\nmax_players = 1"));
        ScriptedClient first(host.port());
        QCOMPARE(first.join({.version = 9}).version, stream::version);
        ScriptedClient second(host.port());
        const auto reasonFor = [&](const Hello& hello) {
            second.say(hello);
            return std::get<Refusal>(second.greeting()).reason;
        };
        QCOMPARE(reasonFor({}), Refusal::Full);
        QCOMPARE(reasonFor({.version = 0}), Refusal::Version);
        QCOMPARE(reasonFor({.limits = {.budget = 31}}), Refusal::BadHello);
    }

    void aClaimedTickIsBelievedOnlyAsFarAsTheLatencyAllows()
    {
        SteppedHost host(arena({corridor}));
        host.run(255);
        ScriptedClient client(host.port());
        client.join();
        host.run(1);
        client.say(Report{1, 1});
        client.catchUp();
        host.run(1);
        std::vector<int> rewinds;
        connect(&host, &Host::published, [&](Broadcast& broadcast) {
            for (const Input& input : broadcast.beat().inputs) {
                if (const auto* move = std::get_if<input::Move>(&input))
                    rewinds.push_back(*move->rewind);
            }
        });
        // The tick is 257, and the round trip was nil.
        client.say(Report{1, 1, false, 1, {{Action::Right, 0}, {Action::Right, 255}, {Action::Right, 251}}});
        client.catchUp();
        host.run(1);
        QCOMPARE(rewinds, (std::vector{1, 2, 2}));
    }

    void watchingNeverChangesTheGameAndBothModesAgree()
    {
        SteppedHost host(bundledWorld("keep"));
        SpectatorClient deltas;
        SpectatorClient lockstep;
        deltas.open(host.address());
        lockstep.open(host.address(), SpectatorClient::Mode::Lockstep);
        QVERIFY(host.runUntil([&] { return deltas.view().world && lockstep.view().world; }));
        host.run(100);
        const Tick tick = host.game().state().tick;
        QVERIFY(waitUntil([&] { return deltas.view().tick == tick && lockstep.view().tick == tick; }));
        QCOMPARE(deltas.view().bodies, lockstep.view().bodies);
        QCOMPARE(deltas.view().clients, lockstep.view().clients);
        QCOMPARE(*deltas.view().world, host.game().world());
        QCOMPARE(lockstep.resyncs(), 0);

        SteppedHost unwatched(bundledWorld("keep"));
        unwatched.run(static_cast<int>(tick));
        QCOMPARE(unwatched.game().state().checksum(), host.game().state().checksum());
    }

    void aFollowerCannotForeseeARoll()
    {
        const SharedWorld world =
            shared(arena({"@M"}, "behaviour = 'idle'\nhealth = 170", "[rules]\nrounds = 63"));
        LoggedGame hosted(world, std::nullopt);
        const EntityId ann = hosted.apply(input::Join{"ann"}).player;
        hosted.finishBeat();
        Game follower(hosted.game().state());
        follower.apply(input::Move{ann, Direction::Right});
        hosted.apply(input::Move{ann, Direction::Right});
        QVERIFY(follower.takeEvents().back().result != hosted.finishBeat().second.back().result);
    }

    void theTapAndTheSpectatorsCountWhatTheClientCounted()
    {
        SteppedHost host(bundledWorld("classic"));
        host.setTapping(true);
        std::map<Flow, qint64> tapped;
        StockClient client(host.port());
        const quint16 port = client.socket.localPort();
        connect(&host, &Host::tapped, [&](const TappedBeat& beat) {
            for (const TappedFrame& frame : beat.frames) {
                for (const int bytes : cargoOf(dissect(frame.protocol, frame.flow, frame.bytes)))
                    tapped[frame.flow] += frame.peerPort == port ? bytes : 0;
            }
        });
        SpectatorClient spectator;
        ClientInfo last;
        connect(&spectator, &SpectatorClient::frameReceived, [&] {
            const auto found = std::ranges::find(spectator.view().clients, "ann", &ClientInfo::name);
            last = found != spectator.view().clients.end() ? *found : last;
        });
        spectator.open(host.address());
        QVERIFY(host.runUntil([&] { return spectator.view().world != nullptr; }));
        client.ask("\xff\1\3ann");
        client.move('u');
        client.state();
        client.socket.close();
        QVERIFY(host.runUntil([&] { return last.id != 0 && spectator.view().clients.size() == 1; }));
        QCOMPARE(last.bytesIn, client.sent);
        QCOMPARE(last.bytesOut, client.received);
        QCOMPARE(tapped[Flow::ToHost], client.sent);
        QCOMPARE(tapped[Flow::ToClient], client.received);
    }

    void aHostThreadTicksWhileItsOwnerIsBusyAndPausesAndSteps()
    {
        HostThread host;
        QVERIFY(!host.start(shared(arena({"@."}, {}, "[rules]\ntick_rate = 200")), {}));
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, host.listeners().front().port);
        for (int tick = 0; tick < 5;) {
            socket.write("\3");
            QVERIFY(socket.waitForReadyRead());
            tick = static_cast<uint8_t>(socket.readAll().at(2));
        }
        SpectatorClient spectator;
        spectator.open({"127.0.0.1", host.listeners().front().port});
        host.setPaused(true);
        QVERIFY(waitUntil([&] { return spectator.view().paused; }));
        const Tick pausedAt = spectator.view().tick;
        host.step();
        QVERIFY(waitUntil([&] { return spectator.view().tick != pausedAt; }));
        QCOMPARE(spectator.view().tick, pausedAt + 1);
        QVERIFY(spectator.view().paused);
    }
};

KZ_TEST_SUITE(StreamHostTest)
#include "stream_host_test.moc"
