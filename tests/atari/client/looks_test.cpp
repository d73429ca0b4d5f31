#include "engine/view/stream/camera.h"
#include "engine/world/art/depictions.h"
#include "tests/atari/support/atari_at_host.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <cstring>

using namespace kz;
using namespace kz::atari;
using namespace kz::test;

/// What the playfield looks like, pixel by pixel and frame by frame.
namespace looks {
namespace {

/// The playfield's place in the screen's image.
constexpr QRect field(8, 31, 320, 160);
constexpr int cellSide = 16;

/// A long road. The screen shows only walls, bushes and statues, but a crowd beside it keeps the 6502 busy.
World road(bool runsDown)
{
    const int width = runsDown ? 40 : 120;
    const int height = runsDown ? 120 : 20;
    QByteArray map;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const auto [along, aside] = runsDown ? std::pair(y, x) : std::pair(x, y);
            const int fence = runsDown ? 22 : 12;
            const char scenery =
                aside > 0 && aside < fence ? ".#.%..#"[(along * along / 3 + aside) % 7] : '.';
            map += aside == fence ? '#' : scenery;
        }
        map += '\n';
    }
    const QByteArray spawns = runsDown ? R"({what = "Statue", area = [2, 0, 15, 120], count = 30},
                                            {what = "Goblin", area = [23, 0, 17, 120], count = 120}])"
                                       : R"({what = "Statue", area = [0, 2, 120, 7], count = 30},
                                            {what = "Goblin", area = [0, 13, 120, 7], count = 66}])";
    return worldFrom(R"(
        rules = {tick_rate = 20, steps_per_second = 10}
        mob = [{name = "Statue", behaviour = "idle"}, {name = "Goblin", behaviour = "wander", step_ms = [50, 50]}]
        [[level]]
        map = '''
)" + map + R"('''
        spawn = [{what = "player", area = [0, 0, 1, 1]}, )" +
                     spawns);
}

/// Every row has walls on both sides of her. Beyond them are bushes, and 32 who run about in each view.
World lane()
{
    QByteArray map;
    for (int y = 0; y < 80; ++y) {
        for (int x = 0; x < 40; ++x)
            map += x == 9 || x == 11 ? '#' : x != 10 && (x + y * y) % 4 == 0 ? '%' : '.';
        map += '\n';
    }
    return worldFrom(R"(
        rules = {tick_rate = 20, steps_per_second = 10}
        mob = [{name = "Goblin", behaviour = "wander", step_ms = [50, 50]}]
        [[level]]
        map = '''
)" + map + R"('''
        spawn = [{what = "player", area = [10, 0, 1, 1]}, {what = "Goblin", area = [12, 0, 28, 80], count = 128}]
    )");
}

/// She has a guard on her right, and a portal below her. It leads into a ring of them, in a maze.
World ambush()
{
    QByteArray maze;
    for (int y = 0; y < 20; ++y) {
        for (int x = 0; x < 40; ++x)
            maze += std::abs(x - 20) + std::abs(y - 15) <= 6 ? '.' : "#~%"[(x + y * y) % 3];
        maze += '\n';
    }
    return worldFrom(R"(
        rules = {tick_rate = 20, steps_per_second = 10}
        weapon = [{name = "Pin", range = 1}]
        mob = [{name = "Guard", behaviour = "idle", weapon = "Pin", art = "knight"}]
        [[level]]
        map = '''
        .......
        .......
        '''
        spawn = [{what = "player", area = [0, 0, 1, 1]}, {what = "Guard", area = [4, 0, 1, 1]}]
        portal = [{at = [0, 1], to = "Maze", arrive = [20, 15]}]
        [[level]]
        name = "Maze"
        map = '''
)" + maze + R"('''
        spawn = [{what = "Guard", area = [18, 13, 5, 1], count = 5}, {what = "Guard", area = [18, 17, 5, 1], count = 5}]
    )");
}

/// The picture without her own figure.
std::vector<Byte> sceneryOf(Screen screen)
{
    for (ScanLine& line : screen.lines)
        line.objects = {};
    return screen.pixels();
}

/// Whether the playfield is as before, but for having moved that many pixels left and up.
bool hasMovedBy(const std::vector<Byte>& before, const std::vector<Byte>& after, QPoint by)
{
    for (int y = field.top(); y <= field.bottom() - by.y(); ++y) {
        if (std::memcmp(&after[y * Screen::width + field.left()],
                        &before[(y + by.y()) * Screen::width + field.left() + by.x()],
                        field.width() - by.x()) != 0)
            return false;
    }
    return true;
}

/// Whether some cell of the close view shows exactly this.
bool shows(const Screen& screen, const AtariPicture& picture)
{
    const std::vector<Byte> pixels = screen.pixels();
    const auto isAt = [&](int left, int top) {
        for (int at = 0; at < artSide * artSide; ++at) {
            const int x = at % artSide;
            const int y = at / artSide;
            if (pixels[(top + 2 * y) * Screen::width + left + 2 * x] != picture.colours[picture.at(x, y)])
                return false;
        }
        return true;
    };
    for (int top = field.top(); top + cellSide <= field.bottom() + 1; top += cellSide / 2) {
        for (int left = field.left(); left + cellSide <= field.right() + 1; left += cellSide / 2) {
            if (isAt(left, top))
                return true;
        }
    }
    return false;
}

} // namespace
} // namespace looks

class LooksTest : public QObject {
    Q_OBJECT

private slots:
    void scrollsWithoutFlickerOrTearing_data()
    {
        QTest::addColumn<bool>("runsDown");
        QTest::addColumn<Video>("video");
        QTest::addColumn<int>("firmware");
        QTest::newRow("across") << false << Video::Ntsc << int(Firmware::V16);
        QTest::newRow("down") << true << Video::Ntsc << int(Firmware::V16);
        QTest::newRow("across on PAL and N:") << false << Video::Pal << int(Firmware::V15);
    }

    void scrollsWithoutFlickerOrTearing()
    {
        QFETCH(bool, runsDown);
        QFETCH(Video, video);
        QFETCH(int, firmware);
        AtariAtHost game(shared(looks::road(runsDown)), {video, Firmware(firmware)});
        AtariPlayer& atari = game.atari();
        QVERIFY(game.awaitsArt().seconds < 10);
        atari.runSeconds(2);
        atari.machine.setJoystick({.down = runsDown, .right = !runsDown});
        const QPoint dot = runsDown ? QPoint(0, 2) : QPoint(2, 0);
        std::vector<Byte> before = looks::sceneryOf(atari.machine.screen());
        int scrolled = 0;
        for (int frame = 0; frame < 360; ++frame) {
            atari.runFrames(1);
            const std::vector<Byte> after = looks::sceneryOf(atari.machine.screen());
            int dots = 0;
            while (dots <= 4 && !looks::hasMovedBy(before, after, dots * dot))
                ++dots;
            QVERIFY2(dots <= 4, QByteArray::number(frame) + atari.dump());
            QVERIFY(yourPlaceOn(atari.machine.screen()));
            scrolled += dots;
            before = after;
        }
        QVERIFY2(scrolled > 45 * artSide, QByteArray::number(scrolled));
    }

    void bringsTheGroundAheadOfARunThroughACrowdOnN()
    {
        AtariAtHost game(shared(looks::lane()), {Video::Ntsc, Firmware::V15});
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        atari.machine.setJoystick({.down = true});
        constexpr int frames = 360;
        qsizetype lateRows = 0;
        for (int frame = 0; frame < frames; ++frame) {
            atari.runFrames(1);
            lateRows += closeViewHeight - atari.field().filter("#").size();
        }
        QVERIFY(game.ann()->cell.y > 50);
        // On average, less than half a row of the ten is missing.
        QVERIFY2(lateRows < frames / 2, QByteArray::number(lateRows));
    }

    void showsNoSliverOfTheRowBelowTheCloseView()
    {
        AtariAtHost game(shared(looks::road(true)), {});
        QVERIFY(game.joins());
        const Screen& screen = game.atari().machine.screen();
        QCOMPARE(std::ranges::count(screen.lines, 5, &ScanLine::mode), looks::field.height());
        QVERIFY(screen.lines[looks::field.bottom()].mode == 5);
    }

    void turnsTheWholeViewsPageBeforeItsEdge()
    {
        World world = looks::road(false);
        world.atari.wholeView = true;
        AtariAtHost game(shared(world), {});
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        atari.machine.setJoystick({.right = true});
        const Board& board = game.host().game().board();
        while (atari.state().view.x() < 40 && atari.machine.seconds() < 15) {
            atari.runFrames(1);
            // Whatever stands near her is on the screen, in each frame.
            const QStringList field = atari.field();
            const int x = int(field[0].indexOf('@'));
            QVERIFY2(x >= 0 && x < 33, atari.dump());
            const auto statuesNear = [&](int hers) {
                for (int y = 2; y < 9; ++y) {
                    for (int dx = -std::min(x, 5); dx <= 5; ++dx) {
                        if (board.occupant(0, {hers + dx, y}).has_value() != field[y][x + dx].isLetter())
                            return false;
                    }
                }
                return true;
            };
            const int hers = game.ann()->cell.x;
            QVERIFY2(statuesNear(hers) || statuesNear(hers + 1) || statuesNear(hers - 1), atari.dump());
        }
        QVERIFY(atari.state().view.x() >= 40);
    }

    void showsTheEnemiesInTheFirstFrameOfANewLevel()
    {
        AtariAtHost game(shared(looks::ambush()), {});
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        atari.machine.tap(Key::Down);
        KZ_AWAIT(atari, atari.field().size() > 2);
        const QString cells = atari.field().join("");
        QVERIFY2(cells.count('K') == 10 && cells.count('@') == 1, atari.dump());
    }

    void bringsTheArtInTimeWithoutLoweringTheRate_data()
    {
        QTest::addColumn<Video>("video");
        QTest::addColumn<int>("firmware");
        QTest::addColumn<int>("mostSeconds");
        QTest::newRow("NetStream") << Video::Ntsc << int(Firmware::V16) << 3;
        QTest::newRow("N:") << Video::Ntsc << int(Firmware::V15) << 10;
        QTest::newRow("N: on PAL") << Video::Pal << int(Firmware::V15) << 10;
    }

    void bringsTheArtInTimeWithoutLoweringTheRate()
    {
        QFETCH(Video, video);
        QFETCH(int, firmware);
        QFETCH(int, mostSeconds);
        const World world = gallery();
        AtariAtHost game(shared(world), {video, Firmware(firmware)});
        const auto [seconds, updates] = game.awaitsArt();
        const QByteArray figures = QByteArray::number(seconds) + " s, " + QByteArray::number(updates);
        QVERIFY2(seconds < mostSeconds, figures);
        // There is an update for every tick, but the last two may be on their way.
        QVERIFY2(updates + 2 >= world.rules.tickRate * seconds, figures);
    }

    void hasTheColoursThatThePreviewsShow()
    {
        for (int colour = 0; colour <= UINT8_MAX; ++colour)
            QCOMPARE(rgbOf(Byte(colour), Video::Ntsc), rgbOfAtariColour(Byte(colour)));
    }

    void showsADrawingAsItIsDrawn()
    {
        World world = looks::ambush();
        world.mobs[0].art = "mine";
        world.drawings.push_back({.name = "mine"});
        AtariAtHost game(shared(world), {});
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        const QStringList cells = atari.field();
        const AtariPalette palette = atariPaletteOf(world, 0);
        for (int stroke = 0; stroke < 6; ++stroke) {
            std::fill_n(world.drawings[0].pixels.begin() + ptrdiff_t{artSide} * stroke, 4, 2 + stroke % 2);
            const AtariPicture wanted =
                atariPictureOf(appearanceOfMob(world, 0), AtariRole::Attacker, AtariView::Close, palette);
            QVERIFY(!looks::shows(atari.machine.screen(), wanted));
            game.host().setWorld(shared(world));
            // The picture's other frame may be showing. Nothing else changes meanwhile.
            QVERIFY(atari.runUntil(
                [&] { return atari.field() != cells || looks::shows(atari.machine.screen(), wanted); }, 0.7));
            QCOMPARE(atari.field(), cells);
        }

        world.atari.palette = AtariPalette{0x70, 0x56, 0x0e, 0xca, 0x24};
        game.host().setWorld(shared(world));
        const std::array<Byte, 5> registers{0x56, 0x0e, 0xca, 0x24, 0x70};
        KZ_AWAIT(atari, atari.machine.screen().lines[100].colours == registers);
        for (const bool isWhole : {true, false}) {
            world.atari.wholeView = isWhole;
            game.host().setWorld(shared(world));
            KZ_AWAIT(atari,
                     atari.machine.screen().lines[100].mode == (isWhole ? 4 : 5) && atari.field() == cells);
        }
    }

    void tellsPlayersApartByTheirInitialsInTheWholeView()
    {
        World world = bundledWorld("original");
        world.atari.wholeView = true;
        AtariAtHost game(shared(world), {});
        game.host().setHouseRules({.fill = 5});
        QVERIFY(game.joins());
        game.host().setPaused(true);
        game.atari().runSeconds(1);
        const QStringList cells = game.atari().field();
        const std::vector<ScreenRow> rows = game.atari().machine.screen().rows();
        QSet<QByteArray> pictures;
        for (int at = 0; at < 40 * 20; ++at) {
            const ScreenRow& row = rows[1 + at / 40];
            if (cells[at / 40][at % 40] == 'P')
                pictures << game.atari().machine.peek(row.font + (row.codes[at % 40] & 0x7F) * 8, 8);
        }
        QVERIFY(pictures.size() > 1);
        QCOMPARE(pictures.size(), cells.join("").count('P'));
    }

    void marksYourRowAndAlwaysIncludesIt()
    {
        AtariAtHost game(shared(bundledWorld("fruit")), {});
        AtariPlayer& atari = game.atari();
        game.host().setHouseRules({.fill = 14});
        QVERIFY(game.joins());
        atari.runSeconds(8);
        atari.type("\t");
        KZ_AWAIT(atari, atari.row(15).contains(QRegularExpression("^>1[0-4] ann ")));
        QVERIFY2(atari.row(7).endsWith(" DEATHS ") && atari.row(8).startsWith(" 1 Bot"), atari.dump());
        QCOMPARE(atari.row(15).trimmed().size(), atari.row(8).trimmed().size() + 1);
        const std::vector<ScreenRow> rows = atari.machine.screen().rows();
        QVERIFY((rows[15].codes[5] & 0x80) != 0 && (rows[14].codes[5] & 0x80) == 0);
    }

    void holdsEveryPlayerToTheAtarisView()
    {
        World world = looks::road(false);
        world.atari.forEveryone = true;
        AtariAtHost game(shared(world), {});
        AtariPlayer& atari = game.atari();
        QVERIFY(game.joins());
        atari.machine.setJoystick({.right = true});
        KZ_AWAIT(atari, game.ann()->cell.x > 30);
        atari.machine.setJoystick({});
        atari.runSeconds(1);

        // What a browser would be shown in her place.
        const Board& board = game.host().game().board();
        stream::Camera camera(stream::version, stream::everyExtra);
        stream::Scene scene;
        camera.shoot(scene, board, board.occupant(0, game.ann()->cell).value(),
                     {.width = 255, .height = 255});
        const QPoint corner = game.corner();
        const int left = game.ann()->cell.x - closeViewWidth / 2;
        QCOMPARE(scene.strings[{stream::Record::Sight}],
                 QByteArray(1, char(left)) + QByteArray::fromHex("00 15 0A"));
        const QStringList field = atari.field();
        int shown = 0;
        for (const stream::Actor& actor : scene.others()) {
            QVERIFY(QRect(left, 0, 21, 10).contains(actor.figure.x, actor.figure.y));
            // Of the 21 columns, the outer two are half on the Atari's screen.
            if (const int x = actor.figure.x - corner.x(); x >= 0 && x < closeViewWidth)
                shown += field[actor.figure.y][x].isLetter() ? 1 : 100;
        }
        QVERIFY(shown > 0);
        QCOMPARE(shown, field.join("").count(QRegularExpression("[a-z]")));
    }
};

KZ_TEST_SUITE(LooksTest)
#include "looks_test.moc"
