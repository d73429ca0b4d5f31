#include "engine/balance/tuning/sensitivity.h"
#include "engine/balance/tuning/tuner.h"
#include "engine/world/formats/world_file.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace {

/// One hero, one life and one fight, whose exact odds are 170 in 170 + 50 + the ogre's bonus. Then a coin
/// comes back every half second, and a match lasts until enough have been taken.
World ogresDen()
{
    return worldFrom(R"(
        rules = { steps_per_second = 10, rounds = 1, tick_rate = 10 }
        player = { lives = 1 }
        match = { points = 3, countdown_ms = 0, seconds = 60 }
        team = [{ name = "Hero" }]
        item = [{ name = "Coin", points = 1, heal = 9 }]
        mob = [{ name = "Ogre", behaviour = "hunt", chase_ms = 1, close_ms = 1 }]
        [[level]]
        name = "Den"
        map = "..."
        spawn = [{ what = "player", area = [0, 0, 1, 1] }, { what = "Ogre", area = [1, 0, 1, 1], respawn = false },
                 { what = "Coin", area = [1, 0, 2, 1], respawn_ms = 500 }])");
}

Tunable tunableOf(const World& world, const char* key)
{
    QString error;
    return findTunable(world, key, error).value();
}

constexpr auto length = MatchFigure::Kind::MedianSeconds;
constexpr auto wins = MatchFigure::Kind::WinShare;

TuningResult tuned(const World& world, const TuningRequest& request, int threads = 2)
{
    PlaytestProgress progress;
    return tune(shared(world), request, threads, progress).value();
}

} // namespace

class TuningTest : public QObject {
    Q_OBJECT

private slots:
    void everyTunableHasAKeyAndARangeAndLeavesTheRestAlone()
    {
        for (const QString& name : bundledWorldNames()) {
            const World world = bundledWorld(name);
            for (const Tunable& tunable : tunablesOf(world)) {
                const TuningRange range = usualRange(world, tunable);
                const int value = tunable.get(world);
                QVERIFY2(range.low <= value && value <= range.high && range.low < range.high,
                         qPrintable(tunable.key));
                QVERIFY(tunable.parameter->allows(range.low) && tunable.parameter->allows(range.high));
                World changed = world;
                tunable.set(changed, value);
                QVERIFY2(changed == world, qPrintable(tunable.key));
                tunable.set(changed, range.high);
                QCOMPARE(tunable.get(changed), range.high);
            }
        }
        const World dungeon = bundledWorld("dungeon");
        QCOMPARE(tunableOf(dungeon, "mob.Rats' nest.breeds.most").label, "Rats' nest: Most young");
        QString error;
        QVERIFY(!findTunable(dungeon, "mob.Litch.bonus", error));
        QVERIFY(error.contains("did you mean mob.Lich.bonus"));
    }

    void aShareIsTunedToWhereTheExactOddsPutIt()
    {
        const World world = ogresDen();
        const TuningResult result = tuned(
            world, {{{tunableOf(world, "mob.Ogre.bonus"), 0, 5000 * milli}}, {{{wins, "Hero"}, 0.5}}, 1});
        QVERIFY(result.reached);
        const double exact = 170 / (220 + result.values.at(0).after / 1000.0);
        QVERIFY2(std::abs(exact - 0.5) < 0.08, qPrintable(QString::number(exact)));
    }

    void severalFiguresAreMetAtOnceOnAnyThreads()
    {
        World world = ogresDen();
        const TuningRequest request{{{tunableOf(world, "mob.Ogre.bonus"), -49 * milli, 200 * milli},
                                     {tunableOf(world, "match.points"), 1, 30}},
                                    {{{wins, "Hero"}, 0.9}, {{length}, 5}},
                                    1,
                                    Skill::Regular,
                                    1,
                                    100};
        const TuningResult result = tuned(world, request, 1);
        QVERIFY(result.reached);
        QVERIFY(tuned(world, request, 3).findings == result.findings);
        result.applyTo(world);
        auto settings = PlaytestSettings::forMatches(world, 200, 1);
        settings.seed = 99;
        const PlaytestResult check = runPlaytest(shared(world), settings, 2);
        QVERIFY(std::abs(request.wanted[0].figure.measure(check).value - 0.9) < 0.12);
        QVERIFY(std::abs(request.wanted[1].figure.measure(check).value - 5) < 0.6);
    }

    void whatIsOutOfReachIsSaidToBe()
    {
        const World world = ogresDen();
        const TuningResult result =
            tuned(world, {{{tunableOf(world, "match.points"), 1, 5}}, {{{length}, 40}}, 1});
        QVERIFY(!result.reached);
        QCOMPARE(result.values.at(0).after, 5);
        QVERIFY(result.findings.at(0).text.contains("out of reach"));
        QVERIFY(result.findings.at(2).text.contains("at the top of its range"));
    }

    void aNumberThatDoesNothingIsNotWorthWidening()
    {
        const World world = ogresDen();
        const TuningResult result =
            tuned(world, {{{tunableOf(world, "item.Coin.heal"), 20, 40}}, {{{length}, 40}}, 1});
        QVERIFY(!result.reached);
        QVERIFY(result.findings.at(2).text.contains("no more than chance explains"));
    }

    void whatIsAlreadySoIsLeftAlone()
    {
        const World world = ogresDen();
        const TuningResult result =
            tuned(world, {{{tunableOf(world, "mob.Ogre.health"), 1, 500}}, {{{wins, "Hero"}, 0.77}}, 1});
        QVERIFY(result.reached);
        QCOMPARE(result.values.at(0).after, 50);
    }

    void sensitivityRanksWhatMattersFirst()
    {
        const World world = ogresDen();
        PlaytestProgress progress;
        const Sensitivity sensitivity =
            studySensitivity(shared(world), PlaytestSettings::forMatches(world, 400, 1),
                             {tunableOf(world, "item.Coin.heal"), tunableOf(world, "match.points"),
                              tunableOf(world, "mob.Ogre.health")},
                             2, progress)
                .value();
        const Influence& onLength = sensitivity.at(0).influences.at(0);
        QVERIFY(onLength.tunable.key == "match.points" && onLength.isClear && onLength.swing() > 0);
        const Influence& onWins = sensitivity.at(1).influences.at(0);
        QVERIFY(onWins.tunable.key == "mob.Ogre.health" && onWins.isClear && onWins.swing() < 0);
        QVERIFY(!sensitivity.at(1).influences.at(1).isClear);
        QCOMPARE(progress.share(), 1.0);
    }

    void cancellingGivesNoAnswer()
    {
        const World world = ogresDen();
        const Tunable points = tunableOf(world, "match.points");
        PlaytestProgress progress;
        progress.cancelled = true;
        QVERIFY(!tune(shared(world), {{{points, 1, 5}}, {{{length}, 40}}, 1}, 2, progress));
        QVERIFY(!studySensitivity(shared(world), PlaytestSettings::forMatches(world, 9, 1), {points}, 2,
                                  progress));
    }
};

KZ_TEST_SUITE(TuningTest)
#include "tuning_test.moc"
