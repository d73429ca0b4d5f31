#include "engine/import/world_or_map.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/parameters.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <rapidcheck.h>

using namespace kz;

namespace {
const QByteArray smallLevel = "[[level]]\nmap = '''\n....\n.##.\n'''\n";
}

class WorldReaderTest : public QObject {
    Q_OBJECT

private slots:
    void defaultsAreTheOriginalsValues()
    {
        const World original = test::bundledWorld("original");
        const World sparse = test::worldFrom(
            "[[mob]]\nname = 'Goblin'\n[[mob]]\nname = 'Hunter'\nbehaviour = 'hunt'\n" + smallLevel);
        QCOMPARE(sparse.rules, original.rules);
        QCOMPARE(sparse.player, original.player);
        QCOMPARE(sparse.mobs, original.mobs);
        QVERIFY(sparse.levels[0].spawns.empty());
    }

    void formatOneOpensWhole()
    {
        const World world = test::bundledWorld(test::fixturePath("worlds/format-1.kzworld"));
        QCOMPARE(world.rules.coverBonus, 40'000);
        QCOMPARE(world.mobs.at(6).glyph, std::optional(Glyph::Bat));
        QCOMPARE(world.mobs.at(6).colour, std::optional(0xd98ad0U));
        QCOMPARE(world.levels.at(2).terrain.bounds(), (Area{0, 0, 80, 40}));
        QCOMPARE(world.levels[0].portals.at(0), (Portal{{26, 6}, "Great Hall", {19, 17}}));
        QCOMPARE(world.levels[0].spawns.at(4).route,
                 (std::vector<Cell>{{19, 3}, {35, 3}, {35, 16}, {19, 16}}));
    }

    void bundledWorldsHaveNoErrors()
    {
        for (const char* released : {"classic", "keep", "original", "wilds"})
            QCOMPARE(test::bundledWorld(released).format(), 1);
        for (const QString& name : bundledWorldNames())
            QVERIFY2(!hasErrors(loadAndCheckWorld(name).problems), qPrintable(name));
    }

    void mapsLoseIndentationAndGainPadding()
    {
        const World world = test::worldFrom("[[level]]\nmap = '''\n    ####  \n     ~\n    %_\n  '''\n");
        QVERIFY(writeWorld(world).contains("'''\n####\n.~..\n%_..\n'''"));
    }

    void windowsFilesReadTheSame()
    {
        QByteArray bytes = test::readAll(":/worlds/keep.kzworld");
        QCOMPARE(readWorld("\xEF\xBB\xBF" + bytes.replace("\n", "\r\n")).world, loadWorld("keep").world);
    }

    void aWorldInLatinOneOpens()
    {
        const LoadedWorld loaded = readWorld("format = 1\nname = 'H\xF6hle'\n" + smallLevel);
        QCOMPARE(loaded.world.value_or(World()).name, "Höhle");
    }

    void errorsNameTheLineAndTheKey_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& text, int line, const QString& words) {
            QTest::newRow(name) << text << line << words;
        };
        const QByteArray start = "format = 1\n";
        row("newer", "format = 3\nnovelty = 1\n", 1, "format 3, which is newer");
        row("stray byte", start + "name = 'Höhle'\r\n# caf\xE9\n" + smallLevel, 3, "not UTF-8");
        row("stray byte after a mark", "\xEF\xBB\xBF" + start + "# \xE9 \xE9\n" + smallLevel, 2, "not UTF-8");
        row("no format", smallLevel, 1, "format: this key is required");
        row("no level", start, 1, "at least one [[level]]");
        row("misspelt", start + "[player]\nhelth = 3\n" + smallLevel, 3,
            "player.helth: unknown key; did you mean \"health\"?");
        row("even", start + "[rules]\nrounds = 4\n" + smallLevel, 3, "rules.rounds: 4 must be odd");
        row("range", start + "[rules]\ntick_rate = 0\n" + smallLevel, 3, "tick_rate: 0 is out of range");
        row("nan", start + "[player]\nbonus = nan\n" + smallLevel, 3, "out of range");
        row("decimals", start + "[player]\nbonus = 1.0005\n" + smallLevel, 3, "more than three decimals");
        row("comma", start + "[player]\nbonus = 1,5\n" + smallLevel, 3, "bonus = 1,5");
        row("behaviour", start + "[[mob]]\nname = 'A'\nbehaviour = 'hunts'\n" + smallLevel, 4,
            "did you mean \"hunt\"?");
        row("twins", start + "[[mob]]\nname = 'A'\n[[mob]]\nname = 'A'\n" + smallLevel, 5, "already named");
        row("mark", start + "[[level]]\nmap = '''\n...\n.x.\n'''\n", 5, "\"x\" in cell (1, 1)");
        row("wide", start + "[[level]]\nmap = '" + QByteArray(256, '.') + "'\n", 3, "256x1");
        row("area", start + smallLevel + "[[level.spawn]]\nwhat = 'player'\narea = [1, 2]\n", 9,
            "[x, y, width, height]");
        row("values", start + "x = [" + QByteArray("1,").repeated(1'000'000) + "]", 0, "a million values");
        row("levels", start + smallLevel.repeated(65), 322, "the limit is 64");
    }

    void errorsNameTheLineAndTheKey()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, words);
        const LoadedWorld loaded = readWorld(text);
        QVERIFY(!loaded.world);
        QCOMPARE(loaded.problems.size(), 1U);
        QVERIFY2(loaded.problems[0].message.contains(words), qPrintable(loaded.problems[0].message));
        QCOMPARE(loaded.problems[0].line, line);
    }

    void anyParametersSurviveWriting()
    {
        const World keep = test::bundledWorld("keep");
        QVERIFY(rc::check([&] {
            World world = keep;
            world.name = *rc::gen::element<QString>("Крепость", "a \"b\" \\ c", "'''");
            for (const Parameter& parameter : allParameters()) {
                const int value =
                    *rc::gen::resize(100, rc::gen::inRange(parameter.minimum, parameter.maximum));
                parameter.set(world, *rc::gen::inRange(0, 8), parameter.odd ? value | 1 : value);
            }
            RC_ASSERT(readWorld(writeWorld(world)).world == world);
        }));
    }

    void damagedFilesGiveAWorldOrAnError()
    {
        const QByteArray whole = test::readAll(":/worlds/original.kzworld");
        QVERIFY(rc::check([&](char byte) {
            QByteArray bytes = whole;
            bytes[*rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, whole.size()))] = byte;
            const LoadedWorld loaded = readWorld(bytes);
            RC_ASSERT(loaded.world.has_value() != hasErrors(loaded.problems));
        }));
    }
};

KZ_TEST_SUITE(WorldReaderTest)
#include "world_reader_test.moc"
