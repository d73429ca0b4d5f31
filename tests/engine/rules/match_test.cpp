#include "tests/engine/rules/play.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void playGoesRoundTheFourPhasesAndEachCountdownResets()
    {
        Play play(gameWorld({"....", "...."},
                            "[match]\nmin_players = 2\npoints = 1\ncountdown_ms = 1000\nresults_ms = "
                            "2000\n[[item]]\nname = 'Gem'\npoints = 1\n",
                            spawnAt("Gem", 1, 0, "respawn = false")));
        const EntityId ann = play.joinAt(0);
        play.walk(ann, "r");
        play.pass(500);
        QCOMPARE(play.match().phase, Phase::Waiting);
        QCOMPARE(play[ann].points, 0);

        const EntityId bob = play.join();
        play.pass(50);
        QCOMPARE(play.match().phase, Phase::Countdown);
        QCOMPARE(play.match().secondsLeft, 1);
        QCOMPARE(play.lying(), QStringList{"Gem 1,0"});
        play.put(bob, 3, 1);
        play.put(ann, 0);
        play.walk(ann, "r");
        QCOMPARE(play[ann].cell, (Cell{0, 0}));

        play.pass(1000);
        play.walk(ann, "r");
        play.pass(50);
        QCOMPARE(play.match().phase, Phase::Results);
        QCOMPARE(play.said(EventType::MatchEnd), QStringList{"p1 won the match"});
        play.pass(2000);
        QCOMPARE(play.match().phase, Phase::Countdown);
        QCOMPARE(play.match().number, 2);
        QCOMPARE(play[ann].points, 0);
        QCOMPARE(play.game.state().tick, 72);
    }

    void eachMatchCountsItsOwnKillsAndDeaths()
    {
        Play play(gameWorld({"O."}, deadlyPit + "[match]\npoints = 1\ncountdown_ms = 0\nresults_ms = 1000\n"
                                                "[player]\nlives = 1\n"));
        const EntityId ann = play.join();
        play.pass(50);
        play.walk(ann, "l");
        play.pass(50);
        QCOMPARE(play.match().phase, Phase::Results);
        QCOMPARE(play[ann].score.deaths, 1);
        play.pass(1000);
        QCOMPARE(play.match().number, 2);
        QCOMPARE(play[ann].score, Score());
    }

    void whoWins_data()
    {
        QTest::addColumn<QByteArray>("tables");
        QTest::addColumn<QByteArrayList>("moves");
        QTest::addColumn<QString>("result");
        const auto row = [](const char* name, const QByteArray& tables, const QByteArrayList& moves,
                            const char* result) { QTest::newRow(name) << tables << moves << result; };
        // A step right scores a point, and a step left is death.
        const char* nobody = "The match ends with no winner";
        const QByteArray oneLife = "\n[player]\nlives = 1\n";
        const QByteArray party = "\n[[team]]\nname = 'Party'\n";
        row("the leader on time", "seconds = 1", {"", "r"}, "p2 won the match");
        row("a draw on time", "seconds = 1", {"r", "r"}, nobody);
        row("a draw on points", "points = 1", {"r", "r"}, nobody);
        row("a team's points", "points = 2\n" + redAndBlue, {"r", "r", "r"}, "Red won the match");
        row("a lone side short of its points", "seconds = 1\npoints = 3" + party, {"r", "r"}, nobody);
        row("a lone side that lasts", "seconds = 1" + oneLife + party, {"l", ""}, "Party won the match");
        row("a lone side that dies", "seconds = 1" + oneLife + party, {"rll", "l"}, nobody);
        row("the last standing", "last_standing = true" + oneLife, {"rll", "", "l"}, "p2 won the match");
        row("none standing", "last_standing = true" + oneLife, {"rll", "l"}, nobody);
        row("the leader when all are out", "points = 9" + oneLife, {"rll", "l"}, "p1 won the match");
        row("not over", "last_standing = true" + oneLife, {"l", "", ""}, "");
    }

    void whoWins()
    {
        QFETCH(QByteArray, tables);
        QFETCH(QByteArrayList, moves);
        Play play(
            gameWorld(QByteArrayList(3, "O.E"), "[match]\ncountdown_ms = 0\n" + tables + '\n' + deadlyPit +
                                                    "[[tile]]\nname = 'Exit'\nmark = 'E'\npoints = 1\n"));
        for (qsizetype count = 0; count < moves.size(); ++count)
            play.join();
        play.pass(50);
        for (EntityId id = 0; id < moves.size(); ++id)
            play.put(id, 1, static_cast<int>(id));
        for (EntityId id = 0; id < moves.size(); ++id)
            play.walk(id, moves[id].constData());
        play.pass(1000);
        QTEST(play.said(EventType::MatchEnd).join(""), "result");
        if (!play.match().winner.isEmpty())
            QCOMPARE(standingsOf(play.game.board()).front().name, play.match().winner);
    }

    void lastStandingWaitsForTwoSidesAndALatecomerWatches()
    {
        Play play(gameWorld(
            {"O......"},
            deadlyPit +
                "[match]\nlast_standing = true\ncountdown_ms = 0\nresults_ms = 100\n[player]\nlives = 1\n"));
        const EntityId ann = play.join();
        play.pass(1000);
        QCOMPARE(play.match().phase, Phase::Waiting);
        play.join();
        play.pass(50);
        const EntityId late = play.join();
        QVERIFY(play[late].isOut() && !play[late].alive && !play.respawn(late));
        play.put(ann, 1);
        play.walk(ann, "l");
        play.pass(200);
        QCOMPARE(play.match().number, 2);
        QVERIFY(play[late].alive && play[ann].alive);
    }

    void respawningWaitsAndCostsALife()
    {
        Play play(gameWorld(
            {"O."},
            deadlyPit + "[match]\npoints = 1\ncountdown_ms = 0\n[player]\nlives = 2\nrespawn_ms = 1000\n"));
        const EntityId ann = play.join();
        play.pass(50);
        QVERIFY(!play.respawn(ann));
        play.walk(ann, "l");
        play.pass(950);
        QVERIFY(!play.respawn(ann));
        play.pass(50);
        QVERIFY(play.respawn(ann));
        QCOMPARE(play[ann].lives, 1);
    }

    void newcomersJoinTheSmallestTeamAndPassThroughTeammates()
    {
        Play play(
            gameWorld({"......"}, redAndBlue,
                      spawnAt("player", 0, 0, "team = 'Red'") + spawnAt("player", 5, 0, "team = 'Blue'")));
        const EntityId red = play.join();
        const EntityId blue = play.join();
        QCOMPARE(play[blue].cell, (Cell{5, 0}));
        play.walk(red, "r");
        const EntityId mate = play.join();
        QCOMPARE(play[mate].team, 0);
        play.walk(mate, "rr");
        QCOMPARE(play[mate].cell, (Cell{2, 0}));
        QVERIFY(play.said(EventType::Fight).isEmpty());
    }

    void aNewcomerGetsAColourThatNobodyHas()
    {
        Play play(gameWorld({"......"}, ""));
        const std::vector ids{play.join(), play.join(), play.join()};
        play.apply(input::Leave{ids[1]});
        QCOMPARE(play[play.join()].colour, 1);
        QCOMPARE(play[play.join()].colour, 3);
    }

    void aPlayerStartsFarthestFromEnemiesFacingTheLongestRun()
    {
        for (uint64_t seed = 0; seed < 10; ++seed) {
            Play play(gameWorld({"............", "............"}, "",
                                spawnAt("player", 0) + spawnAt("player", 6) + spawnAt("player", 11, 1)),
                      seed);
            play.joinAt(2);
            const EntityId bob = play.join();
            QCOMPARE(play[bob].cell, (Cell{11, 1}));
            QCOMPARE(play[bob].facing, Direction::Left);
        }
    }

    void aLiveEditKeepsWhatIsHeldAndWhatIsOpen()
    {
        World world = gameWorld(
            {"...D.."},
            redAndBlue + "[[tile]]\nname = 'Door'\nmark = 'D'\nlike = 'wall'\nopens = 'Door'\n"
                         "[[item]]\nname = 'Hat'\ncarry = 1\n[[item]]\nname = 'Gem'\ncarry = 1\npoints = 3\n",
            spawnAt("Hat", 1) + spawnAt("Gem", 2) + spawnAt("Gem", 5));
        Play play(world);
        const EntityId ann = play.joinAt(0);
        play.walk(ann, "rrrr");
        world.items.erase(world.items.begin());
        world.levels[0].spawns.erase(world.levels[0].spawns.begin());
        std::ranges::reverse(world.teams);
        world.setTiles({TileType{"Rug", 'r'}, world.tiles[0]}, {1});
        QVERIFY(play.apply(input::Edit{shared(world)}).accepted);
        QCOMPARE(play[ann].cell, (Cell{3, 0}));
        QCOMPARE(play.tileAt(3), "floor");
        QCOMPARE(play[ann].holds, (std::vector<Holding>{{0, 1}}));
        QCOMPARE(play.lying(), QStringList{"Gem 5,0"});
        QCOMPARE(standingsOf(play.game.board()).front(), (Side{"Red", 3, 1, {}, 1, 1, 0, 1}));
    }
};

KZ_TEST_SUITE(MatchTest)
#include "match_test.moc"
