#include "engine/wire/game_view.h"
#include "tests/engine/sim/bout.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

namespace {

/// A level from rows in which digits mark spawns: 1 is the first of `spawns`, which is its keys but for
/// `area`.
QByteArray drawnLevel(const QByteArray& name, QByteArrayList rows, const QByteArrayList& spawns)
{
    QByteArray tables;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < rows[y].size(); ++x) {
            if (const int index = rows[y][x] - '1'; index >= 0 && index < spawns.size()) {
                rows[y][x] = '.';
                tables += QString("[[level.spawn]]\narea = [%1, %2, 1, 1]\n").arg(x).arg(y).toUtf8() +
                          spawns[index] + '\n';
            }
        }
    }
    return "[[level]]\nname = '" + name + "'\nmap = '''\n" + rows.join('\n') + "\n'''\n" + tables;
}

QByteArray once(const QByteArray& what)
{
    return "what = '" + what + "'\nrespawn = false";
}

const QByteArray anyPlayer = "what = 'player'";
const QByteArray redPlayer = "what = 'player'\nteam = 'Red'";
const QByteArray bluePlayer = "what = 'player'\nteam = 'Blue'";

/// Everything that these tests' maps may hold. `player` is the keys of [player].
World drawnGame(const QByteArray& player, const QByteArray& levels, bool teams = false)
{
    const QByteArray teamTiles = R"(
        { name = "Red base", mark = "r", team = "Red", takes = "Blue flag", points = 1 },
        { name = "Blue base", mark = "b", team = "Blue", takes = "Red flag", points = 1 },)";
    const QByteArray flags = R"(
        { name = "Red flag", team = "Red", carry = 1, on_death = "dropped" },
        { name = "Blue flag", team = "Blue", carry = 1, on_death = "dropped" },)";
    return worldFrom(QByteArray(teams ? "team = [{ name = 'Red' }, { name = 'Blue' }]\n" : "") + R"(
        tile = [
        { name = "Door", mark = "D", like = "wall", takes = "Key", opens = "Door" },
        { name = "Lever", mark = "L", like = "wall", opens = "Gate" },
        { name = "Gate", mark = "G", like = "wall" },
        { name = "Crate", mark = "x", like = "wall", health = 30 },
        { name = "Embers", mark = "^", damage = 30 },
        { name = "Worm", mark = "o", like = "wall", damage = 100 },
        { name = "Exit", mark = "E", points = 1 },)" +
                     (teams ? teamTiles : "") + R"(
        ]
        item = [
        { name = "Key", carry = 1 },
        { name = "Potion", heal = 60 },
        { name = "Sword", carry = 1, bonus = 500 },
        { name = "Shells", carry = 2, amount = 2 },
        { name = "Rocket", carry = 1, weapon = "Rocket" },
        { name = "Apple", carry = 99, points = 1 },
        { name = "Pip", carry = 99, amount = 9, points = 1, bonus = 100, on_death = "dropped" },)" +
                     (teams ? flags : "") + R"(
        ]
        weapon = [
        { name = "Gun", damage = 25, reload_ms = 300 },
        { name = "Mortar", damage = 50, ammo = "Shells" },
        { name = "Bomb", damage = 100, speed = 0, blast = 3, fuse_ms = 1500, reload_ms = 1500 },
        { name = "Rocket", damage = 2500 },
        ]
        mob = [
        { name = "Hangar", behaviour = "idle", health = 200, bonus = 5000, points = 1 },
        { name = "Ogre", behaviour = "guard", health = 300, bonus = 900, sight = 4, points = 1 },
        { name = "Orc", behaviour = "idle", health = 200, points = 1 },
        { name = "Bunker", behaviour = "idle", health = 2500, points = 1 },
        ]
        [rules]
        steps_per_second = 7
        rounds = 9
        [player]
        )" + player + '\n' +
                     levels);
}

World oneLevel(const QByteArray& player, const QByteArrayList& rows, const QByteArrayList& spawns,
               bool teams = false)
{
    return drawnGame(player, drawnLevel("One", rows, spawns), teams);
}

const QByteArray wormKeys =
    "keeps_moving = true\ntrail = { tile = 'Worm', length = 8, grows_with = 'Apple' }";

World garden()
{
    QByteArrayList rows(14, 'o' + QByteArray(22, '.') + 'o');
    rows.front() = rows.back() = QByteArray(24, 'o');
    rows[3][3] = '1';
    return drawnGame(
        wormKeys, drawnLevel("One", rows, {anyPlayer}) +
                      "[[level.spawn]]\nwhat = 'Apple'\narea = [2, 2, 20, 10]\ncount = 2\nrespawn_ms = 500");
}

const QByteArrayList crateRows{"#########", //
                               "#1..x.x.E", //
                               "#.#######", //
                               "#..######"};

constexpr uint64_t boutSeeds = 5;

} // namespace

class PlayerMindTest : public QObject {
    Q_OBJECT

private slots:
    void reachesThePointUnhurt_data()
    {
        QTest::addColumn<World>("world");
        QTest::addColumn<int>("seconds");
        QTest::addColumn<int>("delayTicks");
        const auto add = [](const char* name, int seconds, const World& world) {
            QTest::addRow("%s", name) << world << seconds << 0;
            QTest::addRow("%s, from afar", name) << world << 2 * seconds << 4;
        };
        add("fetches the key for the door", 6, oneLevel("", {"2.......1.D.E"}, {anyPlayer, once("Key")}));
        add("keeps its one key for the right door", 6,
            oneLevel("",
                     {"#.#########", //
                      "#D#########", //
                      "21......D.E"},
                     {anyPlayer, once("Key")}));
        add("pulls a lever on another page", 25,
            oneLevel("", {"EG.1" + QByteArray(50, '.') + 'L'}, {anyPlayer}));
        add("crosses levels for the key and comes back", 10,
            drawnGame("", drawnLevel("Up", {"ED.1....."}, {anyPlayer}) +
                              "[[level.portal]]\nat = [8, 0]\nto = 'Down'\narrive = [1, 0]\n" +
                              drawnLevel("Down", {"......1"}, {once("Key")}) +
                              "[[level.portal]]\nat = [0, 0]\nto = 'Up'\narrive = [7, 0]\n"));
        add("shoots through crates", 5, oneLevel("weapon = 'Gun'", crateRows, {anyPlayer}));
        add("bombs through crates, and takes cover", 15, oneLevel("weapon = 'Bomb'", crateRows, {anyPlayer}));
        add("walks round embers", 4,
            oneLevel("",
                     {"1.^^.E", //
                      ".####.", //
                      "......"},
                     {anyPlayer}));
        add("shoots across water", 8,
            oneLevel("weapon = 'Gun'",
                     {"1...~~...", //
                      "....~~...", //
                      "....~~.2."},
                     {anyPlayer, once("Hangar")}));
        add("goes home for more ammunition", 25,
            oneLevel("weapon = 'Mortar'", {"2.1" + QByteArray(20, '.') + '3'},
                     {anyPlayer, "what = 'Shells'\nrespawn_ms = 3000", once("Hangar")}));
        add("goes far for a rocket rather than scratch a bunker", 15,
            oneLevel("weapon = 'Gun'", {'2' + QByteArray(30, '.') + "1..3"},
                     {anyPlayer, once("Rocket"), once("Bunker")}));
        add("wears down a boss from a distance", 20,
            oneLevel("weapon = 'Gun'",
                     {"1...............", //
                      "................", //
                      "..............2."},
                     {anyPlayer, once("Ogre")}));
        add("takes the sword before it fights", 8,
            oneLevel("", {"2......1..3"}, {anyPlayer, once("Sword"), once("Orc")}));
        add("brings the other team's flag home", 8,
            oneLevel("", {"r2.1.......4.b"}, {redPlayer, once("Red flag"), bluePlayer, once("Blue flag")},
                     true));
    }

    void reachesThePointUnhurt()
    {
        QFETCH(World, world);
        QFETCH(int, seconds);
        QFETCH(int, delayTicks);
        for (uint64_t seed = 1; seed <= boutSeeds; ++seed) {
            Bout bout(world, seed, delayTicks);
            const Entity& bot = bout.game.entity(bout.addBot());
            QVERIFY2(bout.runUntil(seconds, [&] { return bot.points > 0; }),
                     QByteArray::number(qulonglong{seed}));
            QCOMPARE(bot.health, 100);
        }
    }

    void laysNoBombThatItCouldNotEscape()
    {
        Bout bout(oneLevel("weapon = 'Bomb'", {"1.xE"}, {anyPlayer}));
        bout.addBot();
        bout.run(10);
        QCOMPARE(bout.count(EventType::Fire), 0);
    }

    void drinksAPotionOnlyWhenHurt()
    {
        for (const bool hurt : {false, true}) {
            Bout bout(oneLevel(
                "", {(hurt ? "1^^" : "1..") + QByteArray(20, '.') + 'E', "####2" + QByteArray(19, '#')},
                {anyPlayer, once("Potion")}));
            const Entity& bot = bout.game.entity(bout.addBot());
            QVERIFY(bout.runUntil(8, [&] { return bot.points > 0; }));
            QCOMPARE(bout.count(EventType::Pickup), hurt ? 1 : 0);
            QCOMPARE(bot.health, 100);
        }
    }

    void getsOutOfAnotherPlayersBlast()
    {
        const World world = oneLevel("weapon = 'Bomb'", {"2~1.", "###."}, {redPlayer, bluePlayer}, true);
        for (uint64_t seed = 1; seed <= boutSeeds; ++seed) {
            Bout bout(world, seed);
            const Entity& bot = bout.game.entity(bout.addBot());
            const EntityId dummy = bout.addDummy();
            QVERIFY(bout.game.apply(input::Fire{dummy}).accepted);
            bout.run(5);
            QVERIFY(!bout.game.entity(dummy).alive);
            QCOMPARE(bot.health, 100);
        }
    }

    void betterBotsDodgeMoreShots()
    {
        // The bot has nowhere to be but beside the sentry's line, or on it.
        World world = oneLevel("weapon = 'Gun'\nhealth = 5000", {"2~~~~~~~1", "########."},
                               {redPlayer, bluePlayer}, true);
        world.weapons[0].speed = 12;
        world.weapons[0].damage = 5;
        const auto hitsOn = [&](Skill skill) {
            Bout bout(world);
            const EntityId bot = bout.addBot(skill);
            const EntityId sentry = bout.addDummy();
            bout.game.apply(input::Move{sentry, Direction::Right});
            for (int shot = 0; shot < 40; ++shot) {
                bout.game.apply(input::Fire{sentry});
                bout.run(2);
            }
            return std::ranges::count_if(bout.events, [&](const Event& event) {
                return event.type == EventType::Hit && event.defender.id == bot;
            });
        };
        QVERIFY(hitsOn(Skill::Novice) > 20);
        QVERIFY(hitsOn(Skill::Expert) < 15);
    }

    void aWormEatsAndKeepsClearOfWallsAndItself_data()
    {
        QTest::addColumn<int>("delayTicks");
        for (const int delay : {0, 1, 2, 3, 4, 6})
            QTest::addRow("%d ticks away", delay) << delay;
    }

    void aWormEatsAndKeepsClearOfWallsAndItself()
    {
        QFETCH(int, delayTicks);
        int survivors = 0;
        for (uint64_t seed = 1; seed <= boutSeeds; ++seed) {
            Bout bout(garden(), seed, delayTicks);
            const Entity& worm = bout.game.entity(bout.addBot());
            bout.run(40);
            survivors += worm.alive && worm.points >= 10 ? 1 : 0;
            QCOMPARE(bout.measuredLag(), delayTicks * milliseconds(50));
        }
        QVERIFY2(survivors >= 4, QByteArray::number(survivors));
    }

    void theHeavierHuntsAndTheLighterKeepsAway()
    {
        const World world =
            oneLevel("kill_points = 1", {"13............", "..............", "..........2..."},
                     {redPlayer, bluePlayer, once("Pip")}, true);
        Bout hunt(world);
        const Entity& heavy = hunt.game.entity(hunt.addBot());
        hunt.addDummy();
        QVERIFY(hunt.runUntil(6, [&] { return heavy.score.kills == 1; }));

        Bout flight(world);
        const EntityId giant = flight.addDummy();
        const Entity& light = flight.game.entity(flight.addBot());
        flight.game.apply(input::Move{giant, Direction::Right});
        QVERIFY(
            !flight.runUntil(15, [&] { return distance(light.cell, flight.game.entity(giant).cell) <= 2; }));
    }

    void stopsTheThiefAndSendsItsFlagHome()
    {
        const World world = oneLevel("weapon = 'Gun'",
                                     {"r23..........", //
                                      ".............", //
                                      "......1....4b"},
                                     {redPlayer, once("Red flag"), bluePlayer, once("Blue flag")}, true);
        Bout bout(world);
        const Entity& bot = bout.game.entity(bout.addBot());
        const EntityId thief = bout.addDummy();
        for (const Direction direction : {Direction::Left, Direction::Right, Direction::Right}) {
            bout.runUntil(1, [&] { return bout.game.mayStep(thief); });
            bout.game.apply(input::Move{thief, direction});
        }
        QVERIFY(bout.runUntil(8, [&] { return bout.count(EventType::Return) == 1; }));
        QCOMPARE(bot.score.kills, 1);
        QCOMPARE(bot.points, 0);
    }

    void oneInThreeGuardsTheFlag()
    {
        Bout bout(oneLevel("", {"r2.1" + QByteArray(30, '.') + "4.b#3"},
                           {redPlayer, once("Red flag"), bluePlayer, "what = 'Blue flag'\nrespawn_ms = 100"},
                           true));
        std::vector<EntityId> reds;
        for (int pair = 0; pair < 3; ++pair) {
            reds.push_back(bout.addBot());
            bout.addDummy();
        }
        QVERIFY(!bout.runUntil(20, [&] { return bout.game.entity(reds.back()).cell.x > 6; }));
        QVERIFY(bout.game.state().teamPoints[0] > 0);
    }

    void knowsNothingOfOtherPages()
    {
        // Two games differ only in what a rival does on the next page: it takes the key and opens the door.
        const World world = oneLevel("weapon = 'Gun'", {'1' + QByteArray(45, '.') + "23D.E"},
                                     {redPlayer, bluePlayer, once("Key")}, true);
        std::array bouts{Bout(world), Bout(world)};
        EntityId bot = 0;
        EntityId rival = 0;
        for (Bout& bout : bouts) {
            bot = bout.addBot();
            rival = bout.addDummy();
        }
        std::array<PageView, 2> views;
        while (bouts[0].game.entity(bot).cell.x < pageWidth) {
            bouts[1].game.apply(input::Move{rival, Direction::Right});
            bouts[1].game.apply(input::Fire{rival});
            for (size_t which = 0; which < bouts.size(); ++which) {
                views[which].observe(bouts[which].game.board(), bot);
                bouts[which].tick();
            }
            QVERIFY(views[0] == views[1]);
            QVERIFY(bouts[0].orders == bouts[1].orders);
            QVERIFY(bouts[0].game.state().tick < 400);
        }
        QCOMPARE(bouts[1].count(EventType::Open), 1);
        for (size_t which = 0; which < bouts.size(); ++which)
            views[which].observe(bouts[which].game.board(), bot);
        QVERIFY(views[0].tiles != views[1].tiles && views[0].items != views[1].items);
    }

    void aSpectatorShowsABotTheSamePageAsTheGameDoes()
    {
        for (const char* name : {"flags", "fruit", "worms"}) {
            Bout bout(bundledWorld(name));
            const EntityId bot = bout.addBot();
            for (int other = 0; other < 5; ++other)
                bout.addBot();
            for (int second = 0; second < 20; ++second) {
                bout.run(1);
                const Board& board = bout.game.board();
                GameView watched;
                watched.show(board.state());
                std::array<PageView, 2> views;
                views[0].observe(board, bot);
                views[1].observe(board.world(), board.links(), watched, watched.bodies,
                                 terrainNow(board.world(), watched, board[bot].level), bot, board.now());
                for (PageView& view : views)
                    std::ranges::sort(view.items);
                QVERIFY2(views[0] == views[1], name);
            }
        }
    }
};

KZ_TEST_SUITE(PlayerMindTest)
#include "player_mind_test.moc"
