#include "engine/export/art_image.h"
#include "engine/export/export.h"
#include "engine/import/tiled/tiled_map.h"
#include "engine/import/tiled/tmx_writer.h"
#include "engine/import/world_or_map.h"
#include "engine/world/formats/world_file.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QDir>

using namespace kz;

class TmxExportTest : public QObject {
    Q_OBJECT

    static World lair()
    {
        World world = test::worldFrom(R"(
[[mob]]
name = "Boss"
[[level]]
map = '......'
spawn = [{ what = "player", area = [0, 0, 3, 1] }, { what = "Boss", area = [4, 0, 1, 1] }]
)");
        world.drawings = {*findBundledDrawing("dragon")};
        world.drawings[0].name = world.mobs[0].art = "my boss";
        return world;
    }

    static QImage tileOf(const QString& picture, int id)
    {
        return QImage(picture)
            .copy(id * tmxTileSide, 0, tmxTileSide, tmxTileSide)
            .scaled(artSide, artSide)
            .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }

private slots:
    void objectsShowTheirArt()
    {
        const QTemporaryDir folder;
        const World world = lair();
        QVERIFY(exportWorld(world, 0, folder.filePath("lair.tmx")).empty());
        const tiled::Map map =
            tiled::parseTmx(QString::fromUtf8(loadFileBytes(folder.filePath("lair.tmx")).bytes));
        const auto shownBy = [&](const tiled::Object& object) {
            return tileOf(folder.filePath("lair.things.png"),
                          static_cast<int>(object.gid - map.tilesets.rbegin()->first));
        };
        const tiled::Layers layers = layersOfKind(map, tiled::Layer::Kind::Objects);
        QCOMPARE(shownBy(layers.at(0)->objects.at(1)), artImage(appearanceOfMob(world, 0)));
        // An area stays a rectangle, with its picture in the middle.
        QCOMPARE(layers[0]->objects[0].gid, 0U);
        QCOMPARE(shownBy(layers.at(1)->objects.at(0)), artImage(appearanceOfPlayer(world)));
        QCOMPARE(layers[1]->objects[0].position, QPointF(tmxTileSide, 0));
        QVERIFY(loadWorldOrMap(folder.filePath("lair.tmx")).world == world);
    }

    void aThingStampedInTiledIsASpawn()
    {
        const QByteArray stamped =
            R"(<object id="99" gid="8" x="80" y="0" width="16" height="16"/></objectgroup>)";
        QByteArray tmx = writeTmx(lair());
        tmx.replace(tmx.indexOf("</objectgroup>"), qstrlen("</objectgroup>"), stamped);
        World wanted = lair();
        wanted.levels[0].spawns.push_back({"Boss", Area{5, 0, 1, 1}});
        const LoadedWorld loaded = readWorldOrMap(tmx, "lair.tmx");
        QVERIFY(loaded.problems.empty());
        QVERIFY(loaded.world == wanted);
    }

    void redrawnTerrainHasAPictureOfItsOwn()
    {
        const QTemporaryDir folder;
        World world = lair();
        world.drawings.push_back(*findBundledDrawing("brick"));
        world.drawings.back().name = "wall";
        QVERIFY(exportWorld(world, 0, folder.filePath("lair.tmx")).empty());
        QCOMPARE(tileOf(folder.filePath("lair.terrain.png"), Tile(Terrain::Wall).id),
                 artImage(appearanceOf(world.drawings.back())));
        QVERIFY(!QFile::exists(folder.filePath(tmxTilesetImage)));
    }

    void aMapPastTheLimitIsCompressed()
    {
        World world = lair();
        world.levels.push_back({"Plain", TerrainGrid(60, 60)});
        const qsizetype plain = writeTmx(world, "lair").size();
        const QByteArray packed = writeTmx(world, "lair", plain - 1);
        QVERIFY(packed.size() < plain / 4);
        QVERIFY(readWorldOrMap(packed, "lair.tmx").world == world);
    }

    void whatCouldNotBeOpenedIsNotWritten()
    {
        const QTemporaryDir folder;
        World twins = lair();
        twins.mobs.push_back(twins.mobs[0]);
        World huge = lair();
        huge.about = QString(maxWorldFileBytes, 'x');
        const auto refusal = [&](const World& world, const char* name) {
            const Problems problems = exportWorld(world, 0, folder.filePath(name));
            return hasErrors(problems) ? problems[0].message : QString();
        };
        QVERIFY(refusal(twins, "a.tmx").contains("already named \"Boss\""));
        QVERIFY(refusal(huge, "a.kzworld").contains("the limit is 16 MiB"));
        QVERIFY(QDir(folder.path()).isEmpty());
    }
};

KZ_TEST_SUITE(TmxExportTest)
#include "tmx_export_test.moc"
