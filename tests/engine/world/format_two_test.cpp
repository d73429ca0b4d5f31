#include "engine/import/tiled/tmx_writer.h"
#include "engine/import/world_or_map.h"
#include "engine/world/checks.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/references.h"
#include "tests/support/paths.h"
#include "tests/support/random_world.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;

class FormatTwoTest : public QObject {
    Q_OBJECT

    static QByteArray vaultText() { return test::readAll(test::fixturePath("worlds/format-2.kzworld")); }
    static World parsed(const QByteArray& text) { return readWorld(text).world.value(); }

private slots:
    void theFixtureOpensWhole()
    {
        const World world = parsed(vaultText());
        QCOMPARE(world.format(), 2);
        QVERIFY(world.match ==
                (MatchRules{.countdownMs = 1000, .resultsMs = 3000, .points = 1, .seconds = 180}));
        QVERIFY(world.teams == (std::vector<Team>{{"Party", 0x3c8cf0}}));
        QVERIFY(world.tiles.at(0) == (TileType{.name = "Door",
                                               .mark = 'D',
                                               .like = Terrain::Wall,
                                               .says = "It needs a key.",
                                               .takes = "Key",
                                               .opens = "Door"}));
        QVERIFY(world.tiles.at(1).drops == (std::vector<Drop>{{"Potion", 500}}));
        QVERIFY(world.items.at(0).onDeath == OnDeath::Dropped);
        QCOMPARE(world.items.at(1).bonus, 60'000);
        QCOMPARE(world.weapons.at(0).range, 8);
        QCOMPARE(world.mobs.at(1).target, 500);
        QCOMPARE(world.player.lives, 3);
        QVERIFY(world.levels[0].terrain.tileAt({16, 2}) == world.findTile("Door"));
        QVERIFY(!world.levels[0].spawns.at(2).respawns);
        QVERIFY(!hasErrors(checkWorld(world)));
    }

    void randomWorldsSurviveWritingAndHaveNoErrors()
    {
        for (int seed = 0; seed < 60; ++seed) {
            const World world = test::randomWorld(seed);
            QVERIFY2(readWorld(writeWorld(world)).world == world, writeWorld(world));
            const Problems problems = checkWorld(world);
            QVERIFY2(!hasErrors(problems), qPrintable(problems.front().message));
        }
    }

    void randomWorldsSurviveTiled()
    {
        for (int seed = 0; seed < 30; ++seed) {
            World world = test::randomWorld(seed);
            // Not to be taken for the terrain.
            redirectReferences(world, Referent::Tile, "Crate", "Wall");
            world.tiles[3].name = "Wall";
            const LoadedWorld loaded = readWorldOrMap(writeTmx(world), "out.tmx");
            QVERIFY(loaded.problems.empty());
            QVERIFY(loaded.world == world);
        }
    }

    void randomWorldsUseEveryKey()
    {
        QSet<const Parameter*> used;
        for (int seed = 0; seed < 40; ++seed) {
            const World world = test::randomWorld(seed);
            for (const Parameter& row : allParameters(2)) {
                for (int index = 0; index < countOf(world, row.group); ++index) {
                    if (!row.isDefault(world, index))
                        used << &row;
                }
            }
        }
        for (const Parameter& row : allParameters(2))
            QVERIFY2(used.contains(&row) || row.referent == Referent::Drawing, row.key);
    }

    void rewritingOneWorldAsAnotherKeepsTheLayout()
    {
        for (int seed = 0; seed < 30; ++seed) {
            const QByteArray original =
                writeWorld(test::randomWorld(seed)).replace("\n[rules]", "\n[ rules ] # Mine");
            const World world = seed % 5 == 0 ? test::bundledWorld("classic") : test::randomWorld(seed + 100);
            const QByteArray rewritten = rewriteWorld(original, world);
            QVERIFY(readWorld(rewritten).world == world);
            QVERIFY2(rewritten.contains("[ rules ] # Mine"), rewritten);
            QVERIFY(rewritten.startsWith("format = " + QByteArray::number(world.format())));
        }
    }

    void anEditChangesOnlyItsLines()
    {
        World world = parsed(vaultText());
        world.tiles[1].drops[0].chance = 250;
        world.items[2].points = 2;
        world.player.weapon.clear();
        world.levels[0].terrain.set({3, 1}, world.tile(firstOwnTile + 2));
        QCOMPARE(rewriteWorld(vaultText(), world), vaultText()
                                                       .replace("chance = 0.5", "chance = 0.25")
                                                       .replace("heal = 50\n", "heal = 50\npoints = 2\n")
                                                       .replace("weapon = \"Sling\"\n", "")
                                                       .replace("#__.....#", "#__^....#"));
    }

    void aFirstNewKeyRaisesTheFormatAndAddsNothingElse()
    {
        const QByteArray original = test::readAll(":/worlds/keep.kzworld");
        World world = parsed(original);
        world.player.respawnMs = 1234;
        QByteArray raised = rewriteWorld(original, world);
        QCOMPARE(rewriteWorld(raised, parsed(original)), original);
        QCOMPARE(raised.replace("format = 2", "format = 1").replace("respawn_ms = 1234\n", ""), original);
    }

    void otherSpellingsOfNestedKeysAreKept()
    {
        const QByteArray original = "format = 2\n[player]\nhealth = 5\ntrail.tile = 'wall' # Solid\n"
                                    "[[mob]]\nname = 'Nest'\n[mob.breeds] # Young\nwhat = 'Nest'\n"
                                    "[[level]]\nmap = '..'\n";
        World world = parsed(original);
        world.player.health = 6;
        QCOMPARE(rewriteWorld(original, world), QByteArray(original).replace("= 5", "= 6"));
        world.player.trail.length = 2;
        world.mobs[0].breeds.most = 1;
        const QByteArray rewritten = rewriteWorld(original, world);
        QVERIFY(parsed(rewritten) == world);
        QVERIFY2(rewritten.contains("# Solid") && rewritten.contains("# Young") &&
                     rewritten.contains("map = '..'"),
                 rewritten);
    }

    void faultsNameTheLineAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const QByteArray& text, int line, const char* words, int format = 2) {
            QTest::addRow("%s, line %d", words, line)
                << "format = " + QByteArray::number(format) + '\n' + text + "\n[[level]]\nmap = '..'\n"
                << line << words;
        };
        const QByteArray tile = "[[tile]]\nname = 'Door'\n";
        row("[player]\nlives = 3", 3, "write `format = 2`", 1);
        row(tile + "mark = 'D'", 2, "tile: this is new in format 2", 1);
        row(tile, 2, "mark: this key is required");
        row(tile + "mark = 'DD'", 4, "one character");
        row(tile + "mark = '#'", 4, "the mark of wall");
        row(tile + "mark = ' '", 4, "not a blank");
        row(tile + "mark = \"'\"", 4, "break the quotes");
        row(tile + "mark = 'D'\n[[tile]]\nname = 'B'\nmark = 'D'", 7, "already the mark of Door");
        row(tile + "mark = 'D'\nlike = 'wal'", 5, "did you mean \"wall\"?");
        row(tile + "mark = 'D'\ncheckpoint = 1", 5, "true or false");
        row(tile + "mark = 'D'\ndrops = ['Key']", 5, "like [{ what");
        row(tile + "mark = 'D'\ndrops = [{ what = 'Key', chance = 50 }]", 5, "it must be 0 to 1");
        row(tile + "mark = 'D'\ntakes = 'key'\n[[item]]\nname = 'Key'", 5,
            "no item has that name; did you mean \"Key\"?");
        row("[[tile]]\nname = 'wall'\nmark = 'W'", 3, "the name of a terrain");
        row("[[item]]\nname = 'Rat'\n[[mob]]\nname = 'Rat'", 5, "an item is already named");
        row("[[item]]\nname = 'player'", 3, "kept for players");
        row("[[item]]\nname = 'A'\nheal = -1", 4, "0 to 10000");
        row("[player]\ntrail = { lenght = 3 }", 3,
            "player.trail.lenght: unknown key; did you mean \"length\"?");
        row("[player]\ntrail = 'Tail'", 3, "like { tile = ");
        row("[[mob]]\nname = 'A'\nbreeds = { what = 'Spider' }", 4, "no mob has that name");
        row("about = '" + QByteArray(201, 'a') + "'", 2, "1 to 200 characters");
        row(QByteArray("[[team]]\nname = 'A'\n").repeated(9), 18, "the limit is 8");
    }

    void faultsNameTheLineAndTheCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(int, line);
        QFETCH(QString, words);
        LoadedWorld loaded = readWorld(text);
        if (loaded.world) {
            loaded.problems = checkWorld(*loaded.world);
            assignLines(loaded.problems, loaded.lines);
        }
        QCOMPARE(std::ranges::count(loaded.problems, Severity::Error, &Problem::severity), 1);
        QVERIFY2(loaded.problems[0].message.contains(words), qPrintable(loaded.problems[0].message));
        QCOMPARE(loaded.problems[0].line, line);
    }

    void aRenameCanBeFollowedThrough()
    {
        World world = parsed(vaultText());
        QCOMPARE(referencesTo(world, Referent::Item, "Key").size(), 2U);
        for (ItemType& item : world.items) {
            redirectReferences(world, Referent::Item, item.name, "Old " + item.name);
            item.name.prepend("Old ");
        }
        QVERIFY(!hasErrors(checkWorld(world)));
        QCOMPARE(world.tiles[1].drops.at(0).what, "Old Potion");
        redirectReferences(world, Referent::Item, "Old Potion", {});
        QVERIFY(world.tiles[1].drops.empty());
    }

    void changesAreDescribed()
    {
        const World before = parsed(vaultText());
        World after = before;
        after.match.value().seconds = 60;
        after.tiles[0].takes.clear();
        after.weapons.push_back({"Bow"});
        QCOMPARE(describeChange(before, after),
                 "match seconds 180 -> 60, Door takes Key -> none, new weapon Bow");
        QCOMPARE(describeChange(before, World{.name = "Next", .levels = {{"A"}, {"B"}, {"C"}, {"D"}}}),
                 "the world is now Next");
    }
};

KZ_TEST_SUITE(FormatTwoTest)
#include "format_two_test.moc"
