#include "engine/host/room/room_clock.h"
#include "engine/host/room/rooms.h"
#include "engine/sim/standings.h"
#include "netclient/player_client.h"
#include "netclient/room_list.h"
#include "netclient/spectator_client.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace {

/// Its matches last a second, and so do their results.
SharedWorld briefGame(const QString& name, const QByteArray& more = {})
{
    World world = arena({"@......", "......."}, {},
                        "[match]\nseconds = 1\ncountdown_ms = 200\nresults_ms = 1000\n" + more);
    world.name = name;
    return shared(world);
}

constexpr const char* redAndBlue = "[[team]]\nname = \"Red\"\n[[team]]\nname = \"Blue\"\n";

} // namespace

class RoomsTest : public QObject {
    Q_OBJECT

private slots:
    void addressesMayNameARoom()
    {
        QCOMPARE(parseAddress("club.example:7000/Flags-2"), (Address{"club.example", 7000, "Flags-2"}));
        QCOMPARE(parseAddress("[::1]/a")->text(), "[::1]:6809/a");
        QCOMPARE(parseAddress("club.example/")->room, "");
        QVERIFY(!parseAddress("club.example/a/b") && !parseAddress("club.example/seventeen-letters"));
    }

    void eachRoomHasItsOwnGameClockAndCensus()
    {
        Host host({{"hall", {shared(arena({"@.."}))}},
                   {"side", {shared(arena({"@...."}, {}, "[rules]\ntick_rate = 50"))}}},
                  {});
        QVERIFY(!host.start());
        const Room& side = host.rooms().find("side")->room;
        const auto letFirstRoomRun = [&] {
            return waitUntil(
                [&, until = host.game().state().tick + 3] { return host.game().state().tick >= until; });
        };
        QVERIFY(letFirstRoomRun());
        QCOMPARE(side.game().state().tick, Tick{0});
        {
            StockClient ann(host.port());
            ann.join("ann");
            PlayerClient bob;
            bob.open({"127.0.0.1", host.port(), "SIDE"}, "bob");
            KZ_EVENTUALLY(bob.predictedCell());
            QCOMPARE(host.guests().at(0).room, "hall");
            QCOMPARE(host.guests().at(1).room, "side");
            SpectatorClient watcher;
            watcher.open({"127.0.0.1", host.port(), "side"});
            KZ_EVENTUALLY(watcher.view().world != nullptr);
            QCOMPARE(*watcher.view().world, side.game().world());
            QCOMPARE(watcher.view().clients.size(), 2U);

            host.setPaused(true);
            const Tick pausedAt = host.game().state().tick;
            KZ_EVENTUALLY(watcher.view().tick > pausedAt + 5 && bob.step(Direction::Right));
            KZ_EVENTUALLY(side.game().entity(0).cell.x > 0);
            QCOMPARE(host.game().state().tick, pausedAt);
            host.setPaused(false);
        }
        KZ_EVENTUALLY(host.guests().empty() && side.seats().all().empty());
        QVERIFY(letFirstRoomRun());
        const Tick asleepAt = side.game().state().tick;
        QVERIFY(letFirstRoomRun());
        QCOMPARE(side.game().state().tick, asleepAt);
    }

    void aHeavyRoomDoesNotSetTheOthersPace()
    {
        constexpr qint64 periodNs = 10'000'000;
        int heavyBeats = 0;
        int lightBeats = 0;
        const auto labour = [&] {
            for (const QDeadlineTimer end(60); !end.hasExpired();) {
            }
            ++heavyBeats;
            return periodNs;
        };
        RoomClock heavy(labour, [](const Pace&) {});
        RoomClock light([&] { return ++lightBeats, periodNs; }, [](const Pace&) {});
        heavy.start();
        light.start();
        KZ_EVENTUALLY(heavyBeats >= 10);
        QVERIFY(lightBeats > 3 * heavyBeats);
    }

    void roomsAreListedAndAWrongNameIsRefused()
    {
        SteppedHost host({{"hall", {briefGame("Зал")}}, {"side", {briefGame("Side")}}},
                         {.house = {.fill = 2}});
        RoomList list;
        list.open(host.address());
        QVERIFY(host.runUntil([&] { return list.rooms().size() == 2; }));
        QCOMPARE(QString::fromUtf8(list.rooms()[0].world), "Зал");
        QCOMPARE(list.rooms()[1].name, "side");
        QCOMPARE(list.rooms()[1].players, 2);
        QCOMPARE(list.rooms()[1].bots, 2);
        QCOMPARE(host.rooms().find("side")->room.game().state().tick, Tick{0});

        PlayerClient lost;
        QSignalSpy refused(&lost, &PlayerClient::lost);
        lost.open(host.address("attic"), "ann");
        QVERIFY(host.runUntil([&] { return !refused.isEmpty(); }));
        QVERIFY(refused[0][0].toString().endsWith("/attic says: There is no such room"));
    }

    void worldsTakeTurnsAndAFollowerKeepsUp()
    {
        SteppedHost host({{"hall", {briefGame("One"), briefGame("Two", redAndBlue)}}},
                         {.house = {.fill = 4}});
        SpectatorClient follower;
        follower.open(host.address(), SpectatorClient::Mode::Lockstep);
        QVERIFY(host.runUntil([&] { return follower.view().world != nullptr; }));
        QStringList countdowns;
        for (int seen = host.game().state().match.number; countdowns.size() < 3; host.run(1)) {
            QVERIFY(host.game().state().tick < 1000);
            if (std::exchange(seen, host.game().state().match.number) == seen)
                continue;
            countdowns << host.game().world().name;
            for (const Side& side : standingsOf(host.game().board()))
                QCOMPARE(side.members, side.team ? 2 : 1);
        }
        QVERIFY(countdowns[0] != countdowns[1] && countdowns[0] == countdowns[2]);
        KZ_EVENTUALLY(follower.view().tick == host.game().state().tick);
        QCOMPARE(follower.resyncs(), 0);
    }

    void botsMakeUpTheNumbersAndGiveWay()
    {
        SteppedHost host(*briefGame("One", redAndBlue + QByteArray("[rules]\nmax_players = 4")),
                         {.house = {.fill = 4}});
        Room& room = host.firstRoom();
        const auto bots = [&] { return host.rooms().summaries()[0].bots; };
        host.run(10);
        QCOMPARE(host.game().state().match.phase, Phase::Playing);
        std::vector<SharedSeat> people;
        for (int count = 1; count <= 4; ++count) {
            people.push_back(room.join(QString("person%1").arg(count), {}, 0, 0));
            host.run(1);
            QCOMPARE(host.game().state().match.phase, Phase::Countdown);
            QCOMPARE(bots(), 4 - count);
            QCOMPARE(standingsOf(host.game().board())[0].members, 2);
        }
        QVERIFY(!room.join("late", {}, 0, 0));
        room.leave(*people[0]);
        host.run(1);
        QCOMPARE(bots(), 1);
    }

    void fillingBotsPlay_data()
    {
        QTest::addColumn<QString>("world");
        QTest::newRow("format 1") << "classic";
        QTest::newRow("format 2") << "arena";
    }

    void fillingBotsPlay()
    {
        QFETCH(QString, world);
        SteppedHost host(bundledWorld(world), {.house = {.fill = 8}});
        const auto hasKilled = [&](EntityId id) { return host.game().entity(id).score.kills > 0; };
        while (std::ranges::none_of(host.game().board().playerIds(), hasKilled)) {
            QVERIFY(host.game().state().tick < 2000);
            host.run(1);
        }
    }

    void theHostStartsEndsAndRestartsAMatch()
    {
        SteppedHost host(*briefGame("One", "min_players = 3"));
        Room& room = host.firstRoom();
        const MatchState& match = host.game().state().match;
        const SharedSeat ann = room.join("ann", {}, 0, 0);
        host.run(10);
        QCOMPARE(match.phase, Phase::Waiting);
        room.referee(input::Referee::Start);
        host.run(10);
        QCOMPARE(match.phase, Phase::Playing);
        room.referee(input::Referee::End);
        host.run(1);
        QCOMPARE(match.phase, Phase::Results);
        QCOMPARE(match.winner, "ann");
        room.referee(input::Referee::Restart);
        host.run(1);
        QCOMPARE(match.phase, Phase::Waiting);
    }

    void teamsStayAsTheHostMadeThem()
    {
        SteppedHost host(*briefGame("One", redAndBlue));
        Room& room = host.firstRoom();
        const SharedSeat ann = room.join("ann", {}, 0, 0);
        const SharedSeat bob = room.join("bob", {}, 0, 0);
        const auto teamAfterRestart = [&] {
            room.referee(input::Referee::Restart);
            host.run(10);
            return host.game().entity(*bob->player).team;
        };
        QCOMPARE(teamAfterRestart(), 1);
        room.transfer(*bob->player, 0);
        QCOMPARE(teamAfterRestart(), 0);
        room.referee(input::Referee::EvenOutTeams);
        QCOMPARE(teamAfterRestart(), 1);
    }
};

KZ_TEST_SUITE(RoomsTest)
#include "rooms_test.moc"
