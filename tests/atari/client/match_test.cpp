#include "tests/atari/support/atari_at_host.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::atari;
using namespace kz::test;

/// Worlds of format 2, played against a real host.
namespace matches {
namespace {

/// She starts at the left, facing a crate. Beyond it are embers, a door and the crown.
constexpr auto corridor = R"(
    about = "Bring back the crown."
    tile = [{name = "Door", mark = "D", like = "wall", takes = "Key", opens = "Door", says = "It needs a key."},
            {name = "Crate", mark = "x", like = "wall", health = 10},
            {name = "Embers", mark = "^", damage = 5}]
    item = [{name = "Key", carry = 1}, {name = "Crown", points = 1}]
    weapon = [{name = "Sling", damage = 10, range = 8}]
    team = [{name = "Party", colour = "#3c8cf0"}]
    rules = {tick_rate = 20, steps_per_second = 10}
    player = {weapon = "Sling", lives = 3}
    match = {points = 1, seconds = 180, countdown_ms = 4000, results_ms = 4000}
    [[level]]
    name = "Hall"
    map = '''
    ############
    #...x.^.D..#
    #.._#####..#
    ############
    '''
    spawn = [{what = "player", area = [1, 1, 1, 1]},
             {what = "Key", area = [2, 2, 1, 1], respawn = false},
             {what = "Crown", area = [10, 1, 1, 1]}]
)";

constexpr auto bombs = R"(
    tile = [{name = "Crate", mark = "x", like = "wall", health = 10}]
    weapon = [{name = "Bomb", damage = 100, speed = 0, fuse_ms = 1500, blast = 2, reload_ms = 300}]
    rules = {tick_rate = 20, steps_per_second = 10}
    player = {weapon = "Bomb", respawn_ms = 2000}
    [[level]]
    map = '''
    #########
    #x......#
    #########
    '''
    spawn = [{what = "player", area = [2, 1, 1, 1]}]
)";

constexpr auto worms = R"(
    tile = [{name = "Body", mark = "o", like = "wall", damage = 100}]
    rules = {tick_rate = 20, steps_per_second = 4}
    player = {keeps_moving = true, trail = {tile = "Body", length = 3}}
    [[level]]
    map = '''
    ..............................
    ..............................
    ..............................
    '''
    spawn = [{what = "player", area = [0, 0, 1, 1]}]
)";

Settings link(Video video = Video::Ntsc)
{
    QFETCH_GLOBAL(const bool, hasNetStream);
    return {video, hasNetStream ? Firmware::V16 : Firmware::V15};
}

} // namespace
} // namespace matches

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("hasNetStream");
        QTest::newRow("NetStream") << true;
        QTest::newRow("N") << false;
    }

    void shootsCarriesOpensAndWins()
    {
        AtariAtHost game(shared(worldFrom(matches::corridor)), matches::link());
        AtariPlayer& atari = game.atari();
        KZ_AWAIT(atari, atari.shows("STARTING IN") && atari.shows("Bring back the crown."));
        atari.walk("r");
        KZ_AWAIT_TEXT(atari, "STARTING IN 1");
        KZ_AWAIT(atari, !atari.shows("STARTING"));
        QCOMPARE(atari.field(),
                 (QStringList{"############", "#@..c.^.d.$#", "#.y_#####..#", "############"}));
        KZ_AWAIT(atari, atari.row(AtariPlayer::statusRow) == " ann     ======== 100 &3 *0/1      2:59 ");
        QCOMPARE(atari.row(AtariPlayer::levelRow).simplified(), "Hall Party 0 of 1");

        atari.fire();
        KZ_AWAIT(atari, atari.field()[1] == "#@....^.d.$#");
        atari.walk("rrrrrrr");
        KZ_AWAIT(atari, atari.row(AtariPlayer::noticeRow).contains("It needs a key."));
        QCOMPARE(atari.field()[1], "#.....^@d.$#");
        QVERIFY2(atari.row(AtariPlayer::statusRow).contains(" 95 "), atari.dump());

        atari.walk("llllld");
        KZ_AWAIT(atari, atari.row(AtariPlayer::fightRow).trimmed() == "Key");
        atari.walk("urrrrrr");
        KZ_AWAIT(atari, atari.find('d').x() < 0 && atari.row(AtariPlayer::fightRow).trimmed() != "Key");
        atari.walk("rrr");
        KZ_AWAIT(atari, atari.shows("PARTY WON!") && atari.shows("YOU WIN") && atari.shows("NEXT MATCH IN"));
        KZ_AWAIT(atari, atari.text().join(' ').simplified().contains("1 Party 1 > ann 1 0 0 3"));
        KZ_AWAIT(atari, atari.shows("STARTING IN") && atari.field().value(1) == "#@..c.^.d.$#");
    }

    void playsTheHostsSounds()
    {
        AtariAtHost game(shared(worldFrom(matches::corridor)), matches::link());
        AtariPlayer& atari = game.atari();
        KZ_AWAIT_TEXT(atari, "STARTING IN 2");
        KZ_AWAIT(atari, atari.machine.sound().volume(2) == 0);
        QVERIFY(atari.runUntil([&] { return atari.machine.sound().volume(2) > 0; }, 1.2));
        KZ_AWAIT(atari, !atari.shows("STARTING"));
        atari.runSeconds(0.2);
        QCOMPARE(atari.machine.sound().volume(1), 0);
        atari.fire();
        QVERIFY(atari.machine.sound().volume(1) > 0);
    }

    void laysABombAndWaitsToRespawn()
    {
        AtariAtHost game(shared(worldFrom(matches::bombs)), matches::link(Video::Pal));
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        atari.type(" ");
        atari.walk("rrrr");
        QCOMPARE(atari.field()[1], "#cQ...@.#");
        KZ_AWAIT(atari, atari.field()[1] == "#cV...@.#");
        KZ_AWAIT(atari, atari.field()[1].endsWith("&&&.@.#"));
        KZ_AWAIT(atari, atari.field()[1] == "#.....@.#");

        atari.fire();
        KZ_AWAIT(atari, atari.shows("YOU DIED") && atari.shows("RESPAWN IN"));
        KZ_AWAIT_TEXT(atari, "FIRE TO GO AGAIN");
        // The press that brings her back lays no bomb, however long it lasts.
        atari.machine.setJoystick({.fire = true});
        KZ_AWAIT(atari, !atari.shows("YOU DIED"));
        atari.runSeconds(2.5);
        QVERIFY(game.ann()->alive);
    }

    void onlyTurnsWhileItKeepsMoving()
    {
        AtariAtHost game(shared(worldFrom(matches::worms)), matches::link());
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        KZ_AWAIT(atari, atari.field()[0].contains(".lll@."));
        atari.walk("l");
        atari.machine.setJoystick({.down = true});
        KZ_AWAIT(atari, atari.find('@').y() == 1);
        atari.machine.setJoystick({.right = true});
        KZ_AWAIT(atari, atari.field()[0] == QString(20, '.') && atari.shows(".lll@."));
        QVERIFY(game.ann()->alive);
    }

    void showsItsShotWithinTwoFramesAtAnyPing()
    {
        for (const int pingMs : {0, 900}) {
            AtariAtHost game(shared(armed(crowdedWorld(32))), matches::link(), pingMs);
            QVERIFY(game.joins());
            const int worst = std::ranges::max(game.framesFromFireToScreen(12));
            QVERIFY2(worst <= 2, QByteArray::number(worst));
        }
    }

    void keepsUpWithACrowdWhileItRunsAndFires()
    {
        const bool streams = matches::link().firmware == Firmware::V16;
        AtariAtHost game(shared(armed(crowdedWorld(32))), matches::link());
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        QSet<GameTime> shots;
        const auto before = atari.state().updates;
        for (int lap = 0; lap < 5; ++lap) {
            atari.machine.setJoystick({.left = lap % 2 != 0, .right = lap % 2 == 0, .fire = true});
            atari.runUntil([&] { return shots.insert(game.ann()->nextShot), false; }, 1);
        }
        const auto updates = atari.state().updates - before;
        QVERIFY2(updates >= (streams ? 99 : 50), QByteArray::number(updates));
        QVERIFY2(shots.size() >= 17, QByteArray::number(shots.size()));
        QCOMPARE(atari.machine.counters().overruns, 0);
    }

    /// The playfield's characters and colours are switched in by interrupts that the serial port's can
    /// swallow.
    void neverShowsARowInTheWrongCharacters()
    {
        AtariAtHost game(shared(crowdedWorld(63)), matches::link());
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        const Screen first = atari.machine.screen();
        for (int frame = 0; frame < 600; ++frame) {
            atari.runFrames(1);
            for (int y = 0; y < Screen::height; ++y) {
                const ScanLine& line = atari.machine.screen().lines[y];
                // The playfield's two frames of animation are 1 KB apart.
                QVERIFY(line.mode == first.lines[y].mode);
                QVERIFY(line.mode == 0 || ((line.font | 0x400) == (first.lines[y].font | 0x400) &&
                                           line.colours == first.lines[y].colours));
            }
        }
    }
};

KZ_TEST_SUITE(MatchTest)
#include "match_test.moc"
