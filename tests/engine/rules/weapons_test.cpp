#include "tests/engine/rules/play.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

class WeaponsTest : public QObject {
    Q_OBJECT

private slots:
    void aShotFliesAtItsSpeedAndTakesHealth()
    {
        Play play(gameWorld({"..~......"}, gun("speed = 10\ndamage = 60\nreload_ms = 1000")));
        const EntityId ann = play.joinAt(0);
        const EntityId bob = play.joinAt(6);
        QVERIFY(play.fire(ann));
        play.pass(450);
        QCOMPARE(play[bob].health, 100);
        play.pass(50);
        QCOMPARE(play[bob].health, 40);
        QVERIFY(!play.fire(ann));
        play.pass(500);
        QVERIFY(play.fire(ann));
        play.pass(500);
        QCOMPARE(play.said(EventType::Kill), QStringList{"p1 kills p2 with Gun"});
        QCOMPARE(play[ann].score.kills, 1);
    }

    void whatSparesATarget_data()
    {
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QByteArray>("tables");
        QTest::addColumn<int>("health");
        const auto row = [](const char* name, const QByteArray& map, const QByteArray& tables, int health) {
            QTest::newRow(name) << map << tables << health;
        };
        row("nothing", ".....", gun("range = 4"), 80);
        row("range", ".....", gun("range = 3"), 100);
        row("a wall", "..#..", gun(), 100);
        row("its sanctuary", "...._", gun(), 100);
        row("the shooter's sanctuary", "_....", gun(), 100);
        row("protection", ".....", gun("", "protected_ms = 5000"), 100);
        row("a team", ".....", gun() + "[[team]]\nname = 'Party'\n", 100);
        row("friendly fire", ".....", gun() + "[[team]]\nname = 'Party'\n[rules]\nfriendly_fire = true\n",
            80);
    }

    void whatSparesATarget()
    {
        QFETCH(QByteArray, row);
        QFETCH(QByteArray, tables);
        Play play(gameWorld({row}, tables));
        const EntityId ann = play.joinAt(0);
        const EntityId bob = play.joinAt(4);
        play.fire(ann);
        play.pass(400);
        QTEST(play[bob].health, "health");
    }

    void oneWhoWalksIntoAShotIsHit()
    {
        Play play(gameWorld({"...."}, gun("speed = 1")));
        const EntityId ann = play.joinAt(0);
        const EntityId bob = play.joinAt(2);
        play.fire(ann);
        play.walk(bob, "l");
        play.pass(50);
        QCOMPARE(play[bob].health, 80);
    }

    void fireGoesTheWayOfTheLastTryAndEndsProtection()
    {
        Play play(gameWorld({".~."}, gun("", "protected_ms = 1000")));
        const EntityId bob = play.joinAt(0);
        play.pass(1000);
        const EntityId ann = play.joinAt(2);
        play.walk(ann, "l");
        QVERIFY(play[ann].shielded && !play[bob].shielded);
        play.fire(ann);
        play.pass(100);
        QCOMPARE(play[bob].health, 80);
        QVERIFY(!play[ann].shielded);
    }

    void fireUsesTheNewestWeaponThatHasAmmunition()
    {
        Play play(gameWorld({"......"},
                            gun() + "[[weapon]]\nname = 'Bow'\nammo = 'Arrow'\n[[weapon]]\nname = "
                                    "'Wand'\n[[item]]\nname = 'Arrow'\ncarry = 5\n"
                                    "[[item]]\nname = 'Longbow'\ncarry = 1\nweapon = 'Bow'\n[[item]]\nname = "
                                    "'Stick'\ncarry = 1\nweapon = 'Wand'\n",
                            spawnAt("Stick", 1) + spawnAt("Longbow", 2) + spawnAt("Arrow", 3)));
        const EntityId ann = play.joinAt(0);
        for (int step = 0; step < 5; ++step) {
            play.fire(ann);
            play.pass(500);
            play.walk(ann, "r");
        }
        QCOMPARE(play.said(EventType::Fire).join(' ').remove("p1 fires "), "Gun Wand Wand Bow Wand");
    }

    void aBlastBreaksTheFirstWallSetsOffBombsAndHurtsItsOwner()
    {
        Play play(gameWorld({"xx.....#.", "#####.###", "#####.###"},
                            gun("speed = 0\nfuse_ms = 2000\nblast = 3\ndamage = 100") +
                                "[[item]]\nname = 'Gem'\n[[tile]]\nname = 'Crate'\nmark = 'x'\nlike = "
                                "'wall'\nhealth = 10\ndrops = [{ what = 'Gem', chance = 1 }]\n"));
        const EntityId ann = play.joinAt(2);
        const EntityId bob = play.joinAt(5, 2);
        const EntityId safe = play.joinAt(8);
        play.fire(ann);
        play.walk(ann, "rrr");
        play.pass(1000);
        play.fire(ann);
        play.pass(950);
        QVERIFY(play.said(EventType::Blast).isEmpty());
        play.pass(50);
        QCOMPARE(play.said(EventType::Kill), (QStringList{"p1 is killed by Gun", "p1 kills p2 with Gun"}));
        QCOMPARE((QStringList{play.tileAt(0), play.tileAt(1)}), (QStringList{"Crate", "floor"}));
        QCOMPARE(play.lying(), QStringList{"Gem 1,0"});
        QVERIFY(!play[bob].alive && play[safe].alive);
        QCOMPARE(play[ann].score.kills, 1);
    }

    void shotsWearATileDown()
    {
        Play play(gameWorld(
            {"..x"},
            gun() + "[[tile]]\nname = 'Crate'\nmark = 'x'\nlike = 'wall'\nhealth = 30\nbecomes = 'water'\n"));
        const EntityId ann = play.joinAt(0);
        for (const char* expected : {"Crate", "water"}) {
            play.fire(ann);
            play.pass(500);
            QCOMPARE(play.tileAt(2), expected);
        }
    }

    void anIdleMobFiresAlongAClearLineAtEnemiesAndThroughMobs()
    {
        Play play(gameWorld({".....", "....."},
                            redAndBlue + "[[weapon]]\nname = 'Cannon'\nreload_ms = 5000\n[[mob]]\nname = "
                                         "'Turret'\nbehaviour = 'idle'\nweapon = 'Cannon'\nteam = 'Red'\n"
                                         "[[mob]]\nname = 'Post'\nbehaviour = 'idle'\n",
                            spawnAt("Turret", 0) + spawnAt("Post", 1)));
        const EntityId red = play.joinAt(2);
        const EntityId blue = play.joinAt(4, 1);
        play.pass(2000);
        QVERIFY(play.said(EventType::Fire).isEmpty());
        play.walk(blue, "u");
        play.pass(1000);
        QCOMPARE((std::vector{play[1].health, play[red].health, play[blue].health}),
                 (std::vector{50, 100, 80}));
    }

    void aMobFacesTheWayThatItSteps()
    {
        Play play(gameWorld({"...."}, "[[mob]]\nname = 'Tank'\nbehaviour = 'patrol'\nstep_ms = 100\n",
                            spawnAt("Tank", 0, 0, "route = [[3, 0]]")));
        play.pass(100);
        QCOMPARE(play[0].facing, Direction::Right);
    }

    void fireDoesNothingInFormatOne()
    {
        Play play(bundledWorld("original"));
        const EntityId ann = play.join();
        const uint32_t before = play.game.state().checksum();
        QVERIFY(!play.fire(ann));
        QCOMPARE(play.game.state().checksum(), before);
    }

private:
    static QByteArray gun(const QByteArray& keys = {}, const QByteArray& playerKeys = {})
    {
        return "[player]\nweapon = 'Gun'\n" + playerKeys + "\n[[weapon]]\nname = 'Gun'\n" + keys + '\n';
    }
};

KZ_TEST_SUITE(WeaponsTest)
#include "weapons_test.moc"
