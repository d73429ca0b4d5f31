#include "engine/world/cells.h"
#include "engine/world/checks.h"
#include "engine/world/formats/world_file.h"
#include "engine/world/generators.h"
#include "engine/world/regions.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <rapidcheck.h>

using namespace kz;

namespace {

const QByteArray mobs = "mob = [{name = 'Goblin'}, {name = 'Hunter', behaviour = 'hunt', sight = 4},"
                        "{name = 'Knight', behaviour = 'guard', sight = 4},"
                        "{name = 'Sentry', behaviour = 'patrol'}]\n";

/// Rows are parted by '/'.
QByteArray levelText(const QByteArray& name, QByteArray rows, const QByteArray& spawns = {},
                     const QByteArray& portals = {})
{
    return "[[level]]\nname = '" + name + "'\nmap = \"" + rows.replace('/', "\\n") + "\"\nspawn = [" +
           spawns + "]\nportal = [" + portals + "]\n";
}

const QByteArray playerStart = "{what = 'player', area = [0, 0, 1, 1]},";

Problems faultsOf(const World& world)
{
    Problems problems = checkWorld(world);
    std::erase_if(problems, [](const Problem& problem) { return problem.severity == Severity::Note; });
    return problems;
}

QString messagesOf(const Problems& problems)
{
    QString text;
    for (const Problem& problem : problems)
        text += problem.message + '\n';
    return text;
}

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void findsAndPlacesEachFault_data()
    {
        QTest::addColumn<QByteArray>("levels");
        QTest::addColumn<QString>("found");
        const auto row = [](const char* name, const QByteArray& levels, const QString& found) {
            QTest::newRow(name) << levels << found;
        };
        const auto portal = [](const QByteArray& to, const QByteArray& arrive) {
            return "{at = [1, 0], to = '" + to + "', arrive = " + arrive + "},";
        };
        row("pockets", levelText("A", "..#.~..", playerStart),
            "warning level[0].map 5,0 A: 3 cells of floor cannot be reached, in 2 parts");
        row("portal bars the way", levelText("A", "....", playerStart, portal("A", "[0, 0]")),
            "warning level[0].map 2,0 A: 2 cells of floor");
        row("portal opens the way", levelText("A", "..#.", playerStart, portal("A", "[3, 0]")), "");
        row("lone level", levelText("A", "..") + levelText("B", "#."),
            "warning level[1].map 1,0 B: this level cannot");
        row("split start", levelText("A", ".#.."), "warning level[0].map 0,0 A: players can start at (0, 0)");
        row("solid", levelText("A", "##"), "error level[0].map 0,0 A: the `map` has no cell");
        row("no room", levelText("A", "._", "{what = 'Goblin', area = [1, 0, 1, 1]}"),
            "error level[0].spawn[0].area 1,0 A: the spawn of Goblin has no room");
        row("off the level", levelText("A", "..", "{what = 'Goblin', area = [9, 9, 1, 1]}"),
            "error level[0].spawn[0].area 1,0");
        row("little room", levelText("A", "..", "{what = 'Goblin', count = 3}"),
            "warning level[0].spawn[0].count 0,0 A: the spawn of Goblin has room for 2");
        row("players ignore count", levelText("A", "..", "{what = 'player', count = 3}"), "");
        row("second start",
            levelText("A", "..", playerStart, portal("B", "[0, 0]")) + levelText("B", "..", playerStart),
            "warning level[1].spawn[0].what 0,0 B: this player spawn is not used");
        row("nowhere", levelText("A", "..", "", portal("Z", "[0, 0]")), "error level[0].portal[0].to 1,0");
        row("into a wall", levelText("A", "..#", "", portal("A", "[2, 0]")),
            "error level[0].portal[0].arrive 1,0 A: the portal at (1, 0) would `arrive` at (2, 0) in A, "
            "which is "
            "in a wall");
        row("buried", levelText("A", ".~", "", portal("A", "[0, 0]")), "error level[0].portal[0].at 1,0");
        row("twins", levelText("A", "..", "", portal("A", "[0, 0]").repeated(2)),
            "warning level[0].portal[1].at 1,0");
        const QByteArray sentry = "{what = 'Sentry', area = [0, 0, 1, 1], route = ";
        row("route in a wall", levelText("A", "..#", sentry + "[[0, 0], [2, 0]]}"),
            "warning level[0].spawn[0].route 2,0 A: the `route` of Sentry is blocked: (2, 0) is in a wall");
        row("route cut", levelText("A", "._.", sentry + "[[0, 0], [2, 0]]}"),
            "warning level[0].spawn[0].route 2,0 A: the `route` of Sentry is blocked: there is no way");
        row("route apart", levelText("A", "._.", sentry + "[[2, 0]]}"),
            "warning level[0].spawn[0].route 0,0");
        row("route round", levelText("A", ".#./...", sentry + "[[0, 0], [2, 0]]}"), "");
        row("no route", levelText("A", "..", sentry + "[]}"),
            "warning level[0].spawn[0].route 0,0 A: Sentry patrols");
        const QByteArray hunter = playerStart + "{what = 'Hunter', area = [2, 0, 1, 1]}";
        row("hunter round a wall", levelText("A", ".#./...", hunter),
            "warning level[0].spawn[1].area 2,0 A: Hunter can appear at (2, 0), in sight of the player "
            "spawn");
        row("hunter over water", levelText("A", ".~./___", hunter), "warning level[0].spawn[1].area 2,0");
        row("hunter walled off", levelText("A", ".#./___", hunter), "");
        row("hunter far off",
            levelText("A", "......", playerStart + "{what = 'Hunter', area = [5, 0, 1, 1]}"), "");
        row("start in a sanctuary", levelText("A", "_..", hunter), "");
        row("guard round a wall",
            levelText("A", ".#./...", playerStart + "{what = 'Knight', area = [2, 0, 1, 1]}"), "");
    }

    void findsAndPlacesEachFault()
    {
        QFETCH(QByteArray, levels);
        QFETCH(QString, found);
        const Problems problems = faultsOf(test::worldFrom(mobs + levels));
        QVERIFY2(problems.size() == (found.isEmpty() ? 0U : 1U), qPrintable(messagesOf(problems)));
        for (const Problem& problem : problems) {
            const Cell cell = problem.cell.value_or(Cell{-1, -1});
            const QString text =
                QString("%1 %2 %3,%4 ").arg(nameOf(problem.severity), problem.key).arg(cell.x).arg(cell.y) +
                problem.message;
            QCOMPARE(text.left(found.size()), found);
            QVERIFY(problem.key.startsWith(QString("level[%1]").arg(problem.level.value_or(-1))));
        }
    }

    void manyOfAKindAreGrouped()
    {
        const Problems problems = faultsOf(
            test::worldFrom(mobs + levelText("A", "..", QByteArray("{what = 'Orc'},").repeated(300))));
        QCOMPARE(problems.size(), 5U);
        QVERIFY(problems.back().message.endsWith("(and 295 more like it on this level)"));
    }

    void sightAgreesWithTryingEveryPair()
    {
        QVERIFY(rc::check([](uint32_t seed, bool guards) {
            World world = test::worldFrom(mobs + levelText("A", ".."));
            Level& only = world.levels[0];
            only.terrain = generateLevel({Generator::Maze, 21, 15, seed, 30, 100});
            const auto anyArea = [] {
                const auto below = [](int limit) {
                    return *rc::gen::resize(100, rc::gen::inRange(1, limit));
                };
                return Area{below(14), below(9), below(6), below(6)};
            };
            const Area players = anyArea();
            const Area posts = anyArea();
            only.spawns = {{"player", players}, {guards ? "Knight" : "Hunter", posts}};
            const Regions regions(only.terrain, Walker::Mob);
            const auto noticed = findCell(posts, [&](Cell post) {
                return findCell(players, [&](Cell player) {
                    return regions.at(post) && regions.at(player) && distance(post, player) <= 4 &&
                           (only.terrain.hasLineOfSight(post, player) ||
                            (!guards && regions.connects(post, player)));
                });
            });
            RC_ASSERT(messagesOf(checkWorld(world)).contains("in sight") == noticed.has_value());
        }));
    }

    void bundledWorldsHaveOnlyNotes()
    {
        for (const QString& name : bundledWorldNames())
            QCOMPARE(messagesOf(faultsOf(test::bundledWorld(name))), "");
        QVERIFY(!messagesOf(checkWorld(test::bundledWorld("classic"))).contains("clients"));
        const QString notes = messagesOf(checkWorld(test::bundledWorld("wilds")));
        QCOMPARE(notes.count("the original clients"), 4);
        QVERIFY(notes.contains("255x255 level one 40x20 page at a time"));
    }
};

KZ_TEST_SUITE(ChecksTest)
#include "checks_test.moc"
