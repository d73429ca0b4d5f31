#include "tests/engine/sim/playing.h"
#include "tests/support/suite.h"

#include <set>

using namespace kz;
using namespace kz::test;

namespace {

const QByteArray hunting = "behaviour = 'hunt'\n" + still;

std::set<Cell> cellsVisited(Game& game, int ticks)
{
    std::set<Cell> cells;
    while (ticks-- > 0) {
        game.tick();
        cells.insert(game.entity(0).cell);
    }
    return cells;
}

} // namespace

class BehaviourTest : public QObject {
    Q_OBJECT

private slots:
    void aHunterTenCellsOffAttacksOnItsFourteenthLook()
    {
        Game game(shared(arena({"@.........M"}, hunting)), 1);
        join(game);
        QVERIFY(runToFight(game, 200));
        QCOMPARE(game.state().time, milliseconds(14 * 275));
    }

    void aHunterIgnoresPlayersOutOfRange()
    {
        Game game(shared(arena({"@..........M"}, hunting)), 1);
        join(game);
        QCOMPARE(cellsVisited(game, 200).size(), 1U);
    }

    void aHunterTakesTheLongerAxisAndAttacksDiagonally()
    {
        Game game(shared(arena({"@..", "...", "..M"}, hunting)), 1);
        join(game);
        run(game, 6);
        QCOMPARE(game.entity(0).cell, (Cell{2, 1}));
        QVERIFY(runToFight(game, 200));
        QCOMPARE(game.entity(0).cell, (Cell{1, 1}));
    }

    void aHunterPrefersTheNearestThenTheOldest()
    {
        Game game(shared(arena({"@....M....@"}, hunting)), 1);
        const EntityId first = join(game);
        const Cell taken = game.entity(first).cell;
        while (game.entity(join(game, "bob")).cell == taken) {
        }
        run(game, 6);
        QCOMPARE(game.entity(0).target, std::optional(first));
    }

    void aHunterFindsItsWayRoundAWallThatLeadsOutOfRange()
    {
        Game game(
            shared(arena({"@...................", "###################.", "M..................."}, hunting)),
            1);
        join(game);
        QVERIFY(runToFight(game, 400));
    }

    void aHunterSeesOverWaterButNotThroughWalls()
    {
        Game moat(shared(arena({"@~...M"}, hunting)), 1);
        join(moat);
        QVERIFY(!runToFight(moat, 200));
        QCOMPARE(moat.entity(0).cell, (Cell{2, 0}));
        Game wall(shared(arena({"@#...M"}, hunting)), 1);
        join(wall);
        QCOMPARE(cellsVisited(wall, 200).size(), 1U);
    }

    void idlersStayAndWanderersRoamWithoutFighting()
    {
        Game idle(shared(arena({"@M."}, "behaviour = 'idle'")), 1);
        Game wander(shared(arena({"@M.", "#.~"})), 1);
        join(idle);
        join(wander);
        QCOMPARE(cellsVisited(idle, 2000).size(), 1U);
        QCOMPARE(cellsVisited(wander, 2000), (std::set<Cell>{{1, 0}, {2, 0}, {1, 1}}));
        QVERIFY(!takeFight(idle) && !takeFight(wander));
    }

    void aPatrolWalksItsRouteInALoop()
    {
        Game game(shared(arena({"M...", ".##.", "...."}, "behaviour = 'patrol'\nstep_ms = 50", {},
                               "route = [[3, 0], [3, 2], [0, 2], [0, 0]]")),
                  1);
        QCOMPARE(cellsVisited(game, 10).size(), 10U);
        run(game, 11);
        QCOMPARE(game.entity(0).cell, (Cell{0, 0}));
    }

    void aGuardChasesNearItsPostAndGoesBack()
    {
        Game game(shared(arena({"M...@....."}, "behaviour = 'guard'\nsight = 4\nclose_range = 0")), 1);
        const EntityId ann = join(game);
        run(game, 12);
        QCOMPARE(game.entity(0).cell.x, 2);
        walk(game, ann, Direction::Right);
        QVERIFY(!runToFight(game, 200));
        QCOMPARE(game.entity(0).cell.x, 0);
    }

    void aFleeingMobRunsOutOfSight()
    {
        Game game(shared(arena({"@M........"}, "behaviour = 'flee'\nsight = 5\n" + still)), 1);
        join(game);
        QVERIFY(!runToFight(game, 200));
        QCOMPARE(game.entity(0).cell.x, 6);
    }

    void keepShowsEveryTerrainAndBehaviour()
    {
        const World world = bundledWorld("keep");
        const Game game(shared(world), 1);
        std::set<Behaviour> behaviours;
        for (const Entity& mob : game.state().entities)
            behaviours.insert(world.mobs[mob.type].behaviour);
        QCOMPARE(behaviours.size(), allBehaviours.size());
        for (const TerrainInfo& info : allTerrains)
            QVERIFY(world.levels[0].terrain.count(info.terrain) > 0);
    }
};

KZ_TEST_SUITE(BehaviourTest)
#include "behaviour_test.moc"
