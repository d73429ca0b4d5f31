#include "engine/world/checks.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "tests/studio/editor/editor.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

/// Several objects at a time.
class GroupsTest : public QObject {
    Q_OBJECT

    /// A corner with a wall, a pool, a Goblin and a Hunter with a route, and a portal far from it.
    static World corner()
    {
        World world =
            worldWithMap("##.......... ~........... ............ ............ ............ ............");
        world.levels[0].spawns = {{"Goblin", Area{1, 1, 1, 1}},
                                  {.what = "Hunter", .area = Area{2, 2, 1, 1}, .route = {{2, 1}, {1, 2}}}};
        world.levels[0].portals = {{{11, 5}, "A", {6, 5}}};
        return world;
    }

    static QString places(const Level& level)
    {
        QStringList all;
        for (const Spawn& spawn : level.spawns)
            all << QString("%1 %2,%3").arg(spawn.what).arg(spawn.area->x).arg(spawn.area->y);
        return all.join("; ");
    }

    static void band(Editor& editor, Qt::KeyboardModifiers keys = {})
    {
        editor.keys("S");
        editor.drag({0, 0}, {2, 2}, Qt::LeftButton, keys);
    }

private slots:
    void aBandChoosesAndShiftClicksAddOrTakeAway()
    {
        Editor editor(corner());
        band(editor);
        QCOMPARE(editor.session().group().objects.size(), 2);
        QVERIFY(editor.canvas().statusText().contains("2 objects"));
        editor.click({11, 5}, Qt::LeftButton, Qt::ShiftModifier);
        editor.click({1, 1}, Qt::LeftButton, Qt::ShiftModifier);
        editor.keys("Del");
        QCOMPARE(places(editor.level()), "Goblin 1,1");
        QVERIFY(editor.level().portals.empty());
        QCOMPARE(editor.history().undoText(), "Delete 2 objects");
        editor.history().undo();
        editor.keys("Ctrl+A");
        QCOMPARE(editor.session().group().objects.size(), 3);
        editor.click({1, 1});
        QCOMPARE(editor.session().spawn()->what, "Goblin");
    }

    void theyMoveTogetherAndStopTogetherAtTheEdge()
    {
        Editor editor(corner());
        band(editor);
        editor.drag({1, 1}, {11, 1});
        editor.keys("Down");
        QCOMPARE(places(editor.level()), "Goblin 10,2; Hunter 11,3");
        QCOMPARE(editor.level().spawns[1].route, (std::vector<Cell>{{11, 2}, {10, 3}}));
        QCOMPARE(editor.level().terrain, corner().levels[0].terrain);
        QCOMPARE(editor.history().count(), 2);

        editor.press({10, 2});
        editor.hover({4, 0});
        editor.keys("Esc");
        editor.release({4, 0});
        QCOMPARE(places(editor.level()), "Goblin 10,2; Hunter 11,3");
    }

    void terrainAndArrivalsGoAlongWithCtrl()
    {
        World world = corner();
        world.levels.push_back({"B", TerrainGrid(4, 4), {}, {{{0, 0}, "A", {0, 2}}}});
        Editor editor(world);
        band(editor, Qt::ControlModifier);
        editor.drag({0, 0}, {5, 0});
        QCOMPARE(editor.map().left(25), ".....##..... .....~......");
        QCOMPARE(places(editor.level()), "Goblin 6,1; Hunter 7,2");
        QCOMPARE(editor.world().levels[1].portals[0].arrive, (Cell{5, 2}));
        editor.keys("X");
        QCOMPARE(editor.map().left(25), "......##.... .......~....");
        QCOMPARE(places(editor.level()), "Goblin 6,1; Hunter 5,2");
        editor.keys("Z, Z, Z, Z, X, Left, Left, Left, Left, Left");
        QCOMPARE(editor.world(), world);
    }

    void anOldSelectionIsNotDeletedWithAnObject()
    {
        Editor editor(corner());
        editor.keys("R, Ctrl+A, S");
        editor.click({1, 1});
        editor.keys("Del");
        QCOMPARE(editor.level().terrain, corner().levels[0].terrain);
    }

    void theyAreDuplicatedAndMirrored()
    {
        Editor editor(corner());
        band(editor);
        editor.keys("Ctrl+D");
        QCOMPARE(places(editor.level()), "Goblin 1,1; Hunter 2,2; Goblin 3,1; Hunter 4,2");
        editor.history().undo();
        editor.keys("R");
        editor.drag({0, 0}, {2, 2});
        editor.keys("Shift+T, Ctrl+M");
        QCOMPARE(editor.map().left(25), "##........## ~..........~");
        QCOMPARE(places(editor.level()), "Goblin 1,1; Hunter 2,2; Goblin 10,1; Hunter 9,2");
        QCOMPARE(editor.level().spawns[3].route, (std::vector<Cell>{{9, 1}, {10, 2}}));
        editor.keys("Shift+T, Ctrl+Shift+M");
        QCOMPARE(places(editor.level()).section("; ", 4), "Goblin 10,4; Hunter 9,3");
        QCOMPARE(editor.level().terrain.count(Terrain::Wall), 4);
    }

    void aPasteFollowsThePointerToAnotherLevel()
    {
        World world = corner();
        world.levels[0].portals = {{{0, 2}, "A", {2, 0}}, {{1, 0}, "A", {9, 5}}};
        world.levels.push_back({"B", TerrainGrid(8, 8)});
        Editor editor(world);
        band(editor, Qt::ControlModifier);
        editor.keys("Ctrl+C, Ctrl+V, Esc");
        editor.click({8, 3});
        QCOMPARE(editor.history().count(), 0);

        editor.keys("Ctrl+V, PgDown, Y");
        editor.click({7, 7});
        QCOMPARE(editor.map().right(17), ".....~.. .....##.");
        QCOMPARE(places(editor.level()), "Goblin 6,6; Hunter 7,5");
        QCOMPARE(editor.level().portals, (std::vector<Portal>{{{5, 5}, "B", {7, 7}}, {{6, 7}, "A", {9, 5}}}));
        QCOMPARE(editor.session().group().objects.size(), 4);
        QCOMPARE(editor.history().count(), 1);
    }

    void aPasteBringsWhatItNeedsToAnotherWorld()
    {
        World source = worldWithMap("... ...");
        source.drawings = {{.name = "lich", .pixels = {1, 2, 3}}, {.name = "unused", .pixels = {2}}};
        source.weapons = {{.name = "Bolt"}};
        source.items = {
            {.name = "Key", .carry = 1}, {.name = "Goblin 2"}, {.name = "Bone"}, {.name = "Spare"}};
        source.mobs.push_back({.name = "Lich", .weapon = "Bolt", .drops = {{"Bone"}}});
        source.tiles = {
            {.name = "Door", .mark = 'D', .like = Terrain::Wall, .takes = "Key", .opens = "Door"}};
        source.levels[0].terrain.set({0, 0}, *source.findTile("Door"));
        source.levels[0].spawns = {{"Lich", Area{1, 0, 1, 1}}, {"Goblin", Area{2, 0, 1, 1}}};
        {
            Editor editor(source);
            editor.keys("Ctrl+A, Shift+T, Ctrl+C");
        }
        World target = worldWithMap("... ...");
        target.mobs[0].health = 7;
        target.mobs.push_back({.name = "Bone"});
        target.tiles = {{.name = "Dust", .mark = 'D'}};
        target.drawings = {{.name = "lich", .pixels = {3}}};
        Editor editor(target);
        editor.keys("Ctrl+V");
        editor.click({1, 0});

        const World& world = editor.world();
        QCOMPARE(world.mobs[0].health, 7);
        QCOMPARE(world.items.size(), 2);
        QCOMPARE(world.mobs.back().drops[0].what, "Bone 2");
        QCOMPARE(world.weapons, source.weapons);
        QCOMPARE(world.drawings.size(), 2);
        QCOMPARE(appearanceOfMob(world, *world.findMob("Lich")).pixels(), source.drawings[0].pixels);
        QCOMPARE(world.tileName(editor.level().terrain.tileAt({0, 0}).id), "Door");
        QCOMPARE(readWorld(writeWorld(world)).world, world);
        editor.history().undo();
        QCOMPARE(editor.world(), target);
    }

    void eachBundledLevelPastesWholeIntoABareWorld()
    {
        for (const char* name : {"dungeon", "flags", "bombs"}) {
            const World source = bundledWorld(name);
            World world{.name = "Bare"};
            for (const Level& level : source.levels) {
                world.levels.push_back(
                    {level.name, TerrainGrid(level.terrain.width(), level.terrain.height())});
                QCOMPARE(place(world, std::ssize(world.levels) - 1, clip(source, level), {}).fault, "");
                QCOMPARE(world.levels.back().spawns, level.spawns);
                QCOMPARE(world.levels.back().portals, level.portals);
                QCOMPARE(world.levels.back().terrain.cells(), level.terrain.cells());
            }
            QVERIFY2(!hasErrors(checkWorld(world)), qPrintable(checkWorld(world).front().message));
        }
    }

    void aWorldWithNoRoomRefusesThePaste()
    {
        World source = corner();
        source.items = {{.name = "Key"}};
        source.levels[0].spawns[0].what = "Key";
        Editor editor(source);
        band(editor);
        editor.keys("Ctrl+C");
        World full = openWorld(8, 8);
        for (int number = 0; number < maxItemTypes; ++number)
            full.items.push_back({.name = QString("Gem %1").arg(number)});
        editor.document().reset(full);
        editor.keys("Ctrl+V");
        editor.click({4, 4});
        QCOMPARE(editor.warning(), "There is no room for Key: a world can have at most 64 items.");
        QCOMPARE(editor.world(), full);
    }

    void aRightClickChoosesAndOpensTheMenu()
    {
        Editor editor(corner());
        editor.keys("S");
        editor.click({1, 1}, Qt::RightButton);
        QMenu* menu = editor.canvas().contextMenu();
        QVERIFY(menu->isVisible());
        const QRect entry = menu->actionGeometry(editor.workspace().findChild<QAction*>("edit.duplicate"));
        QTest::mouseMove(menu->windowHandle(), entry.center());
        QTest::mouseClick(menu, Qt::LeftButton, {}, entry.center());
        QCOMPARE(places(editor.level()), "Goblin 1,1; Hunter 2,2; Goblin 2,1");
    }

    void aRightClickBetweenChosenObjectsKeepsThem()
    {
        Editor editor(corner());
        editor.keys("S, Ctrl+A");
        const ObjectGroup all = editor.session().group();
        editor.click({8, 1}, Qt::RightButton);
        QVERIFY(all.objects.size() > 1 && editor.canvas().contextMenu()->isVisible());
        QCOMPARE(editor.session().group().objects, all.objects);
    }
};

KZ_TEST_SUITE(GroupsTest)
#include "groups_test.moc"
