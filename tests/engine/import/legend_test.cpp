#include "engine/import/world_or_map.h"
#include "engine/world/formats/map_text.h"
#include "engine/world/pieces.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QDir>
#include <QImage>
#include <QPainter>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace kz;

namespace {

const QString pit = "#####/#...#/#.#.#/#...#/#####";

/// Rows are parted by '/' and levels by ' '; or it is the error.
QString drawn(const LoadedWorld& loaded)
{
    if (!loaded.world)
        return loaded.problems.at(0).message;
    QStringList levels;
    for (const Level& level : loaded.world->levels)
        levels << mapText(level.terrain, loaded.world->tiles).trimmed().replace('\n', '/');
    return levels.join(' ');
}

QString said(const LoadedWorld& loaded)
{
    QStringList lines;
    for (const Problem& problem : loaded.problems)
        lines << problem.text("map");
    return lines.join('\n');
}

struct Spelling {
    QString wall = "#";
    QString floor = ".";
    QString between;
    QString before;
    QString after;

    QString of(const QString& rows = pit) const
    {
        QString text;
        for (const QString& row : rows.split('/')) {
            QStringList cells;
            for (const QChar cell : row)
                cells << (cell == '#' ? wall : cell == '.' ? floor : cell);
            text += before + cells.join(between) + after + '\n';
        }
        return text;
    }
};

MapChoices legendOf(std::initializer_list<std::pair<QString, QString>> entries)
{
    MapChoices choices;
    for (const auto& [mark, name] : entries)
        choices.legend[mark] = findMeaning(name).value();
    return choices;
}

OpenedWorld opened(const QString& text, const MapChoices& choices = {})
{
    return readWorldOrMap(text.toUtf8(), "map", choices);
}

/// `edges` gives the pixel at which each row and each column begins, and then the picture's side.
QByteArray pictureOfPit(const std::vector<int>& edges, QRgb wall, QRgb floor, const char* format = "PNG")
{
    QImage image(edges.back(), edges.back(), QImage::Format_ARGB32);
    const auto cellOf = [&](int pixel) { return std::ranges::upper_bound(edges, pixel) - edges.begin() - 1; };
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x)
            image.setPixel(x, y, pit[cellOf(y) * 6 + cellOf(x)] == '#' ? wall : floor);
    }
    QBuffer buffer;
    image.save(&buffer, format);
    return buffer.data();
}

QString tiledMap(const QString& content)
{
    return "<map width='5' height='5' tilewidth='8' tileheight='8'>" + content + "</map>";
}

QString tiledLayer(const QString& name, const QString& wall, const QString& floor)
{
    return "<layer name='" + name + "'><data encoding='csv'>" +
           Spelling{wall, floor, ",", "", ","}.of().chopped(2) + "</data></layer>";
}

QString pitAsList(const QString& wall, const QString& floor)
{
    return '[' + Spelling{wall, floor, ",", "", ","}.of().chopped(2) + ']';
}

QString json(QString text)
{
    return text.replace('\'', '"');
}

} // namespace

class LegendTest : public QObject {
    Q_OBJECT

private slots:
    void clearMapsAreGuessedAndTheGuessIsTold_data()
    {
        QTest::addColumn<QString>("text");
        const auto row = [](const char* name, const QString& text) { QTest::newRow(name) << text; };
        const QString digits = Spelling{"1", "0", ","}.of();
        row("stars", Spelling{"*", " "}.of());
        row("percent", Spelling{"%", " "}.of());
        row("letters", Spelling{"X", "O"}.of());
        row("blocks", Spelling{"█", "░"}.of());
        row("emoji", Spelling{"🧱", "⬜"}.of());
        row("ruled", "+---+\n|   |\n| + |\n|   |\n+---+\n");
        row("digits with a size", "5 5\n" + Spelling{"1", "0"}.of());
        row("spaced with places", "5 5\n1 1\n3 3\n" + Spelling{"1", "0", " "}.of());
        row("spaced with blanks", Spelling{"#", " ", " "}.of());
        row("aligned numbers", Spelling{"12", " 0", " "}.of());
        row("decimals", Spelling{"1.000e+00", "0.000e+00", " "}.of());
        row("words", Spelling{"wall", "floor", "; "}.of());
        row("tabs", Spelling{"7", "", "\t"}.of());
        row("quoted blanks", Spelling{"X", "\" \"", ","}.of());
        row("margins", "My map,,,,,,\n,,,,,,\n" + Spelling{"#", "", ",", ",", ","}.of() + ",,,,,,\n");
        row("size above a table", "5,5\n" + digits);
        row("exponents", Spelling{"1E+00", "０", ","}.of());
        row("typeset minus", Spelling{"4", "−1", ";"}.of());
        row("an empty quoted row", "Report\n\"\"\n" + digits);
        row("headings", "sep=,\nA,B,C,D,E\n" + digits);
        row("row numbers", ",0,1,2,3,4\n0,1,1,1,1,1\n1,1,0,0,0,1\n2,1,0,1,0,1\n3,1,0,0,0,1\n4,1,1,1,1,1\n");
        row("double spaced", Spelling{.after = "\n"}.of());
        row("python", "level = [\n" + Spelling{"#", " ", "", "    '", "',  # a row"}.of() + "]\n");
        row("c strings", "const char* map =\n" + Spelling{"#", ".", "", "\"", "\\n\""}.of() + ";\n");
        row("c array", "int map[5][5] = {\n" + Spelling{"1", "0", ", ", "  {", "},"}.of() + "};\n");
        row("basic", Spelling{"*", " ", "", "100 DATA \"", "\""}.of());
        const auto inside = [](const QString& opening, const QString& rows, const QString& closing) {
            return opening + rows.chopped(1) + closing + '\n';
        };
        row("a long string", inside("maze = \"\"\"\\\n", Spelling().of(), "\n\"\"\""));
        row("a long string without line ends", inside("maze = r'''", Spelling().of(), "'''.split()"));
        row("a template string", inside("const level = `\n", Spelling().of(), "`;"));
        row("a raw string", inside("auto map = R\"(\n", Spelling().of(), ")\";"));
        row("wide strings", Spelling{"#", ".", "", "map += L\"", "\";"}.of());
        row("printed", Spelling{"*", " ", "", "10 PRINT \"", "\""}.of());
        row("streamed", Spelling{"#", " ", "", "std::cout << \"", "\" << std::endl;"}.of());
        row("assembled text", Spelling{"#", " ", "", "  dta d\"", "\""}.of());
        row("assembled bytes", Spelling{"1", "0", ",", "\t.byte ", " ; a row"}.of());
        row("basic numbers", Spelling{"1", "0", ",", "100 DATA "}.of());
        row("a flat array", inside("int map[] = {", Spelling{"1", "0", ",", "", ","}.of().chopped(1), "};"));
        row("numpy", inside("[", Spelling{"1.", "0.", " ", "[", "]"}.of(), "]"));
        row("comments", Spelling{.after = " // a row"}.of());
        row("line numbers", "1: #####\n2: #...#\n3: #.#.#\n4: #...#\n5: #####\n");
        row("a word in a row", "XXXXX\nXabcX\nX X X\nX   X\nXXXXX\n");
        row("a comma in a cell", "X,X,X,X,X\nX,\"a, \"\"b\"\"\",,,X\nX,,X,,X\nX,\",,\",X\nX,X,X,X,X\n");
        row("json lists", '[' + Spelling{"1", "0", ",", "[", "],"}.of().remove('\n').chopped(1) + ']');
        row("json strings", '[' + Spelling{"#", ".", "", "\"", "\","}.of().remove('\n').chopped(1) + ']');

        const QString collides = "<properties><property name='collides' value='true'/></properties>";
        row("floor and walls in one layer", tiledMap(tiledLayer("A", "9", "4")));
        row("colliding tiles in any layer",
            tiledMap("<tileset firstgid='5'><tile id='4'>" + collides + "</tile></tileset>" +
                     tiledLayer("A", "9", "4") + tiledLayer("B", "2", "3")));
        row("a layer of solids", tiledMap(tiledLayer("Back", "2", "3") + tiledLayer("Solids", "9", "0")));
        row("shapes",
            tiledMap(
                tiledLayer("A", "1", "1") +
                "<group offsetx='8'><objectgroup name='Collision'>"
                "<object x='-8' y='0'><polyline points='0,0 40,0 40,40'/></object>"
                "<object x='0' y='0' width='40' height='8' rotation='90'/>"
                "<object x='-8' y='38' width='40' height='2'/>"
                "<object x='6' y='14' width='12' height='12'><ellipse/></object></objectgroup></group>"));
        const QString ogmo = "{'layers':[{'name':'a','gridCellsX':5,'gridCellsY':5,%1}]}";
        row("ogmo grid", json(ogmo.arg("'grid':" + pitAsList("'1'", "'0'"))));
        row("ogmo coordinates", json(ogmo.arg("'dataCoords':" + pitAsList("[0,0]", "[-1]"))));
        row("ogmo rows",
            json(ogmo.arg("'data2D':[" + Spelling{"2", "1", ",", "[", "],"}.of().chopped(2) + ']')));
        row("ogmo resized",
            json("{'width':40,'height':36,'layers':[{'gridCellWidth':8,'gridCellHeight':8,'gridCellsX':5,"
                 "'gridCellsY':9,'data':" +
                 pitAsList("3", "-1") + "}]}"));
        row("ogmo csv",
            json(ogmo.arg("'dataCSV':'" + Spelling{"0", "-1", ","}.of().replace("\n", "\\n") + '\'')));
    }

    void clearMapsAreGuessedAndTheGuessIsTold()
    {
        QFETCH(QString, text);
        const OpenedWorld loaded = opened(text);
        QCOMPARE(drawn(loaded), pit);
        QVERIFY2(loaded.problems.at(0).message.startsWith("wall is \""), qPrintable(said(loaded)));
    }

    void ourOwnMarksKeepTheirMeanings()
    {
        for (const char* rows : {"..%%./.%%../_...~", "#####/#%%%#/#.%.#/#####", "~~~~/~..~/~~~~"})
            QCOMPARE(drawn(opened(Spelling().of(rows))), rows);
        QCOMPARE(drawn(opened("#####\n#*X1#\n#,,,#\n#####")), "#####/#...#/#...#/#####");
        QCOMPARE(drawn(opened("# # #\n#####\n# # #")), "#.#.#/#####/#.#.#");
        QCOMPARE(drawn(opened("0123456\n#######\n#.....#")), "#######/#.....#");
        QCOMPARE(drawn(opened("#.#\n\n#.#\n###")), "#.#/.../#.#/###");
    }

    void randomMapsComeBackInEverySpelling()
    {
        const std::vector<Spelling> spellings{{"X", " "},
                                              {"1", "0"},
                                              {"*", "."},
                                              {"1", "0", " "},
                                              {"23", "-1", ",", "", ","},
                                              {"#", "", ";"},
                                              {"#", " ", "", "\"", "\","}};
        QRandomGenerator random(19);
        for (int trial = 0; trial < 40; ++trial) {
            const int width = random.bounded(4, 30);
            QStringList rows{QString(width, '#'), '#' + QString(width - 2, '.') + '#'};
            for (int y = random.bounded(1, 12); y > 0; --y) {
                rows << QString(width, '#');
                for (int x = 1; x + 1 < width; ++x)
                    rows.last()[x] = random.bounded(3) == 0 ? '#' : '.';
            }
            const QString map = (rows << rows.first()).join('/');
            for (const Spelling& spelling : spellings)
                QVERIFY2(drawn(opened(spelling.of(map))) == map, qPrintable(spelling.of(map)));
        }
    }

    void unclearMapsAskAndALegendAnswers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("wall");
        QTest::addColumn<QString>("expected");
        QTest::newRow("zeros enclose") << Spelling{"0", "1", ","}.of() << "0" << pit;
        QTest::newRow("no enclosure") << "abab\nbbab\naabb\n"
                                      << "a"
                                      << "#.#./..#./##..";
        QTest::newRow("a third number") << "11111\n12221\n10101\n10001\n11111\n"
                                        << "1" << pit;
        QTest::newRow("a thin path among zeros")
            << "000000000\n011111110\n" + QString("000000010\n").repeated(5) + "000000000\n"
            << "0"
            << "#########/#.......#/" + QString("#######.#/").repeated(5) + "#########";
        QTest::newRow("many rare tiles") << "0,0,0,0,1\n2,3,4,0,0\n5,6,7,8,0\n"
                                         << "1"
                                         << "....#/...../.....";
        QTest::newRow("a room in a void")
            << "-1,-1,-1,-1,-1,-1,-1,-1\n" + Spelling{"2", "5", ",", "-1,"}.of(
                                                 "#######/#.....#/#.....#/#.....#/#.....#/#.....#/#######")
            << "2"
            << "......../.#######/.#.....#/.#.....#/.#.....#/.#.....#/.#.....#/.#######";
        const QString tiles = "1,2,3,2,1,2,4,4,4,2,3,4,1,4,3,2,4,4,4,2,1,2,3,2,1";
        QTest::newRow("many tiles") << tiledMap("<layer><data encoding='csv'>" + tiles + "</data></layer>")
                                    << "4"
                                    << "...../.###./.#.#./.###./.....";
    }

    void unclearMapsAskAndALegendAnswers()
    {
        QFETCH(QString, text);
        QFETCH(QString, wall);
        const OpenedWorld asked = opened(text);
        QVERIFY2(!asked.world && asked.hasMarks && said(asked).contains("--legend"),
                 qPrintable(drawn(asked)));
        QVERIFY(said(asked).contains('"' + wall + "\" ("));
        QTEST(drawn(opened(text, legendOf({{wall, "wall"}}))), "expected");
    }

    void aMapWithoutWallsOrFloorOrARowIsWarnedOf()
    {
        QVERIFY(said(opened("...\n...")).contains("warning: the map came out with no walls"));
        QVERIFY(said(opened("###\n###")).contains("warning: the map came out with no floor"));
        QVERIFY(said(opened("Cellar\n#....#\n######"))
                    .contains("map:1: warning: \"Cellar\" is as wide as a row"));
        QVERIFY(said(opened("1,1,1,1\n1,0,1\n1,1,1,1")).contains("map:2: warning: this row has 3 cells"));
        QVERIFY(said(opened("######\n#....#\n exit\n#....#\n######"))
                    .contains("map:3: warning: \"exit\" was taken to part two maps"));
        QVERIFY(said(opened(tiledMap("<objectgroup name='Walls'><object width='8' height='8'/>\n"
                                     "<object template='a.tx' x='8' y='8'/></objectgroup>")))
                    .contains("map:2: warning: collision objects that cover no cell (1)"));
        QVERIFY(said(opened("#.#", legendOf({{"Q", "wall"}}))).contains("names \"Q\""));
    }

    void marksBecomeTilesItemsMobsAndStarts()
    {
        const OpenedWorld loaded = opened("#######\n#@K+$$#\n#g.+.w#\n#######", legendOf({{"@", "player"},
                                                                                          {"K", "key"},
                                                                                          {"+", "door"},
                                                                                          {"$", "treasure"},
                                                                                          {"g", "goblin"},
                                                                                          {"w", "water"}}));
        QCOMPARE(drawn(loaded), "#######/#..D..#/#..D.~#/#######");
        const World world = loaded.world.value_or(World{});
        QCOMPARE(world.levels.at(0).spawns, (std::vector<Spawn>{{"player", Area{1, 1, 1, 1}},
                                                                {"Key", Area{2, 1, 1, 1}},
                                                                {"Treasure", Area{4, 1, 2, 1}, 2},
                                                                {"Goblin", Area{1, 2, 1, 1}}}));
        QCOMPARE(world.tiles.at(0).takes, "Key");
        QCOMPARE(world.items.size(), 2);
        QCOMPARE(drawn(opened("ab\nca", legendOf({{"a", "floor"}, {"others", "water"}}))), ".~/~.");
    }

    void aPieceIsAddedWholeUnderFreeNames()
    {
        World world;
        const Piece& door = allPieces().front();
        QVERIFY(addPiece(world, door) && addPiece(world, door));
        const TileType second = world.tiles.at(1);
        QCOMPARE(QStringList({second.name, second.opens, second.takes}),
                 QStringList({"Door 2", "Door 2", "Key 2"}));
        QVERIFY(second.mark != world.tiles[0].mark && world.findItem("Key 2"));
        while (addPiece(world, door))
            ;
        QCOMPARE(world.tiles.size(), maxTileTypes);
        QCOMPARE(world.items.size(), maxTileTypes);
    }

    void collectionsBecomeLevels_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QStringList>("names");
        const QString first = "####\n#@ #\n####\n";
        const QString second = "  ###\n###.#\n#####\n";
        const QStringList numbered{"Level 1", "Level 2"};
        QTest::newRow("blank lines") << first + "\n\n" + second << numbered;
        QTest::newRow("numbers") << "; 7\n\n" + first + "\n; 8\n\n" + second
                                 << QStringList{"Level 7", "Level 8"};
        QTest::newRow("comments") << "; Two rooms\n;\n;---\n\n;11\n" + first + ";12\n" + second
                                  << QStringList{"Level 11", "Level 12"};
        QTest::newRow("titles") << "Hall\n" + first + "Cellar\n" + second << QStringList{"Hall", "Cellar"};
        QTest::newRow("titles below") << first + "Title: Hall\nAuthor: Me\n\n" + second + "Title: Hall\n"
                                      << QStringList{"Hall", "Hall 2"};
        QTest::newRow("rules") << first + "----------\n" + second << numbered;
        QTest::newRow("tables") << "1,1,1,1\n1,0,0,1\n1,1,1,1\n\n0,0,1,1,1\n1,1,1,0,1\n1,1,1,1,1\n"
                                << numbered;
    }

    void collectionsBecomeLevels()
    {
        QFETCH(QString, text);
        const OpenedWorld loaded = opened(text);
        QCOMPARE(drawn(loaded), "####/#..#/#### ..###/###.#/#####");
        QTEST(QStringList({loaded.world->levels[0].name, loaded.world->levels[1].name}), "names");
    }

    void pastSixtyFourMapsTheUserChooses()
    {
        const QString text = QString("###\n#.#\n###\n\n").repeated(99) + "##\n..\n";
        QVERIFY(drawn(opened(text)).contains("holds 100 maps"));
        QCOMPARE(drawn(opened(text, {.maps = parseMapNumbers("99-100").value()})), "###/#.#/### ##/..");
        QVERIFY(drawn(opened(text, {.maps = {100}})).contains("no map 101"));
        QVERIFY(!parseMapNumbers("0") && !parseMapNumbers("3-1") && !parseMapNumbers("1,"));
    }

    void picturesHaveAPixelOrABlockForEachCell()
    {
        constexpr QRgb black = 0xff000000;
        constexpr QRgb white = 0xffffffff;
        const auto read = [](const QByteArray& bytes, const MapChoices& choices = {}) {
            return drawn(readWorldOrMap(bytes, "map", choices));
        };
        QCOMPARE(read(pictureOfPit({0, 1, 2, 3, 4, 5}, black, white)), pit);
        QCOMPARE(read(pictureOfPit({0, 3, 6, 9, 12, 15}, 0xff3060c0, 0)), pit);
        QCOMPARE(read(pictureOfPit({0, 8, 16, 24, 32, 40}, 0xff803010, 0xff40a040, "BMP")), pit);
        QCOMPARE(read(pictureOfPit({0, 61, 123, 184, 246, 307}, black, white)), pit);
        QCOMPARE(read(pictureOfPit({0, 1, 150, 151, 300, 301}, black, white)), pit);
        QCOMPARE(read("P1\n# mine\n3 2\n1 0 1\n0 0 1\n"), "#.#/..#");
        const QByteArray inverted = pictureOfPit({0, 1, 2, 3, 4, 5}, white, black);
        QVERIFY(read(inverted).contains("--legend"));
        QCOMPARE(read(inverted, legendOf({{"#FFFFFF", "wall"}})), pit);
        QVERIFY(read("P4\n9000 9000\n").contains("too large at 9000x9000 pixels"));
    }

    void blurredAndFramedPicturesKeepTheirCells_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("margin");
        QTest::addColumn<bool>("isSmoothed");
        QTest::addColumn<QColor>("wall");
        QTest::addColumn<QByteArray>("format");
        QTest::newRow("smoothed") << 310 << 0 << true << QColor(Qt::black) << QByteArray("PNG");
        QTest::newRow("smoothed and pale") << 293 << 0 << true << QColor(Qt::gray) << QByteArray("PNG");
        QTest::newRow("a small JPEG") << 63 << 0 << false << QColor(Qt::black) << QByteArray("JPEG");
        QTest::newRow("a screenshot") << 200 << 13 << true << QColor(Qt::blue) << QByteArray("JPEG");
        QTest::newRow("a margin") << 105 << 4 << false << QColor(Qt::black) << QByteArray("PNG");
    }

    void blurredAndFramedPicturesKeepTheirCells()
    {
        QFETCH(int, side);
        QFETCH(int, margin);
        QFETCH(bool, isSmoothed);
        QFETCH(QColor, wall);
        QFETCH(QByteArray, format);
        constexpr int cells = 21;
        QImage maze(cells, cells, QImage::Format_RGB32);
        QRandomGenerator random(19);
        QStringList rows;
        for (int y = 0; y < cells; ++y) {
            rows << QString();
            for (int x = 0; x < cells; ++x) {
                const bool isWall = x % (cells - 1) == 0 || y % (cells - 1) == 0 || random.bounded(3) == 0;
                maze.setPixelColor(x, y, isWall ? wall : Qt::white);
                rows.last() += isWall ? '#' : '.';
            }
        }
        QImage picture(side + 2 * margin, side + 2 * margin, QImage::Format_RGB32);
        picture.fill(Qt::white);
        const QImage scaled = maze.scaled(QSize(cells, cells) * (isSmoothed ? 4 : side / cells))
                                  .scaled(side, side, {}, Qt::SmoothTransformation);
        QPainter(&picture).drawImage(margin, margin, scaled);
        QBuffer file;
        QVERIFY(picture.save(&file, format.constData()));
        const OpenedWorld loaded =
            readWorldOrMap(file.data(), "map", legendOf({{"#ffffff", "floor"}, {"others", "wall"}}));
        // A flat picture's margin is floor.
        const bool keepsMargin = margin > 0 && !isSmoothed;
        const QString edge(cells + 2, '.');
        QCOMPARE(drawn(loaded), keepsMargin ? edge + "/." + rows.join("./.") + "./" + edge : rows.join('/'));
    }

    void linkedFilesAreReadFromBesideTheMap()
    {
        const QTemporaryDir folder;
        const auto write = [&](const QString& name, const QString& text) {
            test::writeAll(folder.filePath(name), text.toUtf8());
            return folder.filePath(name);
        };
        const QString map =
            write("a.tmx", tiledMap("<tileset firstgid='1' source='set.tsx'/>" + tiledLayer("A", "1", "2") +
                                    "<group offsety='-8'><objectgroup><object type='spawn' gid='1' x='12' "
                                    "y='20' width='8' height='8'/></objectgroup></group>"));
        QVERIFY(said(loadWorldOrMap(map)).contains("\"set.tsx\""));
        write("set.tsx", "<tileset objectalignment='center'><tile "
                         "id='1'><objectgroup><object/></objectgroup></tile></tileset>");
        const OpenedWorld tiled = loadWorldOrMap(map);
        QCOMPARE(drawn(tiled), "...../.###./.#.#./.###./.....");
        QVERIFY(tiled.world->levels[0].spawns.at(0).area == Area({1, 1, 1, 1}));

        const QString layers =
            "'layerInstances':[{'entityInstances':[{'__identifier':'PlayerSpawnPoint','px':[12,32],'__pivot':"
            "[0.5,1],"
            "'width':8,'height':8}]},{'__identifier':'Ground','__type':'IntGrid','__cWid':5,'__cHei':5,"
            "'__gridSize':8,'intGridCsv':%1}]";
        const QString project =
            write("a.ldtk",
                  json("{'defs':{'layers':[{'identifier':'Ground','intGridValues':[{'value':2,'identifier':'"
                       "water'}]}]},"
                       "'levels':[],'worlds':[{'levels':[{'identifier':'Pit'," +
                       layers.arg(pitAsList("1", "0")) +
                       "},{'identifier':'Pond','layerInstances':null,'externalRelPath':'pond.ldtkl'}]}]}"));
        QVERIFY(drawn(loadWorldOrMap(project))
                    .contains("map 2, \"Pond\": the level is kept in the file \"pond.ldtkl\""));
        write("pond.ldtkl", json('{' + layers.arg("[]").replace("Wid':5", "Wid':'5'") + '}'));
        QVERIFY(drawn(loadWorldOrMap(project)).contains("must be numbers; choose among the other maps"));
        write("pond.ldtkl", json('{' + layers.arg(pitAsList("2", "0")) + '}'));
        const OpenedWorld ldtk = loadWorldOrMap(project);
        QCOMPARE(drawn(ldtk), pit + ' ' + QString(pit).replace('#', '~'));
        QCOMPARE(ldtk.world->levels[0].spawns, (std::vector<Spawn>{{"player", Area{1, 3, 1, 1}}}));
    }

    void damagedSamplesGiveAWorldOrAnError()
    {
        QRandomGenerator random(19);
        const QFileInfoList samples = QDir(test::fixturePath("other-editors")).entryInfoList(QDir::Files);
        QVERIFY(samples.size() > 10);
        for (const QFileInfo& sample : samples) {
            for (int trial = 0; trial < 40; ++trial) {
                QByteArray bytes = test::readAll(sample.filePath());
                const auto any = [&] { return random.bounded(bytes.size()); };
                bytes[any()] = bytes[any()];
                bytes.remove(any(), trial % 4 == 0 ? any() : 0);
                const OpenedWorld loaded = readWorldOrMap(bytes, sample.fileName());
                QVERIFY2(loaded.world.has_value() != hasErrors(loaded.problems), bytes.constData());
            }
        }
    }
};

KZ_TEST_SUITE(LegendTest)
#include "legend_test.moc"
