#include "atari-client/machine/tcp_network.h"
#include "engine/world/art/atari_characters.h"
#include "tests/atari/support/scripted_host.h"
#include "tests/network/support/stepped_host.h"
#include "tests/release/capture.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace {

/// She starts between a Rabbit that cannot win and a Statue that cannot lose, above a portal to a wide level.
constexpr auto yardAndRoad = R"(
    [rules]
    tick_rate = 20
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
    spawn = [{what = "player", area = [3, 2, 1, 1]},
             {what = "Rabbit", area = [1, 2, 1, 1], respawn_ms = 600000},
             {what = "Statue", area = [5, 2, 1, 1]}]
    portal = [{at = [3, 3], to = "Road", arrive = [38, 0]}]
    [[level]]
    name = "Road"
    map = '''
    ..........................................%%#
    ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~#
    '''
)";

/// Gives the host a beat for each twentieth of the Atari's seconds.
void keepInStep(SteppedHost& host, AtariPlayer& player)
{
    player.beforeFrame = [&host, &player, beats = 0]() mutable {
        QCoreApplication::processEvents();
        for (; beats <= player.machine.seconds() * 20; ++beats)
            host.run(1);
    };
}

/// Where the only player is in the host's game.
QString whereabouts(const SteppedHost& host)
{
    for (const Entity& entity : host.game().state().entities) {
        if (entity.isPlayer() && !entity.alive)
            return "dead";
        if (entity.isPlayer())
            return QString("level %1 at %2,%3").arg(int{entity.level}).arg(entity.cell.x).arg(entity.cell.y);
    }
    return "gone";
}

} // namespace

/// Only the screen and the game are looked at, since today's labels do not fit the released program.
class ReleasedAtariTest : public QObject {
    Q_OBJECT

private slots:
    void playsAWholeGame_data()
    {
        QTest::addColumn<bool>("hasNetStream");
        QTest::newRow("NetStream") << true;
        QTest::newRow("N") << false;
    }

    void playsAWholeGame()
    {
        QFETCH(const bool, hasNetStream);
        SteppedHost host(worldFrom(yardAndRoad));
        atari::TcpNetwork network;
        AtariPlayer ann(network, {"127.0.0.1", host.port(), "ann"},
                        {atari::Video::Ntsc, hasNetStream ? atari::Firmware::V16 : atari::Firmware::V15},
                        readAll(releasedPath("killzone.xex")));
        keepInStep(host, ann);

        KZ_AWAIT(ann,
                 ann.field() == (QStringList{"########", "#.~%_..#", "#r.@.t.#", "#..O...#", "########"}));
        KZ_AWAIT_TEXT(ann, hasNetStream ? "STREAM 20/s" : "N: 20/s");
        QCOMPARE(ann.row(AtariPlayer::statusRow), " ann             ======== 100  KILLS 0  ");
        QVERIFY(ann.row(AtariPlayer::levelRow).startsWith(" Yard "));
        host.announce("Supper in ten minutes");
        KZ_AWAIT(ann, ann.row(AtariPlayer::noticeRow).contains("Supper in ten minutes"));
        host.setPaused(true);
        KZ_AWAIT_TEXT(ann, "paused");
        host.setPaused(false);
        KZ_AWAIT(ann, !ann.shows("paused"));

        ann.type("awa");
        KZ_AWAIT_TEXT(ann, "KILLS 1");
        KZ_AWAIT(ann, ann.row(AtariPlayer::fightRow).contains("Rabbit"));
        QCOMPARE(ann.field().value(2), "#.@..t.#");
        QCOMPARE(whereabouts(host), "level 0 at 2,2");

        ann.walk("rrr");
        KZ_AWAIT_TEXT(ann, "YOU DIED");
        QCOMPARE(whereabouts(host), "dead");
        ann.type("\t");
        // The ranking comes from a thread that keeps real time.
        KZ_EVENTUALLY(ann.runUntil(
            [&] { return ann.text().join(' ').simplified().contains("1 ann 1000 1 1 1"); }, 0.1));
        ann.type("\t ");
        KZ_AWAIT(ann, ann.field().value(2) == "#..@.t.#" && !ann.shows("YOU DIED"));

        ann.walk("d");
        KZ_AWAIT(ann, ann.shows("Road") &&
                          ann.field() == (QStringList{QString(38, '.') + "@.", QString(40, '~')}));
        ann.walk("rr");
        KZ_AWAIT(ann, ann.field() == (QStringList{"@.%%#", "~~~~#"}));
        QCOMPARE(whereabouts(host), "level 1 at 40,0");

        ann.type("\x1b");
        KZ_AWAIT_TEXT(ann, "Join the game");
        KZ_AWAIT(ann, whereabouts(host) == "gone");
    }

    void theSecondReleasePlaysWithArt_data() { playsAWholeGame_data(); }

    void theSecondReleasePlaysWithArt()
    {
        QFETCH(const bool, hasNetStream);
        const World world = bundledWorld(fixturePath("release-2/vault.kzworld"));
        SteppedHost host(world);
        atari::TcpNetwork network;
        AtariPlayer ann(network, {"127.0.0.1", host.port(), "ann"},
                        {atari::Video::Ntsc, hasNetStream ? atari::Firmware::V16 : atari::Firmware::V15},
                        readAll(fixturePath("release-2/killzone.xex")));
        keepInStep(host, ann);

        // A key and a door have letters of their own only once their drawings have come.
        KZ_AWAIT(ann, ann.field() == (QStringList{"########", "#@.yd..#", "#~%_#.r#", "########"}));
        const QByteArray key = atariCharactersOf(atariPictureOf(appearanceOfItem(world, 0), AtariRole::Item,
                                                                AtariView::Close, atariPaletteOf(world, 0)));
        const QByteArray font = ann.machine.peek(ann.machine.screen().rows()[1].font, atariFontBytes);
        QVERIFY(font.contains(key.first(artSide)) && font.contains(key.last(artSide)));

        ann.walk("rr");
        KZ_AWAIT(ann, ann.row(AtariPlayer::fightRow).contains("Key"));
        ann.machine.setJoystick({.right = true});
        KZ_AWAIT(ann, ann.field().value(1) == "#.....@#" && whereabouts(host) == "level 0 at 6,1");
        ann.machine.setJoystick({});
        ann.walk("l");
        ann.fire();
        KZ_AWAIT(ann, ann.find('-').x() >= 0);
    }

    void todaysClientFollowsTheSecondReleasesHost()
    {
        ScriptedHost host;
        for (const QByteArray& line : readAll(fixturePath("release-2/vault.wire")).trimmed().split('\n')) {
            QByteArray payload = QByteArray::fromHex(line);
            if (payload.startsWith('W'))
                payload[2] = char(host.hellos.back().nonce);
            host.send(payload);
        }
        QCOMPARE(host.atari.field(), (QStringList{"########", "#.@yd..#", "#~%_#.r#", "########"}));
        QVERIFY2(host.atari.row(AtariPlayer::levelRow).contains("Vault"), host.atari.dump());
    }
};

KZ_TEST_SUITE(ReleasedAtariTest)
#include "released_atari_test.moc"
