#include "engine/host/room/room.h"
#include "netclient/player_client.h"
#include "netclient/spectator_client.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/suite.h"

#include <QThread>

using namespace kz;
using namespace kz::test;

class RoomTest : public QObject {
    Q_OBJECT

private slots:
    void stepsArePacedAndIgnoredWhilePaused()
    {
        Room room("r", shared(arena({"@........"}, {}, "[rules]\nsteps_per_second = 1")), 1);
        const SharedSeat ann = room.join("ann", {}, 0, 0);
        const auto x = [&] { return room.game().entity(ann->player.value()).cell.x; };
        const action::Step right{Direction::Right};
        int steps = 0;
        while (steps < 8 && room.act(*ann, right) == ActResult::Done)
            ++steps;
        QCOMPARE(room.act(*ann, right), ActResult::TooSoon);
        QCOMPARE(x(), steps);

        beat(room, room.game().world().rules.tickRate);
        room.setPaused(true);
        QCOMPARE(room.act(*ann, right), ActResult::Ignored);
        QCOMPARE(x(), steps);
        room.setPaused(false);
        QCOMPARE(room.act(*ann, right), ActResult::Done);
        QCOMPARE(x(), steps + 1);
    }

    void aFullRoomRefusesOrQueuesInOrder()
    {
        Room room("r", shared(arena({"@.."})), 1);
        room.setPlayerCap(1);
        const SharedSeat ann = room.join("ann", {}, 0, 0);
        QVERIFY(!room.join("refused", {}, 0, 0));
        const SharedSeat bob = room.join("bob", {.waitsForPlace = true}, 0, 0);
        const SharedSeat cat = room.join("cat", {.waitsForPlace = true}, 0, 0);
        QCOMPARE(room.act(*bob, action::Step{Direction::Right}), ActResult::Ignored);
        room.leave(*ann);
        QCOMPARE(room.act(*ann, action::Stay{}), ActResult::Ignored);
        beat(room, 1);
        QVERIFY(!ann->player && bob->player && !cat->player);
        // Bob may have her old id.
        room.leave(*ann);
        QCOMPARE(room.game().board().playerCount(), 1);
    }

    void theDeadRespawnWhenTheyAskOrTheirTermsSaySo()
    {
        for (const bool automatic : {false, true}) {
            const QByteArray giant = "behaviour = 'idle'\nhealth = 9999";
            Room room("r", shared(arena({"@M"}, giant, "[rules]\nrounds = 63\nsteps_per_second = 0")), 1);
            const SharedSeat ann = room.join("ann", {.autoRespawns = automatic}, 0, 0);
            const auto alive = [&] { return room.game().entity(ann->player.value()).alive; };
            QCOMPARE(room.act(*ann, action::Respawn{}), ActResult::Ignored);
            QCOMPARE(room.act(*ann, action::Step{Direction::Right}), ActResult::Fought);
            QVERIFY(!alive() && !ann->lastFight.won);
            beat(room, 1);
            QCOMPARE(alive(), automatic);
            room.act(*ann, action::Respawn{});
            QVERIFY(alive());
        }
    }

    void aSilentSeatIsGivenUpWithItsToken()
    {
        Room room("r", shared(arena({"@.."})), 1);
        const SharedSeat ann = room.join("ann", {.resumable = true, .silenceLimitMs = 100}, 0, 0);
        const SharedSeat bob = room.join("bob", {}, 0, 0);
        QVERIFY(!room.seats().withToken(bob->token));
        room.tendSeats(100);
        QCOMPARE(room.seats().withToken(ann->token), ann);
        room.tendSeats(101);
        QVERIFY(ann->hasLeft && !room.seats().withToken(ann->token) && bob->player);
        QCOMPARE(room.game().board().playerCount(), 1);
    }

    void aCrowdsUpdatesAreMadeOnSeveralThreads()
    {
        if (QThread::idealThreadCount() < 2)
            QSKIP("This machine has one core");
        constexpr int crowd = 120;
        World world = bundledWorld("wilds");
        world.rules.maxPlayers = crowd;
        SteppedHost host(world);
        std::vector<std::unique_ptr<PlayerClient>> players;
        for (int index = 0; index < crowd; ++index)
            players.emplace_back(std::make_unique<PlayerClient>())
                ->open(host.address(), QString::number(index));
        KZ_EVENTUALLY(std::ranges::all_of(players, &PlayerClient::isJoined));

        Random random(1);
        const auto isServed = [](const auto& player) { return player->traffic().updates >= 20; };
        const auto playABeat = [&] {
            host.run(1);
            for (const auto& player : players)
                player->predictedCell() ? player->step(allDirections[random.below(4)]) : player->respawn();
            return host.workDoneByHelpers() > size_t{crowd} && std::ranges::all_of(players, isServed);
        };
        QVERIFY(waitUntil(playABeat));
        QCOMPARE(host.players(), crowd);
    }

private:
    static void beat(Room& room, int count)
    {
        for (; count > 0; --count) {
            room.advance();
            room.publish({});
            room.tendSeats(0);
        }
    }
};

KZ_TEST_SUITE(RoomTest)
#include "room_test.moc"
