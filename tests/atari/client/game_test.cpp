#include "engine/world/art/atari_art.h"
#include "tests/atari/support/atari_at_host.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::atari;
using namespace kz::test;

namespace {

/// She starts between a Rabbit that cannot win and a Statue that cannot lose, above a portal to a wide level.
SharedWorld smallWorld()
{
    return shared(worldFrom(R"(
        [rules]
        steps_per_second = 10
        [[mob]]
        name = "Rabbit"
        glyph = "rabbit"
        behaviour = "idle"
        bonus = -1000
        [[mob]]
        name = "Statue"
        behaviour = "idle"
        bonus = 100000
        [[level]]
        name = "Yard"
        map = '''
        ########
        #.~%_..#
        #......#
        #......#
        ########
        '''
        [[level.spawn]]
        what = "player"
        area = [3, 2, 1, 1]
        [[level.spawn]]
        what = "Rabbit"
        area = [1, 2, 1, 1]
        respawn_ms = 600000
        [[level.spawn]]
        what = "Statue"
        area = [5, 2, 1, 1]
        [[level.portal]]
        at = [3, 3]
        to = "Road"
        arrive = [38, 0]
        [[level]]
        name = "Road"
        map = '''
        ..........................................%%#
        ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#
        '''
    )"));
}

bool streams()
{
    QFETCH_GLOBAL(bool, hasNetStream);
    return hasNetStream;
}

Settings transport(Video video = Video::Ntsc)
{
    return {video, streams() ? Firmware::V16 : Firmware::V15};
}

QPoint placeOf(const Entity* entity)
{
    return entity ? QPoint(entity->cell.x, entity->cell.y) : QPoint(-2, -2);
}

/// Whether the screen shows exactly the terrain and the living of that part of the first level.
bool showsTheGame(AtariAtHost& both)
{
    const Game& game = both.host().game();
    const QStringList field = both.atari().field();
    const QPoint corner = both.corner();
    const TerrainGrid& terrain = game.world().levels[0].terrain;
    for (int y = 0; y < field.size(); ++y) {
        for (int x = 0; x < field[y].size(); ++x) {
            const Cell cell{corner.x() + x, corner.y() + y};
            const QChar shown = field[y][x];
            const bool isFigure = shown == '@' || (shown.isLetter() && shown != 'O');
            if (!terrain.contains(cell) || isFigure != game.board().occupant(0, cell).has_value())
                return false;
            if (!isFigure && shown != 'O' && shown != QString(".#~%_").at(int(terrain.at(cell))))
                return false;
        }
    }
    return field.size() >= closeViewHeight && field[0].size() >= closeViewWidth;
}

} // namespace

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("hasNetStream");
        QTest::newRow("NetStream") << true;
        QTest::newRow("N") << false;
    }

    void joinsMovesFightsDiesAndRejoins()
    {
        AtariAtHost game(smallWorld(), transport());
        AtariPlayer& atari = game.atari();
        QVERIFY2(game.joins(), atari.dump());
        QCOMPARE(atari.field(), (QStringList{"########", "#.~%_..#", "#r.@.t.#", "#..O...#", "########"}));
        QCOMPARE(atari.row(AtariPlayer::statusRow), " ann             ======== 100  KILLS 0  ");
        KZ_AWAIT(atari, atari.row(AtariPlayer::levelRow).startsWith(" Yard "));
        KZ_AWAIT_TEXT(atari, streams() ? "STREAM 20/s" : "N: 20/s");

        atari.type("awa");
        KZ_AWAIT_TEXT(atari, "KILLS 1");
        KZ_AWAIT(atari, atari.row(AtariPlayer::fightRow).contains("Rabbit"));
        QCOMPARE(atari.field()[2], "#.@..t.#");
        QCOMPARE(placeOf(game.ann()), QPoint(2, 2));

        atari.walk("rrr");
        KZ_AWAIT_TEXT(atari, "YOU DIED");
        KZ_AWAIT_TEXT(atari, "-------- 0 ");
        QVERIFY(!game.ann()->alive);
        QCOMPARE(atari.find('+'), QPoint(4, 2));

        atari.type("\t");
        // The ranking comes from a thread that keeps real time.
        KZ_EVENTUALLY(atari.runUntil(
            [&] { return atari.text().join(' ').simplified().contains("1 ann 1000 1 1 1"); }, 0.1));
        atari.type("\t ");
        KZ_AWAIT(atari, atari.field().value(2) == "#..@.t.#" && !atari.shows("YOU DIED"));
        QVERIFY(game.ann()->alive);

        atari.type("\x1b");
        KZ_AWAIT_TEXT(atari, "Join the game");
        QVERIFY(!game.ann());
        atari.type("\n\n");
        QVERIFY2(game.joins(), atari.dump());
    }

    void crossesPortalsAndScrolls()
    {
        AtariAtHost game(smallWorld(), transport(Video::Pal));
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        atari.walk("d");
        const QStringList end{".............@...%%#", "~~~~~~~~~~~~~~~~~~~#"};
        KZ_AWAIT(atari, atari.shows("Road") && atari.field() == end);
        QCOMPARE(atari.state().level, 1);
        QCOMPARE(atari.state().view, QRect(5, 0, 40, 2));
        atari.machine.setJoystick({.left = true});
        KZ_AWAIT(atari, atari.field() == (QStringList{'@' + QString(19, '.'), QString(20, '~')}));
        QCOMPARE(atari.state().view, QRect(0, 0, 40, 2));
    }

    void noticesClearThemselvesAndNeverStopPlay()
    {
        AtariAtHost game(smallWorld(), transport());
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        game.host().announce("Supper in ten minutes");
        KZ_AWAIT(atari, atari.row(AtariPlayer::noticeRow).contains("Host: Supper in ten minutes"));
        atari.walk("u");
        KZ_AWAIT(atari, placeOf(game.ann()) == QPoint(3, 1));
        KZ_AWAIT(atari, atari.row(AtariPlayer::noticeRow).trimmed().isEmpty());

        game.host().setPaused(true);
        KZ_AWAIT_TEXT(atari, "paused");
        atari.walk("r");
        atari.runSeconds(3);
        QVERIFY(atari.shows("paused"));
        game.host().setPaused(false);
        KZ_AWAIT(atari, !atari.shows("paused"));
        atari.runSeconds(0.5);
        QCOMPARE(atari.find('@'), QPoint(3, 1));
    }

    void drawsTheKeep()
    {
        for (const bool isWhole : {false, true}) {
            World world = bundledWorld("keep");
            world.atari.wholeView = isWhole;
            AtariAtHost game(shared(world), transport());
            QVERIFY(game.joins());
            game.host().setPaused(true);
            KZ_AWAIT(game.atari(), showsTheGame(game));
            QCOMPARE(game.atari().field().size(), isWhole ? 20 : 10);
        }
    }

    void keepsUpWithACrowd_data()
    {
        QTest::addColumn<bool>("isPal");
        QTest::newRow("NTSC") << false;
        QTest::newRow("PAL") << true;
    }

    void keepsUpWithACrowd()
    {
        QFETCH(bool, isPal);
        AtariAtHost game(shared(crowdedWorld(32, 3)), transport(isPal ? Video::Pal : Video::Ntsc));
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        const auto before = atari.state().updates;
        atari.machine.setJoystick({.right = true});
        atari.runSeconds(5);
        atari.machine.setJoystick({});
        QVERIFY(atari.state().view.x() > 30);
        const auto updates = atari.state().updates - before;
        QVERIFY2(updates >= (streams() ? 99 : 50), QByteArray::number(updates));
        QCOMPARE(atari.machine.counters().overruns, 0);
        QCOMPARE(atari.machine.counters().outputOverwrites, 0);
        atari.runSeconds(0.3);
        game.host().setPaused(true);
        QVERIFY2(atari.runUntil([&] { return showsTheGame(game); }, 1), atari.dump());
    }

    void showsAStepWithinTwoFramesAtAnyPing()
    {
        for (const int pingMs : {0, 900}) {
            AtariAtHost game(shared(crowdedWorld(32)), transport(), pingMs);
            QVERIFY(game.joins());
            const int worst = std::ranges::max(game.framesFromStepToScreen(28));
            QVERIFY2(worst <= 2, QByteArray::number(worst));
            KZ_AWAIT(game.atari(), placeOf(game.ann()) == QPoint(14, 0));
            game.host().setPaused(true);
            KZ_AWAIT(game.atari(), showsTheGame(game));
        }
    }

    void losesNoStepOnANoisyLine()
    {
        AtariAtHost game(shared(crowdedWorld(20)), transport());
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        const auto birth = game.ann()->birth;
        const auto before = atari.state().updates;
        atari.machine.setLineFaults({0.003, 0.003, 0.003, 0.003});
        for (int step = 0; step < 25; ++step) {
            atari.walk("r");
            atari.runSeconds(0.3);
        }
        QVERIFY(atari.machine.counters().bytesHarmed > 20);
        QVERIFY2(atari.state().updates - before > 50, QByteArray::number(atari.state().updates - before));
        atari.machine.setLineFaults({});
        KZ_AWAIT(atari, placeOf(game.ann()) == QPoint(35, 0));
        game.host().setPaused(true);
        KZ_AWAIT(atari, showsTheGame(game));
        QCOMPARE(game.ann()->birth, birth);
    }

    void comesBackAfterALongBurstOfNoise()
    {
        AtariAtHost game(shared(crowdedWorld(20)), transport());
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        // Flipping this many outgoing bits would forge SIO commands, which the machine does not model.
        atari.machine.setLineFaults({.lossToAtari = 0.2, .lossFromAtari = 0.2, .noiseToAtari = 0.2});
        atari.runSeconds(15);
        atari.machine.setLineFaults({});
        QVERIFY2(game.joins(), atari.dump());
        QCOMPARE(atari.machine.isStreaming(), streams());
        atari.walk("r");
        KZ_AWAIT(atari, placeOf(game.ann()) == QPoint(11, 0));
    }

    void joinsARestartedHostByItself()
    {
        AtariAtHost game(smallWorld(), transport());
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        for (const double secondsAway : {0.0, 9.0}) {
            atari.walk("u");
            KZ_AWAIT(atari, placeOf(game.ann()) == QPoint(3, 1));
            game.stopHost();
            atari.runSeconds(secondsAway);
            QVERIFY2(secondsAway == 0 || atari.shows("NO LINK"), atari.dump());
            game.startHost();
            KZ_AWAIT(atari, atari.find('@') == QPoint(3, 2));
            QVERIFY(game.joins());
            QCOMPARE(atari.machine.isStreaming(), streams());
        }
    }

    void keepsATypedNameAndItsBodyAcrossReset()
    {
        AtariAtHost game(smallWorld(), transport(), 0, "");
        AtariPlayer& atari = game.atari();
        KZ_AWAIT_TEXT(atari, "Join the game");
        atari.type("\nandy\n");
        QVERIFY(game.joins());
        atari.walk("u");
        KZ_AWAIT(atari, placeOf(game.ann()) == QPoint(3, 1));

        atari.machine.pressReset();
        KZ_AWAIT_TEXT(atari, "CALLING");
        QVERIFY2(game.joins(), atari.dump());
        QVERIFY2(atari.row(AtariPlayer::statusRow).startsWith(" andy "), atari.dump());
        QCOMPARE(atari.find('@'), QPoint(3, 1));

        // Another name is another player, even while andy's body waits.
        atari.machine.pressReset();
        KZ_AWAIT_TEXT(atari, "CALLING");
        atari.type("\x1b");
        KZ_AWAIT_TEXT(atari, "Join the game");
        atari.type("\n2\n");
        QVERIFY2(game.joins(), atari.dump());
        QCOMPARE(atari.find('@'), QPoint(3, 2));
    }

    void resumesItsBodyAfterUnpluggingOrReset()
    {
        AtariAtHost game(smallWorld(), transport());
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        atari.walk("u");
        KZ_AWAIT(atari, placeOf(game.ann()) == QPoint(3, 1));

        atari.machine.setPlugged(false);
        KZ_AWAIT_TEXT(atari, "Link lost");
        atari.machine.setPlugged(true);
        QVERIFY2(game.joins(), atari.dump());
        QCOMPARE(atari.find('@'), QPoint(3, 1));

        atari.machine.pressReset();
        KZ_AWAIT_TEXT(atari, "CALLING");
        QVERIFY2(game.joins(), atari.dump());
        atari.walk("r");
        KZ_AWAIT(atari, placeOf(game.ann()) == QPoint(4, 1));
        QCOMPARE(game.host().game().board().playerCount(), 1);

        atari.machine.setPlugged(false);
        KZ_AWAIT_TEXT(atari, streams() ? "no FujiNet" : "No FujiNet");
        atari.type("\x1b");
        QVERIFY2(atari.awaits("Join the game", 2), atari.dump());
    }
};

KZ_TEST_SUITE(GameTest)
#include "game_test.moc"
