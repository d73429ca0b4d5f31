#include "engine/world/art/appearance.h"
#include "engine/world/art/own_drawings.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/unused_name.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;

class OwnDrawingsTest : public QObject {
    Q_OBJECT

    static QByteArray tyrantWorld()
    {
        return R"(format = 2
[[mob]]
name = "Boss"
art = "tyrant"
[[level]]
map = '...'
[atari]
view = "whole"
palette = [0x00, 0x06, 0x86, 14, 0x36]
[[drawing]] # Mine
name = "tyrant"
colour = "#b98cf0"
pixels = '''
    ..2222..
    .233332.
    .2.33.2.
    .233332.
    ..1111..
    .222222.
    .2.22.2.
    ..2..2..
    '''
)";
    }

    static World tyrant() { return readWorld(tyrantWorld()).world.value_or(World()); }

private slots:
    void aDrawingIsReadAndShown()
    {
        const World world = tyrant();
        QCOMPARE(world.drawings.size(), 1U);
        QVERIFY((world.atari == AtariSettings{true, false, AtariPalette{0, 6, 0x86, 14, 0x36}}));
        const Appearance boss = appearanceOfMob(world, 0);
        QCOMPARE(boss.pixels()[artSide + 2], 3);
        QCOMPARE(boss.palette()[2], 0xffb98cf0);
    }

    void howItIsTypedMakesNoDifference()
    {
        QByteArray typed =
            tyrantWorld().replace("    ..1111..\n", "\n\t0 0 1 1 1 1 0 0  \n").replace("\n", "\r\n");
        QVERIFY(readWorld(typed).world == tyrant());
    }

    void aStrokeChangesOnlyItsRow()
    {
        World world = tyrant();
        world.drawings[0].pixels[0] = 1;
        QCOMPARE(rewriteWorld(tyrantWorld(), world), tyrantWorld().replace("..2222..", "1.2222.."));
    }

    void everyBundledDrawingSurvivesAsText()
    {
        World world = tyrant();
        world.drawings = bundledDrawings();
        QVERIFY(readWorld(writeWorld(world)).world == world);
    }

    void aFaultIsToldWithItsLine_data()
    {
        QTest::addColumn<QByteArray>("from");
        QTest::addColumn<QByteArray>("to");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* from, const QByteArray& to, int line, const char* words) {
            QTest::newRow(words) << QByteArray(from) << to << line << QString(words);
        };
        row("..1111..", "..1x11..", 18, "\"x\" in row 5 is not a pixel");
        row("..1111..", "..1111.", 18, "row 5 has 7 pixels");
        row("..1111..", "", 13, "there are 7 rows");
        row("..2..2..", "..2..2..\n........", 22, "more than 8 rows");
        row("colour =", "ground = true\ncolour =", 10, "a ground needs a list of four colours");
        row("colour = \"#b98cf0\"", "palette = [\"#b98cf0\"]", 12, "three colours");
        row("\"whole\"", "\"hole\"", 8, "did you mean \"whole\"");
        row("14,", "256,", 9, "256 is out of range");
        row("14,", "", 9, "five colour bytes");
        row("    '''\n",
            "    '''\n[[drawing]]\nname = 'tyrant'\npixels = '''" + QByteArray("........\n").repeated(8) +
                "'''",
            24, "already named");
        row("[[drawing]]", QByteArray("[[drawing]]\n").repeated(maxDrawings + 1), 10 + maxDrawings,
            "the limit is 512");
    }

    void aFaultIsToldWithItsLine()
    {
        QFETCH(QByteArray, from);
        QFETCH(QByteArray, to);
        const LoadedWorld loaded = readWorld(tyrantWorld().replace(from, to));
        QVERIFY(!loaded.world);
        QCOMPARE(loaded.problems.size(), 1U);
        QFETCH(QString, words);
        QVERIFY2(loaded.problems[0].message.contains(words), qPrintable(loaded.problems[0].message));
        QTEST(loaded.problems[0].line, "line");
    }

    void anAppearanceOutlivesItsWorldAndKnowsWhenItIsRedrawn()
    {
        const Appearance before = appearanceOfMob(tyrant(), 0);
        World world = tyrant();
        QVERIFY(appearanceOfMob(world, 0) == before);
        world.drawings[0].pixels[0] = 1;
        QVERIFY(appearanceOfMob(world, 0) != before);
        QCOMPARE(before.pixels()[0], 0);
    }

    void aDrawingTakesThePlaceOfItsBundledNamesake()
    {
        World world = tyrant();
        world.mobs[0].art.clear();
        Drawing& own = world.drawings[0];
        own.name = "goblin";
        QVERIFY(*appearanceOfMob(world, 0).drawing == own);
        own.name = "portal";
        QVERIFY(*appearanceOfPortal(world).drawing == own);
        own.name = "wall";
        const Appearance wall = appearanceOfTile(world, Tile(Terrain::Wall).id);
        QVERIFY(*wall.drawing == own);
        QCOMPARE(wall.ground->name, "floor");
    }

    void aFigureWithAPaletteIsNotTinted()
    {
        const Drawing drawing{.name = "flag", .palette = ArtPalette{0, 0xff102030, 0xff405060, 0xff708090}};
        QCOMPARE(appearanceOf(drawing).tinted(0xff0000).palette(), *drawing.palette);
    }

    void renamingAndDeletingFollowThrough()
    {
        World world = tyrant();
        renameDrawing(world, 0, "dragon");
        QCOMPARE(world.mobs[0].art, "dragon");
        removeDrawing(world, 0);
        QCOMPARE(world.mobs[0].art, "dragon");
        world = tyrant();
        QCOMPARE(freeDrawingName(world, "tyrant"), "tyrant 2");
        QCOMPARE(unusedName("Room 101", {"Room 101", "Room 102"}), "Room 103");
        removeDrawing(world, 0);
        QCOMPARE(world.mobs[0].art, "");
    }
};

KZ_TEST_SUITE(OwnDrawingsTest)
#include "own_drawings_test.moc"
