#include "tests/engine/rules/play.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

class TilesTest : public QObject {
    Q_OBJECT

private slots:
    void aDoorTakesAKeyAndOpensOnlyTheCellsJoinedToIt()
    {
        Play play(
            gameWorld({"..D.D", "..D.."},
                      "[[tile]]\nname = 'Door'\nmark = 'D'\nlike = 'wall'\ntakes = 'Key'\nopens = 'Door'\n"
                      "says = 'Locked.'\n[[item]]\nname = 'Key'\ncarry = 1\n",
                      spawnAt("Key", 0, 0, "respawn = false")));
        const EntityId ann = play.joinAt(1);
        play.walk(ann, "r");
        QCOMPARE(play.tileAt(2), "Door");
        play.walk(ann, "lrr");
        QCOMPARE((QStringList{play.tileAt(2), play.tileAt(2, 1), play.tileAt(4)}),
                 (QStringList{"floor", "floor", "Door"}));
        QCOMPARE(play[ann].cell, (Cell{1, 0}));
        QCOMPARE(play.held(ann, "Key"), 0);
        QCOMPARE(play.said(EventType::Says), QStringList{"p1 reads: Locked."});
    }

    void aLeverOpensEveryGateWhichReturnsOnceItIsClear()
    {
        Play play(gameWorld(
            {".LG.G"},
            "[[tile]]\nname = 'Lever'\nmark = 'L'\nopens = 'Gate'\n"
            "[[tile]]\nname = 'Gate'\nmark = 'G'\nlike = 'wall'\nbecomes = 'cover'\nreturns_ms = 1000\n"));
        const EntityId ann = play.joinAt(0);
        play.walk(ann, "rr");
        play.pass(950);
        QCOMPARE(play.tileAt(4), "cover");
        play.pass(50);
        QCOMPARE((QStringList{play.tileAt(2), play.tileAt(4)}), (QStringList{"cover", "Gate"}));
        play.walk(ann, "r");
        play.pass(50);
        QCOMPARE(play.tileAt(2), "Gate");
        QVERIFY(std::ranges::none_of(play.game.state().changedCells, &ChangedCell::present));
    }

    void aMobComesThroughADoorOnceItIsOpen()
    {
        Play play(gameWorld({".L.#.", "...G."},
                            "[[tile]]\nname = 'Lever'\nmark = 'L'\nopens = 'Gate'\n[[tile]]\nname = "
                            "'Gate'\nmark = 'G'\nlike = 'wall'\n"
                            "[[mob]]\nname = 'Wolf'\nbehaviour = 'hunt'\nstep_ms = 3600000\n",
                            spawnAt("Wolf", 4)));
        const EntityId ann = play.joinAt(0);
        play.pass(5000);
        QVERIFY(play.said(EventType::Fight).isEmpty());
        play.walk(ann, "r");
        play.pass(5000);
        QCOMPARE(play.said(EventType::Fight).size(), 1);
    }

    void damageComesOnATouchAndEachSecondAfter()
    {
        Play play(gameWorld({".^"}, "[[tile]]\nname = 'Embers'\nmark = '^'\ndamage = 40\n"));
        const EntityId ann = play.joinAt(0);
        play.walk(ann, "r");
        play.pass(950);
        QCOMPARE(play[ann].health, 60);
        play.pass(50);
        QCOMPARE(play[ann].health, 20);
        play.pass(1000);
        QCOMPARE(play.said(EventType::Kill), QStringList{"p1 is killed by Embers"});
        QVERIFY(!play.events.back().hasWinner());
        QCOMPARE(play[ann].score.deaths, 1);
    }

    void aTileScoresOnceForEachPlayerOfItsTeam()
    {
        Play play(gameWorld({".EE", ".E."},
                            redAndBlue + "[[tile]]\nname = 'Exit'\nmark = 'E'\npoints = 5\nteam = 'Red'\n"));
        const EntityId red = play.joinAt(0);
        const EntityId blue = play.joinAt(0, 1);
        play.walk(red, "rrl");
        play.walk(blue, "r");
        QCOMPARE(play.game.state().teamPoints, (std::vector{5, 0}));
        QCOMPARE(play[red].points, 5);
    }

    void aCheckpointIsWhereItsToucherRespawns()
    {
        Play play(gameWorld({"....CO"},
                            deadlyPit + "[[tile]]\nname = 'Camp'\nmark = 'C'\ncheckpoint = true\n",
                            spawnAt("player", 0)));
        const EntityId ann = play.join();
        play.walk(ann, "rrrrr");
        QVERIFY(play.respawn(ann));
        QCOMPARE(play[ann].cell, (Cell{4, 0}));
        QCOMPARE(play[play.join()].cell, (Cell{0, 0}));
    }

    void aTrailFollowsGrowsKillsAndVanishesWithItsOwner()
    {
        Play play(gameWorld(
            {"........O", "........."},
            "[player]\nkill_points = 2\ntrail = { tile = 'Tail', length = 2, grows_with = 'Apple' }\n" +
                deadlyPit +
                "[[tile]]\nname = 'Tail'\nmark = 't'\nlike = 'wall'\ndamage = 10000\n[[item]]\nname = "
                "'Apple'\ncarry = 9\n",
            spawnAt("Apple", 5)));
        const EntityId ann = play.joinAt(0);
        const EntityId bob = play.joinAt(4, 1);
        const auto tail = [&] { return play.game.board().terrain(0).count(Terrain::Wall); };
        play.walk(ann, "rrrr");
        QCOMPARE((QStringList{play.tileAt(1), play.tileAt(2), play.tileAt(3)}),
                 (QStringList{"floor", "Tail", "Tail"}));
        play.walk(ann, "rrr");
        QCOMPARE(tail(), 3);
        play.walk(bob, "u");
        QCOMPARE(play.said(EventType::Kill), QStringList{"p1 kills p2 with Tail"});
        QCOMPARE(play[ann].points, 2);
        play.walk(ann, "r");
        QCOMPARE(tail(), 0);
    }

    void oneWhoKeepsMovingOnlyTurnsAndNeverBackwards()
    {
        Play play(gameWorld(QByteArrayList(9, "............"),
                            "[rules]\nsteps_per_second = 5\n[player]\nkeeps_moving = true\n"));
        const EntityId ann = play.joinAt(0, 4);
        play.pass(1000);
        QCOMPARE(play[ann].cell, (Cell{5, 4}));
        play.walk(ann, "lu");
        QCOMPARE(play[ann].cell, (Cell{5, 4}));
        QVERIFY(!play.game.mayStep(ann));
        play.pass(200);
        QCOMPARE(play[ann].cell, (Cell{5, 3}));
        QVERIFY(play.game.mayStep(ann));
    }
};

KZ_TEST_SUITE(TilesTest)
#include "tiles_test.moc"
