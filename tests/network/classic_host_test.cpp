#include "tests/network/support/stepped_host.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QSignalSpy>

using namespace kz;
using namespace kz::test;

namespace {

const QByteArray idle = "behaviour = 'idle'\n";
const QByteArray killer = "behaviour = 'hunt'\n" + mighty + still;

QByteArray hex(const char* digits)
{
    return QByteArray::fromHex(digits);
}

} // namespace

class ClassicHostTest : public QObject {
    Q_OBJECT

private slots:
    void repliesAreTheOriginalsByteForByte()
    {
        SteppedHost host(arena({".@M"}, idle + feeble));
        RawClient client(host.port());
        client.send("\4\0051.3.0\1\3ann");
        const QByteArray joined = client.read(41);
        QVERIFY(QRegularExpression("^player_[0-9]{13}_[0-9a-z]{9}$").match(joined.mid(2, 30)).hasMatch());
        QCOMPARE(joined.left(2) + joined.mid(32), hex("01 1e 01 00 64 05") + "1.2.0");
        host.run(258);
        client.send("\2u\3");
        QCOMPARE(client.read(7 + 11), hex("02 01 00 64 00 00 00  03 02 02 01 00 4d 01 00 45 02 00"));
        client.send("\2r");
        QCOMPARE(client.read(6 + 16 + 5), hex("02 01 00 64 01 10") + "ann defeats Mob!\x1bmob_");
    }

    void theGamePortServesBothDialectsWhenAsked()
    {
        SteppedHost host(arena({"@..."}), HostOptions{.oldClients = true});
        const QSignalSpy notes(&host, &Host::noted);
        StockClient old(host.port());
        old.speaksLong = false;
        old.join("ann");
        for (int x = 1; x <= 3; ++x) {
            QCOMPARE(old.move('r').x, x);
            QCOMPARE(old.state().kinds, "M");
        }
        StockClient current(host.port());
        current.join("bob");
        current.send("\2u");
        QCOMPARE(current.read(6), hex("02 00 00 64 00 00"));
        host.run(2 * host.game().world().rules.tickRate);
        QCOMPARE(current.read(1), hex("00"));
        QCOMPARE(current.move('r').x, 1);
        QCOMPARE(current.state().kinds, "MP");

        StockClient polite(host.port());
        polite.send("\4\0051.3.0");
        polite.join("cat");
        QCOMPARE(polite.move('u').type, 2);
        QCOMPARE(notes.size(), 1);
        QVERIFY(notes[0][0].toString().contains("1.2 client"));
    }

    void theLogSaysOnceHowToServeAnOldClient()
    {
        SteppedHost host(arena({"@..."}));
        const QSignalSpy notes(&host, &Host::noted);
        for (const char* name : {"ann", "bob"}) {
            StockClient client(host.port());
            client.join(name);
            client.move('r');
            host.run(1);
        }
        QCOMPARE(notes.size(), 1);
        QVERIFY(notes[0][0].toString().contains("--old-clients"));
    }

    void theShortPortKeepsToSixteenBytesAndSendsNoLoser()
    {
        SteppedHost host(arena({"@M"}, idle + feeble));
        StockClient client(host.port("short"));
        client.speaksLong = false;
        client.join("Bartholomew");
        QCOMPARE(client.move('r').message, "Bar defeats Mob!");
        QCOMPARE(client.state().message, "Bartholomew killed Mob");
        QCOMPARE(client.join("").health, 100);
    }

    void theArticlesKeysChooseItsDialectForGood()
    {
        SteppedHost host(arena({"...", ".@M", "..."}, idle + feeble));
        StockClient article(host.port());
        article.speaksLong = false;
        article.join("andrew");
        article.send("\2w\2a\2s\2d\2u");
        QCOMPARE(article.read(30), hex("020100640000 020000640000 020001640000 020101640000 020101640000"));
        QCOMPARE(article.move('d').message, "andrew defeats Mob!");

        StockClient stock(host.port());
        article.socket.close();
        QVERIFY(waitUntil([&] { return host.players() == 0; }));
        stock.join("ann");
        QCOMPARE(stock.move('u').y, 0);
        QCOMPARE(stock.move('s').y, 0);
        QCOMPARE(stock.move('d').y, 1);
    }

    void readingNeverAdvancesTheWorldAndEveryMoveIsAnswered()
    {
        SteppedHost host(bundledWorld("classic"));
        StockClient client(host.port());
        const uint32_t checksum = host.game().state().checksum();
        QCOMPARE(client.state().kinds, "HEE");
        QCOMPARE(client.ask("\xff\x7f\2u").type, 2);
        QCOMPARE(client.state().tick, 0);
        QCOMPARE(host.game().state().checksum(), checksum);
    }

    void theTickWraps()
    {
        SteppedHost host(arena({"@."}));
        for (int beat = 0; beat < 65'539; ++beat)
            host.beat();
        QCOMPARE(StockClient(host.port()).state().tick, 3);
    }

    void aLongClientLearnsOfItsDeathFromItsNextMove()
    {
        SteppedHost host(arena({"@M"}, killer));
        StockClient client(host.port());
        const QByteArray id = client.join("ann").id;
        host.run(10);
        QCOMPARE(client.state().kinds, "H");
        for (int move = 0; move < 2; ++move) {
            const auto told = client.move('l');
            QVERIFY(told.fought);
            QCOMPARE(told.id, id);
            QCOMPARE(told.health, 0);
            QCOMPARE(told.message, "Mob defeats ann!");
        }
        QCOMPARE(client.join("ann").id, id);
        QVERIFY(!client.move('l').fought);
        QCOMPARE(client.state().message, "ann has rejoined the game!");
        QCOMPARE(host.game().entity(1).score.deaths, 1);
    }

    void aShortClientRespawnsByItself()
    {
        SteppedHost host(arena({"@M"}, killer));
        StockClient client(host.port("short"));
        client.speaksLong = false;
        client.join("ann");
        QCOMPARE(client.move('r').health, 0);
        QCOMPARE(client.state().kinds, "MH");
        host.run(7);
        QCOMPARE(host.game().entity(1).score.deaths, 2);
        const auto told = client.move('l');
        QVERIFY(told.fought && told.health == 100);
    }

    void aSecondJoinReplacesTheBodyAndNamesMayBeShared()
    {
        SteppedHost host(bundledWorld("classic"));
        StockClient first(host.port());
        StockClient second(host.port());
        first.join("bob");
        const QByteArray id = first.join("ann").id;
        QCOMPARE(host.players(), 1);
        QVERIFY(second.join("ann").id != id);
        QCOMPARE(host.players(), 2);
        first.socket.close();
        QVERIFY(waitUntil([&] { return host.players() == 1; }));
        QCOMPARE(second.state().kinds.left(1), "M");
    }

    void aJoinWhileAliveAnswersWithThePresentBody()
    {
        SteppedHost host(arena({"@...."}));
        StockClient client(host.port());
        client.join("ann");
        client.move('r');
        client.move('r');
        const Entity before = host.game().entity(0);
        QCOMPARE(before.cell, (Cell{2, 0}));
        client.join("ann");
        QVERIFY(host.game().entity(0) == before);
    }

    void noNameOverrunsAMessage()
    {
        SteppedHost host(arena({"@M"}, idle + feeble));
        StockClient client(host.port());
        client.join(QByteArray(31, '\xe1'));
        QCOMPARE(client.state().message, QByteArray(22, 'a') + " joined the game!");
        QCOMPARE(client.move('r').message, QByteArray(26, 'a') + " defeats Mob!");
        client.send('\1' + QByteArray(33, ' '));
        QCOMPARE(client.read(1), "");
    }

    void stateListsTheAskerThenHuntersThenTheNearest()
    {
        World world = arena({"@" + QByteArray(39, '.')}, idle);
        world.levels[0].terrain = TerrainGrid(40, 20);
        world.levels[0].spawns.push_back({"Mob", {}, 400});
        world.mobs.push_back({.name = "Hunter", .behaviour = Behaviour::Hunt});
        world.levels[0].spawns.push_back({"Hunter", Area{39, 19, 1, 1}});
        SteppedHost host(world);
        StockClient client(host.port());
        client.join("ann");
        const auto all = client.state();
        QCOMPARE(all.kinds, "MH" + QByteArray(253, 'E'));
        QVERIFY(std::ranges::is_sorted(all.cells.mid(2), {}, &QPoint::manhattanLength));
        host.setClassicTenOnly(true);
        QCOMPARE(client.state().cells, all.cells.first(11));
    }

    void aLargerLevelIsSeenRoomByRoom()
    {
        SteppedHost host(arena({"M" + QByteArray(38, '.') + "@....M"}, idle));
        StockClient client(host.port());
        QCOMPARE(client.join("ann").x, 39);
        QCOMPARE(client.state().cells, (QList<QPoint>{{39, 0}, {0, 0}}));
        QCOMPARE(client.move('r').x, 0);
        QCOMPARE(client.state().cells, (QList<QPoint>{{0, 0}, {4, 0}}));
    }

    void classicHasASpeedLimitAndOriginalHasNone()
    {
        QCOMPARE(bundledWorld("classic").rules.stepsPerSecond, 10);
        QCOMPARE(bundledWorld("original").rules.stepsPerSecond, 0);
    }

    void anEarlyStepWaitsItsTurnAndAPausedOneGoesNowhere()
    {
        SteppedHost host(arena({"@........."}, {}, "[rules]\nsteps_per_second = 5"));
        StockClient client(host.port());
        client.join("ann");
        QCOMPARE(client.ask("\2r\2r\2r").x, 1);
        host.run(7);
        QCOMPARE(host.game().entity(0).cell.x, 2);
        host.run(1);
        QCOMPARE(client.reply().x, 2);
        QCOMPARE(client.reply().x, 3);
        host.setPaused(true);
        QCOMPARE(client.move('r').x, 3);
    }

    void requestsPastTheRateAreSlowedNotDropped()
    {
        SteppedHost host(arena({"@."}), 20);
        StockClient client(host.port());
        client.send(QByteArray(30, '\3'));
        for (int request = 0; request < 20; ++request)
            QCOMPARE(client.reply().tick, 0);
        host.run(10);
        for (int tick = 1; tick <= 10; ++tick)
            QCOMPARE(client.reply().tick, tick);
    }

    void aFullGameSaysSoAndThenLetsIn()
    {
        SteppedHost host(arena({"@."}, {}, "[rules]\nmax_players = 1"));
        StockClient first(host.port());
        StockClient second(host.port());
        first.join("ann");
        QVERIFY(second.join("bob").isWellFormed());
        QVERIFY(second.state().message.contains("full"));
        first.socket.close();
        QVERIFY(host.runUntil([&] { return second.state().kinds == "M"; }));
    }

    void aBusyPortIsNamed()
    {
        const SteppedHost first(arena({"@."}));
        Host second(shared(arena({"@."})), {.gamePort = 0, .shortPort = first.port()});
        const auto error = second.start();
        QVERIFY(error && error->inUse && error->kind == "short");
        QVERIFY(error->message.contains(QString::number(first.port())));
        QVERIFY(second.listeners().empty());
    }

    void capturesAreAnsweredHoweverTheyAreSplit_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("listener");
        QTest::newRow("ours") << fixturePath("classic-session.txt") << "game";
        QTest::newRow("1.3.0") << samplePath("captures/capture-1.3.txt") << "game";
        QTest::newRow("1.2.0") << samplePath("captures/capture-1.2.txt") << "short";
    }

    void capturesAreAnsweredHoweverTheyAreSplit()
    {
        QFETCH(QString, path);
        QFETCH(QString, listener);
        if (path.isEmpty())
            QSKIP("The captures of the original clients are not beside the checkout");
        const QByteArrayList requests = requestsInCapture(readAll(path));
        QVERIFY(requests.size() > 20);
        const QByteArray all = requests.join();
        SteppedHost host(bundledWorld("original"));
        for (qsizetype cut = 0; cut < all.size(); ++cut) {
            StockClient client(host.port(listener));
            client.speaksLong = listener == "game";
            client.send(all.first(cut));
            host.run(2);
            client.send(all.sliced(cut));
            for (const QByteArray& request : requests) {
                const auto reply = client.reply();
                QCOMPARE(reply.type, request.front());
                QVERIFY(reply.isWellFormed());
            }
        }
    }
};

KZ_TEST_SUITE(ClassicHostTest)
#include "classic_host_test.moc"
