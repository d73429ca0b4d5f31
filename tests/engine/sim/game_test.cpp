#include "tests/engine/sim/playing.h"
#include "tests/support/suite.h"

#include <set>

using namespace kz;
using namespace kz::test;
using enum Direction;

class GameTest : public QObject {
    Q_OBJECT

private slots:
    void wallsWaterAndEdgesStopFeet()
    {
        Game game(shared(arena({"#@~", ".%_"})), 1);
        const EntityId ann = join(game);
        for (const Direction blocked : {Left, Right, Up}) {
            walk(game, ann, blocked);
            QCOMPARE(game.entity(ann).cell, (Cell{1, 0}));
        }
        walk(game, ann, Down);
        walk(game, ann, Right, 3);
        QCOMPARE(game.entity(ann).cell, (Cell{2, 1}));
    }

    void weightsFollowTheContract()
    {
        const World world = arena({"@M"}, "health = 40\nbonus = -0.125", "[rules]\ncover_bonus = 7.5");
        const Fighter player{{}, 60, true};
        const Fighter mob{0, 40, true};
        QCOMPARE(weigh(world, player, mob).attacker.total(), 130'000);
        QCOMPARE(weigh(world, player, mob).defender.total(), 47'375);
        QCOMPARE(weigh(world, mob, player).defender.total(), 137'500);
        QCOMPARE(weigh(world, player, player).attacker.total(), 80'000);
        QCOMPARE(weigh(arena({"@M"}, feeble), player, mob).defender.total(), 1000);
    }

    void theWinnerStaysPutAndIsWoundedForEachLostRound()
    {
        const SharedWorld world =
            shared(arena({"@M"}, "behaviour = 'idle'\nhealth = 170", "[rules]\nrounds = 5\nwound = 60"));
        std::set<int> healths;
        for (int seed = 0; seed < 400; ++seed) {
            Game game(world, seed);
            const EntityId ann = join(game);
            walk(game, ann, Right);
            const Event fight = *takeFight(game);
            const Entity& winner = game.entity(fight.winner().id);
            QVERIFY(!game.entity(fight.loser().id).alive);
            QCOMPARE(winner.cell, winner.post);
            QCOMPARE(winner.health, std::max(1, fight.winner().health - 60 * fight.result.loserScore()));
            healths.insert(winner.health);
        }
        QCOMPARE(healths, (std::set{1, 40, 50, 100, 110, 170}));
    }

    void killsDeathsAndStreaksOutliveTheBody()
    {
        World world = arena({"@M"}, feeble + "behaviour = 'idle'", {}, "respawn_ms = 0");
        Game game(shared(world), 1);
        const EntityId ann = join(game);
        for (int kill = 0; kill < 2; ++kill) {
            walk(game, ann, Right);
            game.tick();
        }
        world.mobs[0].bonus = 100'000 * milli;
        game.apply(input::Edit{shared(world)});
        walk(game, ann, Right);
        QVERIFY(!game.apply(input::Move{ann, Right}).accepted);
        game.apply(input::Respawn{ann});
        QCOMPARE(game.entity(ann).score, (Score{2, 1, 0, 2}));
        QCOMPARE(game.entity(ann).health, 100);
    }

    void mobsRespawnOnTimeAndNoticesExpire_data()
    {
        QTest::addColumn<int>("rate");
        for (const int rate : {1, 20, 30, 60})
            QTest::addRow("%d", rate) << rate;
    }

    void mobsRespawnOnTimeAndNoticesExpire()
    {
        QFETCH(int, rate);
        Game game(shared(arena({"@M"}, feeble, "[rules]\ntick_rate = " + QByteArray::number(rate))), 1);
        walk(game, join(game), Right);
        run(game, 4 * rate - 1);
        QCOMPARE(game.state().notice.phrase.text(), "ann killed Mob");
        game.tick();
        QCOMPARE(game.state().notice.phrase.text(), "");
        run(game, 6 * rate - 1);
        QVERIFY(!game.entity(0).alive);
        game.tick();
        QVERIFY(game.entity(0).alive);
    }

    void sanctuaryForbidsFightsAndHeals()
    {
        World world = arena({"_@.M"}, "behaviour = 'hunt'");
        Game first(shared(world), 1);
        const EntityId ann = join(first);
        walk(first, ann, Left);
        walk(first, join(first, "bob"), Left);
        GameState wounded = first.state();
        wounded.entities[ann].health = 10;
        Game game(wounded);
        QVERIFY(!runToFight(game, 20));
        QVERIFY(game.entity(ann).health > 10 && game.entity(ann).health < 100);
        for (int tick = 0; tick < 400; ++tick) {
            QVERIFY(!runToFight(game, 1));
            QVERIFY(game.entity(0).cell.x > 0);
        }
        QCOMPARE(game.entity(ann).health, 100);
    }

    void portalsLeadToOtherLevels()
    {
        World world = arena({"@."});
        world.levels.push_back({"Two", TerrainGrid(5, 5)});
        world.levels[0].portals.push_back({{1, 0}, "Two", {3, 4}});
        Game game(shared(world), 1);
        const EntityId ann = join(game);
        walk(game, ann, Right);
        QCOMPARE(int{game.entity(ann).level}, 1);
        QCOMPARE(game.entity(ann).cell, (Cell{3, 4}));
    }

    void stepsAreHeldToTheLimit()
    {
        Game game(shared(arena({"@" + QByteArray(99, '.')}, {}, "[rules]\nsteps_per_second = 7")), 1);
        const EntityId ann = join(game);
        for (int tick = 0; tick < 200; ++tick) {
            walk(game, ann, Right, 3);
            game.tick();
        }
        QCOMPARE(game.entity(ann).cell.x, 70);
    }

    void aFullGameRefuses()
    {
        Game game(shared(arena({"@.."}, {}, "[rules]\nmax_players = 1")), 1);
        const EntityId ann = join(game);
        QVERIFY(!game.apply(input::Join{"bob"}).accepted);
        game.apply(input::Leave{ann});
        QVERIFY(game.apply(input::Join{"bob"}).accepted);
    }

    void anAttackLooksBackNoMoreThan300Ms_data()
    {
        QTest::addColumn<int>("ticksLater");
        QTest::addColumn<int>("rewind");
        QTest::addColumn<bool>("lands");
        QTest::newRow("seen there") << 4 << 4 << true;
        QTest::newRow("seen gone") << 4 << 3 << false;
        QTest::newRow("at the limit") << 6 << 6 << true;
        QTest::newRow("past the limit") << 7 << 7 << false;
    }

    void anAttackLooksBackNoMoreThan300Ms()
    {
        QFETCH(int, ticksLater);
        QFETCH(int, rewind);
        Game game(shared(arena({"@M........"}, "behaviour = 'patrol'\nstep_ms = 100\nchase_ms = 60000", {},
                               "route = [[9, 0]]")),
                  1);
        const EntityId ann = join(game);
        run(game, 1 + ticksLater);
        QVERIFY(game.entity(0).cell.x > 1);
        game.apply(input::Move{ann, Right, rewind});
        QTEST(takeFight(game).has_value(), "lands");
    }

    void editsDropNobodyAndSpareUntouchedMobs()
    {
        World world = arena({"@....", "...M."}, still);
        Game game(shared(world), 1);
        const EntityId ann = join(game);
        const uint32_t birth = game.entity(0).birth;
        world.levels[0].terrain.set({0, 0}, Terrain::Wall);
        world.levels[0].name = "Renamed";
        world.mobs[0].name = world.levels[0].spawns[1].what = "Orc";
        world.mobs[0].health = 80;
        world.levels[0].spawns[1].count = 2;
        game.apply(input::Edit{shared(world)});
        QCOMPARE(distance(game.entity(ann).cell, {0, 0}), 1);
        QCOMPARE(game.entity(0).birth, birth);
        QCOMPARE(game.entity(0).health, 80);
        QCOMPARE(game.entity(2).name, "Orc2");

        world.mobs[0].bonus = 12'500;
        game.apply(input::Edit{shared(world)});
        QCOMPARE(game.events().back().text, "Orc bonus 0 -> 12.5");
    }

    void phrasesKeepTheirVerb()
    {
        QCOMPARE(Phrase::defeat("ann", "Goblin3").fitted(39), "ann defeats Goblin3!");
        QCOMPARE(Phrase::defeat("ann", "Goblin3").fitted(16), "ann defeats Gob!");
        QCOMPARE(Phrase::defeat("Zoë", "Юля😀").fitted(39), "Zoe defeats " + QByteArray(4, '?') + '!');
    }
};

KZ_TEST_SUITE(GameTest)
#include "game_test.moc"
