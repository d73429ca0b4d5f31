#include "engine/world/checks.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;

/// The checks that know the rules of format 2.
class GameChecksTest : public QObject {
    Q_OBJECT

    static QStringList said(const World& world, Severity least = Severity::Warning)
    {
        QStringList lines;
        for (const Problem& problem : checkWorld(world)) {
            if (problem.severity >= least)
                lines << QString("%1 %2 %3").arg(nameOf(problem.severity), problem.key, problem.message);
        }
        return lines;
    }

    /// A level of one row, whose player starts at the left. Marks in `things` are spawns on floor.
    static QByteArray corridor(QByteArray row, const QByteArray& more = {})
    {
        static const QMap<char, QByteArray> things{
            {'k', "Key"}, {'c', "Crown"}, {'b', "Bow"}, {'a', "Arrow"}, {'o', "Orc"}};
        QByteArray spawns = "{what = 'player', area = [0, 0, 1, 1]},";
        for (int x = 0; x < row.size(); ++x) {
            if (things.contains(row[x]))
                spawns += "{what = '" + things[std::exchange(row.data()[x], '.')] +
                          "', respawn = false, area = [" + QByteArray::number(x) + ", 0, 1, 1]},";
        }
        return "[[level]]\nname = 'A'\nmap = '" + row + "'\nspawn = [" + spawns + "]\n" + more + '\n';
    }

    static World dungeon(const QByteArray& rest)
    {
        return test::worldFrom(R"(
            tile = [{name = 'Door', mark = 'D', like = 'wall', takes = 'Key', opens = 'Door'},
                    {name = 'Lever', mark = '/', like = 'wall', opens = 'Gate'},
                    {name = 'Gate', mark = 'G', like = 'water'},
                    {name = 'Crate', mark = 'x', like = 'wall', health = 5},
                    {name = 'Chest', mark = 'X', like = 'wall', health = 5, drops = [{what = 'Key'}], becomes = 'wall'},
                    {name = 'Lava', mark = '^', damage = 100},
                    {name = 'Exit', mark = 'E', points = 1}]
            item = [{name = 'Key', carry = 1}, {name = 'Crown', points = 1}, {name = 'Bow', carry = 1, weapon = 'Bow'},
                    {name = 'Arrow', carry = 9}]
            weapon = [{name = 'Bow'}]
            mob = [{name = 'Orc', drops = [{what = 'Key', chance = 0.1}]}]
        )" + rest);
    }

    static void expect(const World& world, const QStringList& wanted)
    {
        const QStringList found = said(world);
        const QByteArray all = found.join('\n').toUtf8();
        QVERIFY2(found.size() == wanted.size(), all);
        for (const QString& words : wanted)
            QVERIFY2(!found.filter(words).isEmpty(), all);
    }

private slots:
    void theVaultHasOnlyNotes()
    {
        const World vault = test::bundledWorld(test::fixturePath("worlds/format-2.kzworld"));
        QCOMPARE(said(vault), QStringList());
        const QString notes = said(vault, Severity::Note).join('\n');
        for (const char* words : {"cannot fire", "harmless figures", "`like`", "teams", "no clock"})
            QVERIFY2(notes.contains(words), words);
        QVERIFY(!notes.contains("speed limit"));
        QVERIFY(said(dungeon(corridor("..")), Severity::Note).join('\n').contains("no speed limit"));
    }

    void reachFollowsTheRules_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QStringList>("wanted");
        const auto row = [](const char* name, const QByteArray& text, const QStringList& wanted = {}) {
            QTest::newRow(name) << text << wanted;
        };
        const QString floor = "floor cannot be reached";
        row("key, then door", corridor(".kDD.c"));
        row("key behind its door", corridor("..Dk"),
            {floor, "tile[0].takes Door: its key, Key, is behind its own door"});
        row("one key, two doors", corridor(".kD.D.c"), {"Key: there are too few keys: the door at (4, 0)"});
        row("a key for each door", corridor(".kDkD.c"));
        row("the second key behind the second door", corridor(".kD.Dk"), {"too few keys"});
        row("one key and a choice of doors",
            "[[level]]\nmap = '.D..D.'\nspawn = [{what = 'player', area = [2, 0, 1, 1]},"
            "{what = 'Key', respawn = false, area = [3, 0, 1, 1]}]");
        row("a key that comes back",
            "[[level]]\nmap = '..D.D.'\nspawn = [{what = 'player', area = [0, 0, 1, 1]},"
            "{what = 'Key', area = [1, 0, 1, 1]}]");
        row("no key", corridor("..D#"), {"Key, never appears"});
        row("key walled off", corridor("..D#k"), {floor, "never appears where players can take it"});
        row("key from a mob", corridor(".oD."));
        row("key from a mob behind the door", corridor("..Do"), {floor, "behind its own door"});
        row("crate and no weapon", corridor("..xb"), {floor});
        row("weapon, crate, key, door", corridor(".bxkDE"));
        row("key from a chest over water",
            "[[level]]\nmap = \"..~~X\\nD####\\n.####\"\n"
            "spawn = [{what = 'player', area = [0, 0, 1, 1]}, {what = 'Bow', area = [1, 0, 1, 1]}]");
        row("lever", "[[level]]\nmap = \".G.E\\n/###\"\nspawn = [{what = 'player', area = [0, 0, 1, 1]}]");
        row("lever behind its gate", corridor("..G./"), {floor});
        row("lever and no gate", corridor("../"),
            {"tile[1].opens Lever: it opens nothing in A, which has no Gate"});
        row("gate and no lever", corridor("..G"),
            {"Lever: there is none in A, so the Gate there never opens"});
        row("lever and gate on two levels",
            corridor(
                "../",
                "portal = [{at = [1, 0], to = 'B', arrive = [0, 0]}]\n[[level]]\nname = 'B'\nmap = '..G'"),
            {"opens nothing in A", "there is none in B"});
        row("lava", corridor("..^E"), {floor, "tile[6].points Exit: this goal is out of reach"});
        row("crown walled off", corridor("..#c"), {floor, "item[1].points Crown: this goal is out of reach"});
        const QByteArray cellar =
            "portal = [{at = [1, 0], to = 'B', arrive = [0, 0]}]\n[[level]]\nname = 'B'\nmap = '.D.'\n"
            "spawn = [{what = 'Key', area = [0, 0, 1, 1]}]";
        row("through a portal", corridor("..", cellar));
        row("portal under a crate", "[player]\nweapon = 'Bow'\n" + corridor(".x", cellar));
        row("enough points", "[match]\npoints = 3\n" + corridor(".ccE"));
        row("too few points", "[match]\npoints = 4\n" + corridor(".ccE"),
            {"a side needs 4, and can get at most 3"});
        row("points walled off", "[match]\npoints = 2\n" + corridor(".c#c"), {floor, "can get at most 1"});
        row("points for kills", "[player]\nkill_points = 1\n[match]\npoints = 900\n" + corridor(".."));
        row("no points", "[match]\nseconds = 9\n" + corridor(".."), {"nobody leads"});
    }

    void reachFollowsTheRules()
    {
        QFETCH(QByteArray, text);
        QFETCH(QStringList, wanted);
        expect(dungeon(text), wanted);
    }

    void theOnlyKeyShouldOutliveItsHolder()
    {
        World world = dungeon(corridor(".kD."));
        const auto isNoted = [&] { return said(world, Severity::Note).join('\n').contains("stay shut"); };
        QVERIFY(isNoted());
        world.items[0].onDeath = OnDeath::Dropped;
        QVERIFY(!isNoted());
    }

    void aWeaponNeedsItsAmmunition()
    {
        const auto withAmmo = [](const char* row) {
            World world = dungeon(corridor(row));
            world.weapons[0].ammo = "Arrow";
            return world;
        };
        expect(withAmmo(".bax."), {});
        expect(withAmmo(".b"),
               {"weapon[0].ammo Bow: it cannot be fired: its ammunition, Arrow, never appears"});
        expect(withAmmo(".bxa"), {"floor cannot", "where players can take it"});
    }

    void findsEachFault_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("wanted");
        const auto row = [](const QByteArray& text, const char* wanted) {
            QTest::addRow("%s %d", wanted, static_cast<int>(text.size()))
                << (text.contains("[[level]]") ? text : text + '\n' + corridor("..")) << wanted;
        };
        row("player.keeps_moving = true", "error player.keeps_moving");
        row("player.lives = 2", "`lives` does nothing without a [match]");
        row("match = {last_standing = true}", "lives are unlimited");
        row("match = {last_standing = true}\nplayer.lives = 1\nteam = [{name = 'A'}]", "waits for two sides");
        row("match = {last_standing = true}\nplayer.lives = 1", "");
        row("match = {}", "a match cannot end");
        row("match = {}\nplayer.lives = 1", "nobody can win");
        row("match = {min_players = 65, points = 1}\nplayer.kill_points = 1", "never starts");
        row("player.kill_points = 1\nteam = [{name = 'A'}]", "all players are on one side");
        row("player.trail = {tile = 'wall'}", "without a `length`");
        row("item = [{name = 'Axe', bonus = 5}]", "item[0].bonus Axe: `bonus` does nothing without `carry`");
        row("weapon = [{name = 'Gun', fuse_ms = 5}]", "without `speed = 0`");
        row("tile = [{name = 'Box', mark = 'x', health = 5}]", "without a [[weapon]]");
        row("item = [{name = 'Pip'}]\n[[level]]\nmap = '" + QByteArray(255, '.') + "'\nspawn = [" +
                QByteArray("{what = 'Pip', count = 250},").repeated(33) + "]",
            "8250 items; the limit is 8192");
        row(corridor(".%"), "cover does nothing while `cover_bonus`");
        row("rules.cover_bonus = 5\n" + corridor(".%"), "");
        row("team = [{name = 'A'}]\n" + corridor("._"), "sanctuary does nothing");

        const QByteArray teams =
            "team = [{name = 'Red'}, {name = 'Blue'}]\n"
            "mob = [{name = 'Dog', behaviour = 'guard', team = 'Red'}]\n"
            "[[level]]\nmap = '....'\nspawn = [{what = 'player', team = 'Red', area = [0, 0, 1, 1]},";
        row(teams + "]", "team[1].name Blue: this team has no spawn");
        row(teams + "{what = 'Dog'}]\n[[level]]\nmap = '..'\nspawn = [{what = 'player', team = 'Blue'}]", "");
        row(teams + "{what = 'Dog'}, {what = 'player', team = 'Blue', area = [3, 0, 1, 1]}]",
            "in sight of the player spawn at (3, 0)");

        const auto lair = [](const QByteArray& x) {
            return "mob = [{name = 'Wolf', behaviour = 'hunt'}]\n" +
                   corridor("..", "portal = [{at = [1, 0], to = 'B', arrive = [0, 0]}]") +
                   "[[level]]\nname = 'B'\nmap = '............'\nspawn = [{what = 'Wolf', area = [" + x +
                   ", 0, 1, 1]}]";
        };
        row(lair("2"), "Wolf can appear at (2, 0), beside a portal's arrival at (0, 0)");
        row(lair("10"), "");
    }

    void findsEachFault()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, wanted);
        expect(test::worldFrom(text), wanted.isEmpty() ? QStringList() : QStringList{wanted});
    }

    void anEditorCannotPassALimitUnnoticed()
    {
        World world = test::worldFrom(corridor(".."));
        for (int index = 0; index <= maxTileTypes; ++index)
            world.tiles.push_back({QString("T%1").arg(index), static_cast<char32_t>(0x400 + index)});
        expect(world, {"the world has 49 tiles; the limit is 48"});
    }
};

KZ_TEST_SUITE(GameChecksTest)
#include "game_checks_test.moc"
