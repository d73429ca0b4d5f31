#include "app/studio/editor/model/world_edits.h"
#include "app/studio/map/sprites.h"
#include "tests/studio/editor/editor.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

class OwnTilesTest : public QObject {
    Q_OBJECT

    /// Its first row is a door, a wall and two embers.
    static World worldWithTiles()
    {
        World world = worldWithMap(".#...... ........");
        world.tiles = {{.name = "Door", .mark = 'D', .like = Terrain::Wall}, {.name = "Embers", .mark = '^'}};
        world.items = {{.name = "Key"}};
        world.levels[0].terrain.set({0, 0}, world.findTile("Door").value());
        for (const int x : {2, 3})
            world.levels[0].terrain.set({x, 0}, world.findTile("Embers").value());
        return world;
    }

    static QString marks(const World& world)
    {
        QString text;
        const TerrainGrid& grid = world.levels[0].terrain;
        forEachCell(grid.bounds(), [&](Cell cell) {
            const TileType* type = world.tileType(grid.tileAt(cell).id);
            text += cell.x == 0 && cell.y > 0 ? " " : "";
            text += type ? static_cast<char>(type->mark) : infoOf(grid.at(cell)).mark;
        });
        return text;
    }

private slots:
    void theyAreDrawnAndNamed()
    {
        Editor editor(worldWithTiles());
        editor.keys("S");
        editor.hover({0, 0});
        QVERIFY(editor.canvas().statusText().contains("Door"));
        const QImage cell = editor.canvas().grab(editor.canvas().rectOf(Cell{3, 0}).toRect()).toImage();
        const QImage embers = sprite(appearanceOfTile(editor.world(), firstOwnTile + 1), cell.width());
        for (int x = 2; x < cell.width() - 2; ++x)
            QCOMPARE(cell.pixel(x, cell.height() / 3), embers.pixel(x, cell.height() / 3));
    }

    void theyArePickedPaintedFilledAndMoved()
    {
        Editor editor(worldWithTiles());
        editor.click({0, 0}, Qt::RightButton);
        editor.click({7, 1});
        QCOMPARE(editor.history().undoText(), "Paint Door");
        editor.keys("3, F");
        editor.click({5, 0});
        QCOMPARE(marks(editor.world()), "D#^^~~~~ ~~~~~~~D");
        editor.keys("R");
        editor.drag({0, 0}, {2, 0});
        editor.drag({1, 0}, {2, 1});
        QCOMPARE(marks(editor.world()), "...^~~~~ ~D#^~~~D");
        editor.history().setIndex(0);
        QCOMPARE(editor.world(), worldWithTiles());
    }

    void theClipboardCarriesThemByName()
    {
        {
            Editor source(worldWithTiles());
            source.keys("R");
            source.drag({0, 0}, {2, 0});
            source.keys("Ctrl+C, Ctrl+V");
            source.click({5, 1});
            QCOMPARE(marks(source.world()), "D#^^.... ....D#^.");
        }
        World other = worldWithMap("~~~ ~~~");
        other.tiles = {{.name = "Embers", .mark = 'e'}};
        Editor editor(other);
        editor.keys("Ctrl+V");
        editor.click({1, 1});
        QCOMPARE(marks(editor.world()), "~~~ D#e");
    }

    void theBrushOutlivesItsTile()
    {
        Editor editor(worldWithTiles());
        editor.drag({0, 0}, {2, 0}, Qt::RightButton);
        editor.document().edit("Remove", [](World& world) {
            world.setTiles({world.tiles[1]}, {std::nullopt, 0});
        });
        editor.click({5, 1});
        QCOMPARE(marks(editor.world()), "##^^.... ....##^.");
    }

    void resizingKeepsThem()
    {
        World world = worldWithTiles();
        resizeLevel(world, 0, 5, 1, {1, 0}, Terrain::Water);
        QCOMPARE(marks(world), "~D#^^");
    }

    void anItemsSpawnIsMovedLikeAnother()
    {
        World world = worldWithTiles();
        world.levels[0].spawns = {{"Key", Area{5, 0, 1, 1}}};
        Editor editor(world);
        editor.keys("S");
        editor.drag({5, 0}, {6, 1});
        QCOMPARE(editor.level().spawns, (std::vector<Spawn>{{"Key", Area{6, 1, 1, 1}}}));
    }
};

KZ_TEST_SUITE(OwnTilesTest)
#include "own_tiles_test.moc"
