#include "app/studio/editor/panels/problems_panel.h"
#include "tests/studio/editor/editor.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

using namespace kz;
using namespace kz::test;

class ObjectsTest : public QObject {
    Q_OBJECT

private slots:
    void aClickOnAMobAndOneOnTheMapPlaceItsSpawn()
    {
        Editor editor(openWorld(20, 10));
        editor.choose("Hunter");
        editor.click({4, 5});
        editor.type("Count", "3");
        editor.type("Respawn", "0,7");
        editor.choose("Player");
        editor.drag({9, 3}, {7, 1});
        const std::vector<Spawn> expected{{"Hunter", Area{4, 5, 1, 1}, 3, 700}, {"player", Area{7, 1, 3, 3}}};
        QCOMPARE(editor.level().spawns, expected);
        QCOMPARE(editor.history().text(0), "Add Hunter spawn");
    }

    void theSpawnFormKeepsStillAndWritesTheFilesWord()
    {
        Editor editor(openWorld(20, 10));
        editor.choose("Hunter");
        editor.click({4, 5});
        const auto place = [&] { return editor.find<QCheckBox>("Comes back")->mapToGlobal(QPoint()); };
        const QPoint before = place();
        QTest::keyClick(editor.find<QCheckBox>("Comes back"), Qt::Key_Space);
        QVERIFY(!editor.level().spawns[0].respawns);
        QVERIFY(!editor.find<QWidget>("Respawn")->isEnabled());
        QCOMPARE(place(), before);

        auto* what = editor.find<QComboBox>("Spawns");
        QTest::keyClick(what, Qt::Key_Home);
        QCOMPARE(what->currentText(), "Player");
        QCOMPARE(editor.level().spawns[0].what, "player");
    }

    void aSpawnIsMovedResizedNudgedAndDeleted()
    {
        World world = openWorld(20, 10);
        world.levels[0].spawns = {{"Goblin", Area{2, 2, 4, 3}}};
        Editor editor(world);
        editor.keys("S");
        editor.drag({2, 2}, {19, 3});
        QCOMPARE(editor.level().spawns[0].area, (Area{16, 3, 4, 3}));
        editor.dragPoints(editor.pointOf(QPointF(16, 6)), editor.pointOf(QPointF(12, 8)));
        QCOMPARE(editor.level().spawns[0].area, (Area{12, 3, 8, 5}));
        editor.keys("Left");
        QCOMPARE(editor.level().spawns[0].area, (Area{11, 3, 8, 5}));
        editor.keys("Del");
        QVERIFY(editor.level().spawns.empty());
        QCOMPARE(editor.history().count(), 4);
    }

    void aRouteIsClickedOutAndReshaped()
    {
        Editor editor(openWorld(20, 10));
        editor.trigger("thing.add-skeleton");
        editor.click({1, 1});
        editor.keys("T");
        for (const Cell cell : {Cell{2, 2}, Cell{12, 2}, Cell{15, 5}, Cell{12, 8}})
            editor.click(cell);
        editor.click({15, 5}, Qt::RightButton);
        editor.drag({12, 8}, {12, 7});
        editor.keys("S");
        editor.drag({7, 2}, {7, 0});
        QCOMPARE(editor.level().spawns[0].route, (std::vector<Cell>{{2, 2}, {7, 0}, {12, 2}, {12, 7}}));
    }

    void portalsAreDraggedWithinALevelAndClickedBetweenLevels()
    {
        World world = openWorld(20, 10);
        world.levels.push_back({"B", TerrainGrid(8, 8)});
        Editor editor(world);
        editor.keys("O");
        editor.drag({1, 1}, {5, 5});
        editor.click({9, 2});
        editor.clickRow("Levels", 1);
        editor.click({3, 3}, Qt::LeftButton, Qt::ShiftModifier);
        QCOMPARE(editor.world().levels[0].portals,
                 (std::vector<Portal>{{{1, 1}, "A", {5, 5}}, {{9, 2}, "B", {3, 4}}}));
        QCOMPARE(editor.level().portals, (std::vector<Portal>{{{3, 3}, "A", {9, 3}}}));

        editor.keys("S");
        editor.drag({3, 4}, {6, 6});
        editor.drag({3, 3}, {0, 0});
        QCOMPARE(editor.world().levels[0].portals[1].arrive, (Cell{6, 6}));
        QTest::mouseDClick(editor.window(), Qt::LeftButton, {}, editor.pointOf(Cell{0, 0}));
        QCOMPARE(editor.level().name, "A");
        editor.drag({1, 1}, {9, 2});
        QCOMPARE(editor.level().portals[0].at, (Cell{1, 1}));
    }

    void aPortalsFormKeepsItsArrivalOnTheLevel()
    {
        World world = openWorld(20, 10);
        world.levels[0].portals = {{{1, 1}, "Nowhere", {30, 2}}};
        Editor editor(world);
        editor.clickRow("Spawns and portals", 0);
        QCOMPARE(editor.find<QComboBox>("Leads to")->currentText(), "Nowhere");
        QTest::keyClick(editor.find<QComboBox>("Leads to"), Qt::Key_Up);
        QCOMPARE(editor.level().portals[0], (Portal{{1, 1}, "A", {19, 2}}));
    }

    void sightGoesRoundWallsOnlyForAHunter()
    {
        const TerrainGrid terrain = worldWithMap(".#... .#._. .....").levels[0].terrain;
        const CellSet hunted = noticedFrom(terrain, {.behaviour = Behaviour::Hunt, .sight = 4}, {0, 0});
        QVERIFY(hunted.contains({4, 0}) && !hunted.contains({4, 1}) && !hunted.contains({3, 1}));
        const CellSet guarded = noticedFrom(terrain, {.behaviour = Behaviour::Guard, .sight = 4}, {0, 0});
        QVERIFY(guarded.contains({0, 2}) && !guarded.contains({2, 0}));
    }

    void choosingAMobShowsItsSight()
    {
        World world = openWorld(30, 10);
        world.levels[0].spawns = {{"Hunter", Area{2, 2, 1, 1}}};
        Editor editor(world);
        const auto pixel = [&](Cell cell) {
            return editor.canvas().grab().toImage().pixel(editor.canvas().rectOf(cell).center().toPoint());
        };
        QCOMPARE(pixel({8, 2}), pixel({20, 2}));
        editor.choose("Hunter");
        QVERIFY(pixel({8, 2}) != pixel({20, 2}));
    }

    void problemsFollowTheDrawingAndLeadToTheirPlace()
    {
        World world = openWorld(20, 10);
        world.levels[0].spawns = {{"player", Area{0, 0, 1, 1}}};
        world.levels[0].portals = {{{5, 0}, "B", {0, 0}}};
        world.levels.push_back({"B", TerrainGrid(200, 200), {{"Goblin", Area{150, 160, 1, 1}}}});
        Editor editor(world);
        auto* panel = editor.find<ProblemsPanel>("Problems");
        const auto firstSevere = [panel] {
            return panel->isCurrent() && panel->problems().front().severity != Severity::Note;
        };
        QTRY_VERIFY_WITH_TIMEOUT(panel->isCurrent(), patienceMs);
        QVERIFY(!firstSevere());

        editor.keys("PgDown, P, Shift+P");
        editor.drag({140, 150}, {160, 170});
        editor.keys("PgUp");
        QTRY_VERIFY_WITH_TIMEOUT(firstSevere(), patienceMs);
        editor.clickRow("Problems", 0);
        QCOMPARE(editor.level().name, "B");
        QCOMPARE(editor.session().spawn()->what, "Goblin");
        QCOMPARE(editor.canvas().cellAt(editor.canvas().rect().center()), (Cell{150, 160}));
    }
};

KZ_TEST_SUITE(ObjectsTest)
#include "objects_test.moc"
