#include "engine/import/moving_ai.h"
#include "engine/import/tiled/tmx_writer.h"
#include "engine/import/world_or_map.h"
#include "engine/world/formats/map_text.h"
#include "engine/world/formats/world_file.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QStringEncoder>

#include <rapidcheck.h>

using namespace kz;

namespace {

const QByteArray twoRows = "#.#\n..#\n";
const QByteArray movingAi = "type octile\nheight 2\nwidth 3\nmap\n@.T\nGSO\n";

QByteArray tmx(const QByteArray& content, const QByteArray& header = "width='3' height='2'")
{
    return "<?xml version='1.0' encoding='UTF-8'?>\n<map tilewidth='8' tileheight='8' " + header + ">\n" +
           content + "\n</map>\n";
}

QByteArray layer(const QByteArray& name, const QByteArray& data = "1,0,1,0,0,1",
                 const QByteArray& form = "encoding='csv'")
{
    return "<layer name='" + name + "'><data " + form + ">" + data + "</data></layer>";
}

QByteArray tmj(const QByteArray& fields, const QByteArray& header = "'width':3,'height':2")
{
    QByteArray text =
        "{" + header + ",'layers':[{'type':'group','layers':[{'type':'tilelayer'," + fields + "}]}]}";
    return text.replace('\'', '"');
}

QByteArray encodedAs(QStringConverter::Encoding encoding, const QByteArray& text)
{
    return QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(QString::fromUtf8(text));
}

QString rowsOf(const LoadedWorld& loaded)
{
    return loaded.world ? mapText(loaded.world->levels.at(0).terrain) : loaded.problems.at(0).message;
}

/// The tiles 1, 0, 1, 0, 0 and a flipped 1, in base64, by compression.
const std::pair<QByteArray, QByteArray> packedTiles[] = {
    {"", "AQAAAAAAAAABAAAAAAAAAAAAAAABAACA"},
    {"zlib", "eJxjZIAARgYEALIbAADEAIQ="},
    {"gzip", "H4sIAAAAAAACA2NkgABGBgQAshsA09qI2RgAAAA="},
    {"zstd", "KLUv/SAYhQAAQAEAAQABAACAAgBg4wFgAQ=="},
};

} // namespace

class MapImportTest : public QObject {
    Q_OBJECT

private slots:
    void captionsAreToldFromRows()
    {
        const auto sizeOf = [](const QByteArray& text) {
            const auto world = readWorldOrMap(text, "map.txt").world;
            return world ? QSize(world->levels[0].terrain.width(), world->levels[0].terrain.height())
                         : QSize();
        };
        QCOMPARE(sizeOf("P..GOB.E\n#......#\n########\n"), QSize(8, 3));
        QCOMPARE(sizeOf("~~~\n#..#\n####\n#..#\n~~~\n"), QSize(4, 3));
        QCOMPARE(sizeOf("~~~\n#.#\n~~~\n"), QSize(3, 3));
    }

    void everyFormGivesTheSameLevel_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto row = [](const QByteArray& name, const QByteArray& bytes) {
            QTest::newRow(name) << bytes;
        };
        row("title.txt", "Level 1: the pit\n\n" + twoRows);
        row("numbered.txt", "; 1\n\n" + twoRows);
        row("number.txt", "#1\n" + twoRows);
        row("size.txt", "3 x 2\n" + twoRows);
        row("underscored.txt", "Arena\n_____\n" + twoRows);
        row("quoted.txt", "Bob wrote:\n> #.#\n> ..#\n");
        row("quoted.csv", "\"#\",\".\",\"#\"\n\".\",\".\",\"#\"\n");
        row("heading.txt", "# Höhle\n" + twoRows);
        row("latin-1.txt", "H\xF6hle\r\n#\xB7#\r\n..#\r\n\x1A");
        row("legend.txt", twoRows + "\n# = wall, . = floor\n");
        row("fenced.txt", "```\n" + twoRows + "```\n");
        row("underlined.txt", "Level 1\n=======\n" + twoRows);
        row("spreadsheet.csv", "#;.;#\r\n;;#\r\n");
        row("pasted cells.txt", "#\t\t#\n\t\t#\n");
        row("tab-indented.txt", "\t#.#\n\t..#\n");
        row("letters.txt", "#S#\nE.#\n");
        row("plain.MAP", twoRows);
        row("moving-ai.map", movingAi);
        row("titled moving-ai.txt", "My map\nTYPE octile\nwidth 3\nheight\t2\nmap \n@.@ \n..@\n\n");
        row("csv.TMX", tmx(layer("Anything")));
        row("misnamed.txt", "\n\n" + tmx(layer("Anything")));
        row("tiles.tmx",
            tmx(layer("A", "<tile gid='1'/><tile/><tile gid='9'/><tile/><tile gid='0'/><tile gid='1'/>",
                      "")));
        row("flags only.tmx", tmx(layer("A", "1,268435456,1,2147483648,0,1")));
        row("named.tmx", tmx(layer("Wall trim", "0") + "<group>" + layer("walls") + "</group>"));
        row("named like.tmx", tmx(layer("Wallpaper", "0") + layer("CollisionLayer")));
        row("infinite.tmx", tmx(layer("A", "<chunk x='-2' y='-9' width='2' height='2'>0,1,0,0</chunk>"
                                           "<chunk x='0' y='-9' width='2' height='2'>0,1,0,1</chunk>"),
                                "infinite='1' width='999' height='999'"));
        row("array.tmj", tmj("'data':[1,0,1,0,0,2147483649]"));
        row("infinite.json", tmj("'chunks':[{'x':-4,'y':8,'width':4,'height':2,'data':[0,1,0,1,0,0,0,1]}]",
                                 "'infinite':true"));
        for (const auto& [method, data] : packedTiles) {
            row("base64 " + method + ".tmx",
                tmx(layer("A", "\n " + data + "\n ", "encoding='base64' compression='" + method + "'")));
            row("base64 " + method + ".tmj",
                tmj("'encoding':'base64','compression':'" + method + "','data':'" + data + "'"));
        }
        for (const auto encoding : {QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const QByteArray name = QStringConverter::nameForEncoding(encoding);
            row(name + ".txt", encodedAs(encoding, twoRows));
            row(name + " unmarked.txt", encodedAs(encoding, "Яма\n" + twoRows).sliced(2));
            row(name + ".map", encodedAs(encoding, movingAi));
            row(name + ".tmx", encodedAs(encoding, tmx(layer("Стены"))));
            row(name + ".tmj", encodedAs(encoding, tmj("'data':[1,0,1,0,0,1]")));
        }
    }

    void everyFormGivesTheSameLevel()
    {
        QFETCH(QByteArray, bytes);
        const LoadedWorld loaded = readWorldOrMap(bytes, QTest::currentDataTag());
        QCOMPARE(rowsOf(loaded), QString(twoRows));
        QVERIFY(loaded.imported);
    }

    void refusalsNameTheirCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& cause) {
            QTest::newRow(name) << bytes << cause;
        };
        const QByteArray zlib = "encoding='base64' compression='zlib'";
        const auto packed = [](int size) { return qCompress(QByteArray(size, 0)).sliced(4).toBase64(); };
        row("empty.txt", "", "empty");
        row("prose.txt", "Dear reader,\nthis is no map.\n", "not a map");
        row("picture.png", QByteArray("\x89PNG\r\n\x1A\n\0\0\0", 11), "the picture is damaged");
        row("program.bin",
            QByteArray("\x7F"
                       "ELF\0\0\1",
                       7),
            "neither text nor a picture");
        row("long.txt", QByteArray("##\n").repeated(100'001), "100000 lines");
        row("tall.txt", QByteArray("##\n").repeated(100'000), "too large at 2x100000");
        row("short.map", movingAi.chopped(2), "cut short: it has 1 whole rows of 2");
        row("headless.map", movingAi.first(20), "header is wrong or cut short");
        row("long.map", movingAi + "...\n", "more rows");
        row("huge.map", QByteArray(movingAi).replace("3", "30000000000"), "too large at 30000000000x2");
        row("short.tmx", tmx(layer("A")).chopped(20), "cut short");
        row("few.tmx", tmx(layer("A", "1,0")), "layer \"A\": the data is cut short");
        row("letter.tmx", tmx(layer("A", "1,0,1,0,x,1")), "cell (1, 1) holds \"x\"");
        row("huge.tmx", tmx("", "width='99999' height='99999'"), "too large at 99999x99999");
        row("isometric.tmx", tmx(layer("A"), "orientation='isometric'"), "isometric");
        row("bomb.tmx", tmx(layer("A", packed(4'000'000), zlib)), "more tiles");
        row("torn.tmx", tmx(layer("A", packed(24).first(8), zlib)), "zlib data is damaged");
        row("deep.tmx", tmx(QByteArray("<group>").repeated(100'000)), "nested too deeply");
        row("no layer.tmx", tmx(""), "no tile layer");
        row("tileset.tsx", "<?xml version='1.0'?><tileset/>", "<tileset>");
        row("two.tmx", tmx(layer("Walls") + layer("Collision")), "are \"Walls\", \"Collision\"");
        row("short.tmj", tmj("'data':[1,0,1,0,0,1]").chopped(9), "cut short");
        row("negative.tmj", tmj("'data':[1,-1]"), "item 2");
        row("quoted size.tmj", tmj("'data':[1,1]", "'width':'2','height':'1'"), "must be whole numbers");
        row("other.json", "{\"levels\": []}", "not a Tiled map");
    }

    void refusalsNameTheirCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const LoadedWorld loaded = readWorldOrMap(bytes, QTest::currentDataTag());
        QVERIFY(!loaded.world);
        QVERIFY2(rowsOf(loaded).contains(cause), qPrintable(rowsOf(loaded)));
    }

    void layersOfOneNameCanBeToldApart()
    {
        const QByteArray bytes = tmx(layer("A", "0,0,0,0,0,0") + layer("A", "1,1,1,0,0,0") +
                                     "<group name='G'>" + layer("A") + "</group>");
        QCOMPARE(readMaps(bytes, "map.tmx").layers, (QStringList{"A", "A #2", "G/A"}));
        QCOMPARE(rowsOf(readWorldOrMap(bytes, "map.tmx", {"A #2"})), "###\n...\n");
        QCOMPARE(rowsOf(readWorldOrMap(bytes, "map.tmx", {"g/a"})), QString(twoRows));
    }

    void spawnsAreTakenFromAForeignMap()
    {
        const LoadedWorld loaded = readWorldOrMap(
            tmx(layer("A") + "<objectgroup><object class='Spawn' name='Player' x='12' y='3'/>"
                             "<object type='spawn' name='Goblin' gid='1' x='0' y='16' width='16' height='8'/>"
                             "<object type='spawn' name='Chest'/></objectgroup>"),
            "map.tmx");
        QCOMPARE(loaded.world.value_or(World{}).levels.at(0).spawns,
                 (std::vector<Spawn>{{"player", Area{1, 0, 1, 1}}, {"Goblin", Area{0, 1, 2, 1}}}));
        QVERIFY(loaded.problems.back().message.contains("(1) are left out"));
    }

    void exportsComeBack()
    {
        for (const QString& name : bundledWorldNames()) {
            const World world = test::bundledWorld(name);
            const LoadedWorld loaded = readWorldOrMap(writeTmx(world), "out.tmx");
            QVERIFY(loaded.problems.empty());
            QVERIFY(loaded.world == world);
        }
        const TerrainGrid terrain = parseMapText("#~.\n.#~").terrain.value_or(TerrainGrid());
        QCOMPARE(rowsOf(readWorldOrMap(writeMovingAiMap(terrain), "out.map")), mapText(terrain));
    }

    void aMapSavedByTiledComesBack()
    {
        const World world = test::bundledWorld(test::fixturePath("worlds/format-1.kzworld"));
        QVERIFY(loadWorldOrMap(test::fixturePath("worlds/format-1-from-tiled.tmj")).world == world);
    }

    void damagedFilesGiveAWorldOrAnError()
    {
        const QByteArrayList wholes{movingAi, writeTmx(test::bundledWorld("original")),
                                    tmj("'compression':'zstd','data':'" + packedTiles[3].second + "'")};
        QVERIFY(rc::check([&](char byte, bool cut) {
            for (QByteArray bytes : wholes) {
                const auto at = *rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, bytes.size()));
                bytes[at] = byte;
                const LoadedWorld loaded = readWorldOrMap(cut ? bytes.first(at) : bytes, "damaged");
                RC_ASSERT(loaded.world.has_value() != hasErrors(loaded.problems));
            }
        }));
    }
};

KZ_TEST_SUITE(MapImportTest)
#include "map_import_test.moc"
