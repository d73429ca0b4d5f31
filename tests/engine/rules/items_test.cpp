#include "tests/engine/rules/play.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

class ItemsTest : public QObject {
    Q_OBJECT

private slots:
    void anItemIsUsedAtOnceAndItsSpawnReplacesIt()
    {
        Play play(gameWorld({".^.."},
                            "[[tile]]\nname = 'Embers'\nmark = '^'\ndamage = 30\n[[item]]\nname = "
                            "'Potion'\nheal = 50\npoints = 1\n",
                            spawnAt("Potion", 2, 0, "respawn_ms = 1000")));
        const EntityId ann = play.joinAt(0);
        play.walk(ann, "rrr");
        QCOMPARE(play[ann].health, 100);
        QCOMPARE(play[ann].points, 1);
        QVERIFY(play[ann].holds.empty() && play.lying().isEmpty());
        play.pass(1000);
        QCOMPARE(play.lying(), QStringList{"Potion 2,0"});
    }

    void oneWhoCanHoldNoMoreLeavesIt()
    {
        Play play(gameWorld({"...."}, "[[item]]\nname = 'Arrows'\ncarry = 8\namount = 5\n",
                            spawnAt("Arrows", 1) + spawnAt("Arrows", 2) + spawnAt("Arrows", 3)));
        const EntityId ann = play.joinAt(0);
        play.walk(ann, "rrr");
        QCOMPARE(play.held(ann, "Arrows"), 8);
        QCOMPARE(play.lying(), QStringList{"Arrows 3,0"});
    }

    void eachOneHeldAddsWeightUntilItsTimeIsUp()
    {
        Play play(gameWorld({"...."},
                            "[[item]]\nname = 'Rage'\ncarry = 2\nbonus = 30\nlasts_ms = 1000\n[[mob]]\nname "
                            "= 'Post'\nbehaviour = 'idle'\n",
                            spawnAt("Rage", 1) + spawnAt("Rage", 2) + spawnAt("Post", 3)));
        const EntityId ann = play.joinAt(0);
        play.walk(ann, "rr");
        Play later = play;
        play.walk(ann, "r");
        QCOMPARE(play.events.back().attackerWeight, 230'000);
        later.pass(1000);
        later.walk(ann, "r");
        QCOMPARE(later.events.back().attackerWeight, 170'000);
    }

    void onDeathEachItemIsLostDroppedOrKept()
    {
        Play play(
            gameWorld({".....O#."},
                      deadlyPit + "[[item]]\nname = 'Hat'\ncarry = 1\n[[item]]\nname = 'Ring'\ncarry = "
                                  "1\non_death = 'kept'\npoints = 1\n"
                                  "[[item]]\nname = 'Coin'\ncarry = 9\npoints = 10\non_death = 'dropped'\n",
                      spawnAt("Hat", 1) + spawnAt("Ring", 2) + spawnAt("Coin", 3) + spawnAt("Coin", 4)));
        const EntityId ann = play.joinAt(0);
        play.walk(ann, "rrrrr");
        QCOMPARE(play.lying(), (QStringList{"Coin 3,0", "Coin 4,0"}));
        QCOMPARE(play[ann].holds.size(), 1);
        QCOMPARE(play.held(ann, "Ring"), 1);
        QCOMPARE(play[ann].points, 1);
    }

    void aFlagIsTakenDroppedSentHomeAndScored()
    {
        Play play(
            gameWorld({"B..O....", "........"},
                      redAndBlue + deadlyPit +
                          "[[tile]]\nname = 'Base'\nmark = 'B'\nteam = 'Red'\ntakes = 'Flag'\npoints = 1\n"
                          "[[item]]\nname = 'Flag'\ncarry = 1\nteam = 'Blue'\non_death = 'dropped'\n",
                      spawnAt("Flag", 6, 0, "respawn_ms = 100")));
        const EntityId red = play.joinAt(5);
        const EntityId blue = play.joinAt(7);
        play.walk(blue, "ld");
        QCOMPARE(play.lying(), QStringList{"Flag 6,0"});
        play.walk(red, "r");
        play.pass(1000);
        QVERIFY(play.lying().isEmpty());
        play.walk(red, "lll");
        QCOMPARE(play.lying(), QStringList{"Flag 3,1"});
        play.walk(blue, "lll");
        QCOMPARE(play.lying(), QStringList{"Flag 6,0"});

        QVERIFY(play.respawn(red));
        play.put(blue, 7, 1);
        play.put(red, 5);
        play.walk(red, "rdllllllu");
        QCOMPARE(play.game.state().teamPoints, (std::vector{1, 0}));
        play.pass(100);
        QCOMPARE(play.lying(), QStringList{"Flag 6,0"});
        play.apply(input::Leave{red});
        QCOMPARE(play.game.state().teamPoints, (std::vector{1, 0}));
    }

    void aMobLeavesItsDropsAndItsPoints()
    {
        Play play(gameWorld({"..."},
                            "[[item]]\nname = 'Gem'\n[[item]]\nname = 'Dust'\n[[mob]]\nname = "
                            "'Post'\nbehaviour = 'idle'\nbonus = -100000\n"
                            "points = 7\ndrops = [{ what = 'Gem', chance = 1 }, { what = 'Dust', chance = 0 "
                            "}]\n[player]\nbonus = 100000\n",
                            spawnAt("Post", 1, 0, "respawn = false")));
        const EntityId ann = play.joinAt(0);
        play.walk(ann, "r");
        play.pass(60'000);
        QCOMPARE(play.lying(), QStringList{"Gem 1,0"});
        QCOMPARE(play[ann].points, 7);
        QCOMPARE(play.livingMobs("Post"), 0);
    }

    void aNestKeepsToItsMostAndAllNestsToTheLimit()
    {
        const QByteArrayList field(60, QByteArray(60, '.'));
        Play play(gameWorld(field,
                            "[[mob]]\nname = 'Nest'\nbehaviour = 'idle'\nbreeds = { what = 'Rat', every_ms = "
                            "1000, most = 3 }\n[[mob]]\nname = 'Rat'\n",
                            spawnAt("Nest", 30, 30)));
        play.pass(2000);
        QCOMPARE(play.livingMobs("Rat"), 2);
        play.pass(20'000);
        QCOMPARE(play.livingMobs("Rat"), 3);

        Play plague(gameWorld(field,
                              "[[mob]]\nname = 'Nest'\nbehaviour = 'idle'\nbreeds = { what = 'Nest', "
                              "every_ms = 100, most = 8 }\n",
                              spawnAt("Nest", 30, 30)));
        plague.pass(3000);
        QCOMPARE(plague.livingMobs("Nest"), 1 + maxBredMobs);
    }
};

KZ_TEST_SUITE(ItemsTest)
#include "items_test.moc"
