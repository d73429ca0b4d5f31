#include "engine/host/room/fair_play.h"
#include "engine/host/room/room.h"
#include "engine/wire/names.h"
#include "netclient/player_client.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace kz;
using namespace kz::test;

class FairPlayTest : public QObject {
    Q_OBJECT

private slots:
    void theWoundedComeBackToTheSameBody()
    {
        SteppedHost host(worldFrom(embers));
        std::optional<StockClient> ann(host.port());
        ann->join("ann");
        const int health = ann->move('r').health;
        QVERIFY(health > 0 && health < 100);
        ann.reset();
        KZ_EVENTUALLY(host.guests().empty());
        QCOMPARE(host.players(), 1);

        ann.emplace(host.port());
        const StockClient::Reply back = ann->join("ann");
        QCOMPARE(std::tuple(back.x, back.health, host.players()), std::tuple(1, health, 1));
        QVERIFY(host.kick(host.guests().front().info.id));
        QCOMPARE(host.players(), 0);
    }

    void anAbandonedBodyGoesInTimeOrForANewcomer()
    {
        Room room("r", shared(worldFrom(embers)), 1);
        const auto leaveWounded = [&] {
            const SharedSeat ann = room.join("ann", {}, 1, 0);
            room.act(*ann, action::Step{Direction::Right});
            room.leave(*ann);
            return ann->hasLeft && room.game().board().playerCount() == 1;
        };
        QVERIFY(leaveWounded());
        play(room, 9);
        QCOMPARE(room.game().board().playerCount(), 1);
        play(room, 2);
        QVERIFY(room.seats().all().empty() && room.game().board().playerCount() == 0);
        room.setPlayerCap(1);
        QVERIFY(leaveWounded());
        QVERIFY(room.join("bob", {}, 2, 0));
    }

    void leavingDoesNotDodgeAHunter()
    {
        Room room("r", shared(arena({"@...M"}, "behaviour = 'hunt'\n" + mighty + still)), 1);
        const SharedSeat ann = room.join("ann", {}, 1, 0);
        for (int beats = 0; beats < 100 && !room.game().entity(0).target; ++beats)
            beat(room);
        room.leave(*ann);
        play(room, 9);
        QCOMPARE(room.takeBouts().at(0).loser, "ann");
        QCOMPARE(room.game().board().playerCount(), 0);
    }

    void leavingDodgesNoPlayerButIsPromptAmongTheIdle()
    {
        for (const bool active : {false, true}) {
            Room room("r", shared(arena({"@.."})), 1);
            const SharedSeat ann = room.join("ann", {}, 1, 0);
            const SharedSeat bob = room.join("bob", {}, 2, 0);
            if (active)
                room.act(*bob, action::Step{Direction::Up});
            room.leave(*ann);
            QCOMPARE(room.game().board().playerCount(), active ? 2 : 1);
            play(room, 3);
            QCOMPARE(room.game().board().playerCount(), 1);
        }
    }

    void aNewcomerTakesTheLongestIdleSeat()
    {
        Room room("r", shared(arena({"@........"})), 1);
        room.setPlayerCap(2);
        const SharedSeat ann = room.join("ann", {}, 1, 0);
        const SharedSeat bob = room.join("bob", {}, 2, 0);
        play(room, 1);
        room.act(*ann, action::Step{Direction::Up});
        play(room, 28);
        room.act(*bob, action::Stay{});
        room.setPaused(true);
        play(room, 5);
        QVERIFY(!room.join("early", {}, 3, 0));
        room.setPaused(false);
        play(room, 5);
        QVERIFY(!room.join("bot", {.isBot = true}, 3, 0));
        QVERIFY(room.join("cat", {}, 3, 0));
        QVERIFY(bob->wasDisplaced && ann->player);
    }

    void waitingForAMatchIsNotIdleness()
    {
        World world = worldFrom(embers);
        world.match = {.countdownMs = 40'000};
        world.match->seconds = 600;
        Room room("r", shared(world), 1);
        room.setPlayerCap(2);
        room.join("ann", {}, 1, 0);
        room.join("bob", {}, 2, 0);
        play(room, 35);
        QVERIFY(room.game().state().match.isFrozen());
        QVERIFY(!room.join("cat", {}, 3, 0));
    }

    void theDisplacedAreToldAndDoNotDisplaceUnasked()
    {
        SteppedHost host(arena({"@........"}, {}, "[rules]\ntick_rate = 1\nmax_players = 1"));
        StockClient ann(host.port());
        ann.join("ann");
        host.run(31);
        PlayerClient bob;
        const QSignalSpy told(&bob, &PlayerClient::lost);
        bob.open(host.address(), "bob");
        KZ_EVENTUALLY(bob.isJoined());
        QCOMPARE(ann.state().message, "Idle in a full game: move to play again");
        QCOMPARE(ann.move('u').health, 0);
        // Each update is answered, so that the seat is idle but not silent.
        while (told.empty() && host.game().state().tick < 70) {
            const qint64 before = host.guests().back().info.bytesIn;
            host.run(1);
            KZ_EVENTUALLY(host.guests().back().info.bytesIn > before);
        }
        QVERIFY(told.value(0).value(0).toString().endsWith("Idle in a full game"));
        QCOMPARE(ann.move('u').health, 100);
    }

    void aNamePassesForNobodyElse_data()
    {
        QTest::addColumn<QString>("asked");
        QTest::addColumn<QString>("shown");
        QTest::newRow("another") << "anna"
                                 << "anna";
        QTest::newRow("the same") << "ann"
                                  << "ann-2";
        QTest::newRow("case") << "ANN"
                              << "ANN-2";
        QTest::newRow("zero width") << "a\u200bnn\u3164"
                                    << "ann-2";
        QTest::newRow("Cyrillic") << "\u0430nn"
                                  << "\u0430nn-2";
        QTest::newRow("wide") << "\uff41nn"
                              << "\uff41nn-2";
        QTest::newRow("nothing to see") << "\u2800\ufeff"
                                        << "Player";
        QTest::newRow("a mob") << "Mob"
                               << "Mob(player)";
        QTest::newRow("one of several") << "M0b 12"
                                        << "M0b 12(player)";
        QTest::newRow("only like a mob") << "Moby"
                                         << "Moby";
        QTest::newRow("long") << "Mob" + QString(28, '7') << "Mob" + QString(20, '7') + "(player)";
    }

    void aNamePassesForNobodyElse()
    {
        QFETCH(const QString, asked);
        Room room("r", shared(arena({"@..M"})), 1);
        room.join("ann", {}, 1, 0);
        const SharedSeat other = room.join(playerName(asked.toUtf8()), {}, 2, 0);
        QTEST(room.game().entity(other->player.value()).name, "shown");
    }

    void aPersonPassesForNoBot()
    {
        Room room("r", shared(arena({"@......."})), 1);
        const auto shown = [&](const QString& name, const SeatTerms& terms) {
            return room.join(name, terms, 1, 0)->shownName;
        };
        QCOMPARE(shown("Bot1", {.isPerson = true}), "Bot1(player)");
        QCOMPARE(shown("B0t 2-2", {.isPerson = true}), "B0t 2-2(player)");
        QCOMPARE(shown("Botham", {.isPerson = true}), "Botham");
        QCOMPARE(shown("Bot3", {}), "Bot3");
        QCOMPARE(shown("Bot1", {.isBot = true}), "Bot1");
        QCOMPARE(shown("Bot2", {}), "Bot2(player)");
    }

    void aNamePassesForNoPartOfALogLine()
    {
        const auto joining = [](const QString& name) { return Event{.subject = {.name = name}}.describe(); };
        QCOMPARE(joining("Юля-2"), "Юля-2 joined");
        QCOMPARE(joining("a defeats b 2-1"), "\"a defeats b 2-1\" joined");
        QCOMPARE(joining("Warning:"), "\"Warning:\" joined");
        QCOMPARE(joining("a\" left \"b"), "\"a' left 'b\" joined");
    }

private:
    static constexpr const char* embers = "[[tile]]\nname = 'Embers'\nmark = 'e'\ndamage = 5\n"
                                          "[[level]]\nname = 'One'\nmap = '.e..'\n"
                                          "[[level.spawn]]\nwhat = 'player'\narea = [0, 0, 1, 1]\n";

    static void beat(Room& room)
    {
        room.advance();
        room.publish({});
        room.tendSeats(0);
    }

    static void play(Room& room, int seconds)
    {
        for (int beats = seconds * room.game().world().rules.tickRate; beats > 0; --beats)
            beat(room);
    }
};

KZ_TEST_SUITE(FairPlayTest)
#include "fair_play_test.moc"
