#include "app/studio/map/sprites.h"
#include "engine/sim/game.h"
#include "tests/studio/editor/editor.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/support/worlds.h"

#include <set>

using namespace kz;
using namespace kz::test;

/// What the canvas draws over the terrain.
class CanvasMarksTest : public QObject {
    Q_OBJECT

    static World patrolled()
    {
        World world = worldWithMap("....#....... .##.#..#.#.. ....#..#.... .#.....#.##. .#..#....#..");
        world.mobs[0] = {.name = "Sentry", .behaviour = Behaviour::Patrol, .stepMinMs = 50, .stepMaxMs = 50};
        world.levels[0].spawns = {
            {.what = "Sentry", .area = Area{0, 0, 1, 1}, .route = {{0, 0}, {11, 1}, {4, 1}, {2, 4}}}};
        return world;
    }

    static QImage pictureOf(Editor& editor, Cell cell)
    {
        return editor.canvas().grab(editor.canvas().rectOf(cell).toRect()).toImage();
    }

private slots:
    void aRouteCoversTheCellsThatItsMobWalks()
    {
        const World world = patrolled();
        Game game(shared(world), 1);
        std::set<Cell> walked;
        for (int tick = 0; tick < 200; ++tick) {
            game.tick();
            walked.insert(game.entity(0).cell);
        }
        Editor editor(world);
        editor.document().edit("Clear", [](World& edited) { edited.levels[0].spawns[0].route.clear(); });
        std::map<Cell, QImage> bare;
        forEachCell(editor.level().terrain.bounds(),
                    [&](Cell cell) { bare[cell] = pictureOf(editor, cell); });
        editor.history().undo();
        // The point in the wall is marked, though never reached.
        walked.insert({4, 1});
        for (const auto& [cell, picture] : bare) {
            const QRect inside = picture.rect().adjusted(6, 6, -6, -6);
            const bool marked = pictureOf(editor, cell).copy(inside) != picture.copy(inside);
            QVERIFY2(marked == walked.contains(cell) || cell == Cell{},
                     qPrintable(QString("%1, %2").arg(cell.x).arg(cell.y)));
        }
    }

    void aLegIsGrabbedWhereItIsDrawn()
    {
        World world = patrolled();
        world.levels[0].spawns[0].route = {{3, 0}, {5, 0}};
        Editor editor(world);
        editor.keys("S");
        editor.click({0, 0});
        editor.drag({4, 3}, {6, 4});
        QCOMPARE(editor.level().spawns[0].route, (std::vector<Cell>{{3, 0}, {5, 0}, {6, 4}}));
    }

    void routesOnALargeLevelAreFoundInTheBackground()
    {
        World world = openWorld(maxLevelSide, maxLevelSide);
        world.levels[0].spawns = {
            {.what = "Goblin", .area = Area{0, 0, 1, 1}, .route = {{0, 127}, {254, 127}}}};
        Editor editor(openWorld(maxLevelSide, maxLevelSide));
        const QImage bare = pictureOf(editor, {127, 127});
        editor.document().replace("Add", world);
        QVERIFY(!editor.canvas().hasAllRoutes());
        QVERIFY(editor.canvas().statusText().startsWith("Finding"));
        KZ_EVENTUALLY(editor.canvas().hasAllRoutes());
        QVERIFY(!editor.canvas().statusText().startsWith("Finding"));
        QVERIFY(pictureOf(editor, {127, 127}) != bare);
    }

    void sightIsCoolWhateverTheMobsColourAndHeatIsWarm()
    {
        World world = openWorld(30, 10);
        world.levels[0].spawns = {{"Hunter", Area{2, 2, 1, 1}}};
        Editor editor(world);
        HeatMap heat{"Deaths", 30, 10, std::vector<double>(300)};
        heat.values[20] = 1;
        heat.values[21] = 0.25;
        editor.workspace().setHeatMaps({{"A", heat}});
        editor.keys("S");
        editor.click({2, 2});
        const auto warmth = [&](Cell cell) {
            const QColor colour = pictureOf(editor, cell).pixelColor(5, 5);
            return colour.red() - colour.green();
        };
        QVERIFY(warmth({6, 2}) < warmth({25, 2}));
        QVERIFY(warmth({20, 0}) > warmth({25, 2}) && warmth({21, 0}) > warmth({25, 2}));
    }

    void aPortalsLabelKeepsOffAnArrival()
    {
        World world = openWorld(30, 15);
        world.levels.push_back({"The long cellar", TerrainGrid(4, 4), {}, {{{0, 0}, "A", {10, 6}}}});
        Editor editor(world);
        const QImage arrival = pictureOf(editor, {10, 6});
        const QImage below = pictureOf(editor, {10, 8});
        editor.document().edit("Add", [](World& edited) {
            edited.levels[0].portals = {{{10, 7}, "The long cellar", {1, 1}}};
        });
        QCOMPARE(pictureOf(editor, {10, 6}), arrival);
        QVERIFY(pictureOf(editor, {10, 8}) != below);
    }

    void darkColoursAreLightenedForText()
    {
        for (const QRgb dark : {0x000000, 0x0000ff, 0x400000})
            QVERIFY(qGray(legibleOnMap(QColor(dark)).rgb()) > 130);
        QCOMPARE(legibleOnMap(QColor(0xffd86b)), QColor(0xffd86b));
    }
};

KZ_TEST_SUITE(CanvasMarksTest)
#include "canvas_marks_test.moc"
