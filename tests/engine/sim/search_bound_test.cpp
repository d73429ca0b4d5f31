#include "engine/view/follower.h"
#include "engine/world/checks.h"
#include "engine/world/generators.h"
#include "engine/world/search_load.h"
#include "tests/engine/sim/playing.h"
#include "tests/support/suite.h"

using namespace kz;

namespace {

/// At 240 ticks a second, where a tick's share of the work is small enough for a test.
World mazeOf(Behaviour behaviour, int count)
{
    World world{.rules = {.tickRate = 240},
                .mobs = {{.name = "Mob",
                          .behaviour = behaviour,
                          .stepMinMs = 20,
                          .stepMaxMs = 20,
                          .sight = 510,
                          .chaseMs = 20}},
                .levels = {{"Maze", generateLevel({Generator::Maze, 101, 101, 1, 0, 0})}}};
    world.levels[0].spawns = {{"Mob", Area{1, 1, 9, 9}, count, 0, {{99, 99}, {1, 1}}}};
    return world;
}

} // namespace

class SearchBoundTest : public QObject {
    Q_OBJECT

private slots:
    void theReleasedWorldsKeepTheFirstRules()
    {
        for (const char* name : {"original", "classic", "keep", "wilds"})
            QCOMPARE(rulesFor(test::bundledWorld(name)), firstRules);
    }

    void theChecksWarnOfExactlyTheHeavyWorlds()
    {
        for (const int count : {1, 3000}) {
            const Problems problems = checkWorld(mazeOf(Behaviour::Patrol, count));
            QCOMPARE(std::ranges::count(problems, QString("rules.tick_rate"), &Problem::key),
                     count > 1 ? 1 : 0);
        }
    }

    void aHeavyWorldThatKeepsUpPlaysAsItAlwaysDid()
    {
        World world = mazeOf(Behaviour::Hunt, 300);
        world.levels[0].terrain = TerrainGrid(101, 101);
        QVERIFY(isHeavy(world));
        Game bounded(test::shared(world), 1);
        QCOMPARE(bounded.state().rules, 2);
        GameState first = bounded.state();
        first.rules = firstRules;
        Game unbounded(first);
        for (Game* game : {&bounded, &unbounded}) {
            test::join(*game);
            test::run(*game, 200);
        }
        QVERIFY(bounded.state().entities == unbounded.state().entities);
    }

    void mobsThatOverrunBecomeSparingAndStillGetThere()
    {
        Game game(test::shared(mazeOf(Behaviour::Patrol, 3000)), 1);
        while (!game.state().search.sparing && game.state().tick < 100)
            game.tick();
        QVERIFY(game.state().search.sparing);

        // A few, so that they need not queue long for their searches.
        GameState state = Game(test::shared(mazeOf(Behaviour::Patrol, 200)), 1).state();
        QCOMPARE(state.rules, 2);
        state.search.sparing = true;
        Game sparing(state);
        spectator::Follower follower;
        GameView view;
        for (int tick = 0; tick < 300; ++tick) {
            sparing.tick();
            if (tick >= 280) {
                const QByteArray frame =
                    tick == 280 ? spectator::encodeSnapshot(sparing.state(), false, {})
                                : spectator::encodeBeat({{}, true}, sparing.state(), false, {}, {});
                QCOMPARE(follower.apply(view, frame), spectator::Follower::Result::InStep);
            }
        }
        const auto hasArrived = [](const Entity& mob) { return mob.waypoint == 1; };
        while (!std::ranges::all_of(sparing.state().entities, hasArrived) && sparing.state().tick < 20'000)
            test::run(sparing, 100);
        QVERIFY(std::ranges::all_of(sparing.state().entities, hasArrived));
    }

    void theMostMobsMayShareOneCell()
    {
        Game game(test::shared(test::arena({"M."}, "step_ms = 1", {}, "count = 50000")), 1);
        test::run(game, 3);
        QCOMPARE(std::ranges::count_if(game.state().entities, &Entity::alive), maxMobs);
    }
};

KZ_TEST_SUITE(SearchBoundTest)
#include "search_bound_test.moc"
