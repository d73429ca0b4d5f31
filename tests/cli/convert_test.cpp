#include "engine/world/formats/world_file.h"
#include "tests/support/paths.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>

using namespace kz::test;

class ConvertTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    void convertEveryRowOf(const QString& index)
    {
        const QStringList lines = QString::fromUtf8(readAll(index)).split('\n', Qt::SkipEmptyParts).sliced(1);
        QVERIFY(!lines.isEmpty());
        for (const QString& line : lines) {
            const QStringList row = line.split('\t');
            const QString output = m_folder.filePath("row.kzworld");
            QStringList arguments{"convert", QFileInfo(index).dir().filePath(row[0]), output};
            if (!row[1].isEmpty())
                arguments << "--walls" << row[1];
            const ProgramResult converted = runKillzone(arguments);
            QVERIFY2(converted.status == 0, qPrintable(converted.messages));
            const QJsonValue level =
                runKillzone({"check", output, "--json"}).json()["levels"].toArray().at(0);
            QStringList found = row.first(2);
            for (const char* key : {"width", "height", "walls"})
                found << QString::number(level[key].toInt());
            QCOMPARE(found, row.first(5));
        }
    }

private slots:
    void awkwardFilesGiveTheirAnswers() { convertEveryRowOf(fixturePath("awkward/index.tsv")); }

    void otherEditorsFilesGiveTheirAnswers()
    {
        const QStringList lines = QString::fromUtf8(readAll(fixturePath("other-editors/index.tsv")))
                                      .split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() > 1);
        for (const QString& line : lines.sliced(1)) {
            const QStringList row = line.split('\t');
            const QString output = m_folder.filePath("row.kzworld");
            const ProgramResult converted =
                runKillzone({"convert", fixturePath("other-editors/" + row[0]), output});
            QVERIFY2(converted.status == 0 && converted.messages.contains("note: wall is"),
                     qPrintable(converted.messages));
            const std::vector<kz::Level> levels = kz::loadWorld(output).world.value().levels;
            const kz::TerrainGrid& terrain = levels[0].terrain;
            const auto spawn = std::ranges::find_if(levels[0].spawns, &kz::Spawn::isForPlayers);
            QVERIFY(spawn != levels[0].spawns.end());
            const kz::Area start = levels[0].areaOf(*spawn);
            QStringList found{row[0]};
            for (const int number : {static_cast<int>(levels.size()), terrain.width(), terrain.height(),
                                     terrain.count(kz::Terrain::Wall)})
                found << QString::number(number);
            found << (row[5].isEmpty() ? ""
                                       : QString("%1,%2,%3,%4")
                                             .arg(start.x)
                                             .arg(start.y)
                                             .arg(start.width)
                                             .arg(start.height));
            QCOMPARE(found, row.first(6));
        }
    }

    void anUnclearMapAsksForALegend()
    {
        const QString input = m_folder.filePath("unclear.csv");
        const QString output = m_folder.filePath("unclear.txt");
        writeAll(input, "=,2,-3,2\n2,=,-3,-3\n=,=,2,-3\n");
        const ProgramResult asked = runKillzone({"convert", input, output});
        QCOMPARE(asked.status, 1);
        QVERIFY2(asked.messages.contains("\"2\" (4)") && asked.messages.contains("--legend"),
                 qPrintable(asked.messages));
        QVERIFY(!QFile::exists(output));
        QCOMPARE(runKillzone({"convert", input, output, "--legend", "==wall", "--legend", "-3=Water"}).status,
                 0);
        QCOMPARE(readAll(output), "#.~.\n.#~~\n##.~\n");
        QCOMPARE(runKillzone({"check", input, "--legend", "2=wall", "--json"})
                     .json()["levels"]
                     .toArray()
                     .at(0)["walls"]
                     .toInt(),
                 4);
        QCOMPARE(runKillzone({"check", input, "--legend", "2=brick"}).status, 2);
        QCOMPARE(runKillzone({"check", input, "--maps", "0"}).status, 2);
    }

    void publicMapsGiveTheirAnswers()
    {
        const QString index = samplePath("maps/index.tsv");
        if (index.isEmpty())
            QSKIP("The public sample maps are not here.");
        convertEveryRowOf(index);
    }

    void aWorldGoesToTiledAndBack()
    {
        QCOMPARE(runKillzone({"convert", "keep", m_folder.filePath("keep.TMX")}).status, 0);
        QCOMPARE(QImage(m_folder.filePath("killzone-tiles.png")).size(), QSize(80, 16));
        QCOMPARE(
            runKillzone({"convert", m_folder.filePath("keep.TMX"), m_folder.filePath("keep.kzworld")}).status,
            0);
        QVERIFY(kz::loadWorld(m_folder.filePath("keep.kzworld")).world == kz::loadWorld("keep").world);
    }

    void aWorldIsCopiedWithItsComments()
    {
        QCOMPARE(runKillzone({"convert", "keep", m_folder.filePath("copy.kzworld")}).status, 0);
        QCOMPARE(readAll(m_folder.filePath("copy.kzworld")), readAll(":/worlds/keep.kzworld"));
    }

    void oneLevelBecomesTextOrAPicture()
    {
        const ProgramResult text = runKillzone({"convert", "keep", m_folder.filePath("first.txt")});
        QVERIFY(text.messages.contains("one level, Courtyard, of the world's 3"));
        QVERIFY(readAll(":/worlds/keep.kzworld")
                    .contains("'''\n" + readAll(m_folder.filePath("first.txt")) + "'''"));

        QCOMPARE(
            runKillzone({"convert", "keep", m_folder.filePath("caves.png"), "--level", "Caverns"}).status, 0);
        const QImage picture(m_folder.filePath("caves.png"));
        QCOMPARE(picture.size(), QSize(80 * 16, 40 * 16));
        const auto tile = [&](int x, int y) { return picture.copy(x * 16, y * 16, 16, 16); };
        QCOMPARE(tile(0, 0), tile(1, 0));
        QVERIFY(tile(0, 0) != tile(5, 1));
        QVERIFY(tile(6, 6) != tile(5, 1));
    }

    void anUnplayableMapIsConvertedWithAWarning()
    {
        writeAll(m_folder.filePath("solid.txt"), "##\n");
        const ProgramResult result =
            runKillzone({"convert", m_folder.filePath("solid.txt"), m_folder.filePath("solid.map")});
        QCOMPARE(result.status, 0);
        QVERIFY(result.messages.contains("warning: solid: the `map` has no cell where a player can start"));
        QCOMPARE(readAll(m_folder.filePath("solid.map")), "type octile\nheight 1\nwidth 2\nmap\n@@\n");
    }

    void failuresWriteNothing()
    {
        const QString output = m_folder.filePath("never.txt");
        const ProgramResult layer =
            runKillzone({"convert", fixturePath("awkward/doctype.tmx"), output, "--walls", "Roof"});
        QCOMPARE(layer.status, 1);
        QVERIFY(layer.messages.contains("The tile layers are \"Walls\""));
        QCOMPARE(runKillzone({"convert", "keep", output, "--level", "Attic"}).status, 1);
        QCOMPARE(runKillzone({"convert", "keep", m_folder.filePath("no/folder.txt")}).status, 1);
        QCOMPARE(runKillzone({"convert", "keep", m_folder.filePath("keep.doc")}).status, 2);
        QVERIFY(!QFile::exists(output));
    }
};

KZ_TEST_SUITE(ConvertTest)
#include "convert_test.moc"
