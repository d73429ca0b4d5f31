#include "engine/balance/playtest.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <future>
#include <numeric>

using namespace kz;
using namespace kz::test;

namespace {

int64_t sum(const std::vector<int64_t>& counts)
{
    return std::accumulate(counts.begin(), counts.end(), int64_t{});
}

Event fightBetween(FighterType attacker, FighterType defender, bool attackerWins)
{
    return {.type = EventType::Fight,
            .subject = {.mob = attacker},
            .defender = {.mob = defender},
            .attackerWeight = 3 * milli,
            .defenderWeight = milli,
            .result = {1, attackerWins ? 1U : 0U}};
}

} // namespace

class PlaytestTest : public QObject {
    Q_OBJECT

private slots:
    void theSeedAloneDecidesTheResult()
    {
        const SharedWorld world = shared(bundledWorld("keep"));
        PlaytestSettings settings{.seconds = 60, .games = 9, .seed = 7};
        const PlaytestResult alone = runPlaytest(world, settings, 1);
        QCOMPARE(alone.ticks, 9 * 60 * 20);
        QVERIFY(alone.fights.count() > 100);
        for (const int threads : {2, 3, 16})
            QVERIFY(runPlaytest(world, settings, threads) == alone);
        settings.seed = 8;
        QVERIFY(runPlaytest(world, settings).checksum != alone.checksum);
    }

    void measuredRatesAgreeWithTheExactOnes()
    {
        for (const char* name : {"original", "keep"}) {
            const PlaytestResult result = runPlaytest(shared(bundledWorld(name)), {.games = 4}, 2);
            for (const auto& [names, tally] : result.fights.tallies())
                QVERIFY(std::abs(tally.rate() - tally.expectedRate()) < 2 / std::sqrt(tally.count));
        }
        const Tally goblins =
            runPlaytest(shared(bundledWorld("original")), {}).fights.playerAgainst("Goblin");
        QVERIFY(goblins.count > 50);
        QCOMPARE(goblins.expectedRate(), 1156.0 / 1331);
    }

    void everyFightIsCountedOnceInEachTable()
    {
        const PlaytestResult result = runPlaytest(shared(bundledWorld("keep")), {.seconds = 200, .games = 2});
        int64_t fights = 0;
        int64_t botKills = 0;
        int64_t botDeaths = 0;
        for (const auto& [pair, count] : result.kills) {
            fights += count;
            botKills += pair.first < botStyleCount ? count : 0;
            botDeaths += pair.second < botStyleCount ? count : 0;
        }
        int64_t mapped = 0;
        for (const LevelRecord& level : result.levels)
            mapped += sum(level.deaths);
        QCOMPARE(result.fights.count(), fights);
        QCOMPARE(result.allBots().kills, botKills);
        QCOMPARE(result.allBots().deaths, botDeaths);
        QCOMPARE(mapped, botDeaths);
        QCOMPARE(result.allBots().played, 8 * 2 * milliseconds(200'000));
    }

    void aHunterBesideTheSpawnShowsAsSpawnDeaths()
    {
        const World world = worldFrom("[[mob]]\nname = 'Ogre'\nbehaviour = 'hunt'\nbonus = 100000\n"
                                      "[[level]]\nmap = '..#..'\n"
                                      "[[level.spawn]]\nwhat = 'player'\narea = [0, 0, 1, 1]\n"
                                      "[[level.spawn]]\nwhat = 'Ogre'\narea = [1, 0, 1, 1]\n");
        const PlaytestResult result = runPlaytest(shared(world), {.seconds = 60, .bots = 1});
        QVERIFY(result.allBots().deaths > 20);
        QCOMPARE(result.allBots().spawnDeathShare(), 1.0);
        QCOMPARE(result.levels[0].deaths[0] + result.levels[0].deaths[1], result.allBots().deaths);
        QVERIFY(result.allBots().lifetimes.medianSeconds().value_or(9) < 1);
    }

    void botsKeepTheirPaceAndTheWorldsLimits()
    {
        World world =
            worldFrom("[rules]\nmax_players = 1\n[[level]]\nmap = '''\n......\n......\n......\n'''\n");
        const auto steps = [&] {
            const PlaytestResult result =
                runPlaytest(shared(world), {.seconds = 100, .style = BotStyle::Hunting});
            return result.bots == 1 ? sum(result.levels[0].traffic) : -1;
        };
        for (const int tickRate : {1, 20, 240}) {
            world.rules.tickRate = tickRate;
            QVERIFY(steps() > 300 && steps() <= 500);
        }
        world.rules.stepsPerSecond = 1;
        QVERIFY(steps() > 50 && steps() <= 101);
    }

    void aCancelledRunHasNoResult()
    {
        PlaytestProgress progress;
        const SharedWorld world = shared(bundledWorld("classic"));
        auto running = std::async(std::launch::async, [&] {
            return runPlaytest(world, {.seconds = 1e6, .games = 100}, 2, progress);
        });
        const bool began = QTest::qWaitFor([&] { return progress.ticks > 0; }, 60'000);
        progress.cancelled = true;
        QVERIFY(began && !running.get());
    }

    void livesCutShortCountForAsLongAsTheyWereSeen()
    {
        Lifetimes lives;
        lives.addDeath(milliseconds(1000));
        lives.addSurvivor(milliseconds(2000));
        lives.addSurvivor(milliseconds(9000));
        QVERIFY(!lives.medianSeconds());
        lives.addDeath(milliseconds(3000));
        QCOMPARE(lives.curve().at(1).alive, 0.75);
        QCOMPARE(lives.curve().back().alive, 0.375);
        QCOMPARE(lives.medianSeconds(), 3.0);
    }

    void theIntervalIsWilsons()
    {
        const Interval some = Tally{263, 81}.interval();
        QCOMPARE(percentText(some.low) + percentText(some.high), "25.53%36.62%");
        const Interval none = Tally{20, 0}.interval();
        QCOMPARE(percentText(none.low) + percentText(none.high), "0.00%16.11%");
    }

    void theLedgerTakesThePlayersSideAndForgetsOnlyWhatChanged()
    {
        const World world = bundledWorld("classic");
        FightLedger ledger;
        for (const Event& event :
             {fightBetween({}, 1, true), fightBetween(1, {}, false), fightBetween({}, 0, false),
              fightBetween({}, {}, true), fightBetween({}, 9, true), Event{}})
            ledger.add(world, event);
        QCOMPARE(ledger.count(), 4);
        QCOMPARE(ledger.playerAgainst("Hunter"), (Tally{2, 2, 0.75 + 0.25}));
        QCOMPARE(ledger.playerAgainst("player"), (Tally{1, 1, 0.75}));

        World edited = world;
        edited.mobs[0].sight = 1;
        edited.mobs[1].bonus = 0;
        ledger.forgetChanged(world, edited);
        QCOMPARE(ledger.playerAgainst("Hunter").count, 0);
        QCOMPARE(ledger.count(), 2);
        edited.player.bonusVsMobs = 0;
        ledger.forgetChanged(world, edited);
        QCOMPARE(ledger.count(), 1);
    }
};

KZ_TEST_SUITE(PlaytestTest)
#include "playtest_test.moc"
