#include "engine/balance/matches/verdict.h"
#include "engine/balance/playtest.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace {

PlaytestResult playMatches(const World& world, int matches, int bots,
                           std::optional<Skill> skill = Skill::Regular, int threads = 2)
{
    return runPlaytest(
        shared(world),
        {.seconds = usualCutOff(world), .games = matches, .bots = bots, .skill = skill, .wholeMatches = true},
        threads);
}

} // namespace

class MatchesTest : public QObject {
    Q_OBJECT

private slots:
    void everySkillWinsTheVault()
    {
        const World vault = bundledWorld(fixturePath("worlds/format-2.kzworld"));
        for (const Skill skill : {Skill::Novice, Skill::Regular, Skill::Expert}) {
            for (const int bots : {1, 4}) {
                const MatchVerdict verdict = verdictOn(vault, playMatches(vault, 10, bots, skill).played);
                QCOMPARE(verdict.matches, 10);
                QVERIFY(verdict.sides.at(0).wins >= 9);
                QVERIFY(verdict.medianSeconds.value > 3 && verdict.medianSeconds.value < 60);
            }
        }
    }

    void theSeedAloneDecidesTheMatches()
    {
        const World world = bundledWorld("arena");
        const PlaytestResult alone = playMatches(world, 5, 4, std::nullopt, 1);
        QCOMPARE(alone.played.size(), 5U);
        QVERIFY(playMatches(world, 5, 4, std::nullopt, 3) == alone);
    }

    void aBetterBotBeatsAWorseOne()
    {
        const PlaytestResult result = playMatches(bundledWorld("arena"), 18, 6, std::nullopt);
        const auto killsPerDeath = [&](Skill skill) {
            const BotRecord& record = result.styles[static_cast<size_t>(skill)];
            return static_cast<double>(record.kills) / static_cast<double>(record.deaths);
        };
        QVERIFY(killsPerDeath(Skill::Expert) > 1.15 * killsPerDeath(Skill::Regular));
        QVERIFY(killsPerDeath(Skill::Regular) > 1.15 * killsPerDeath(Skill::Novice));
    }

    void aMatchThatCannotEndIsCutOff()
    {
        const World world = worldFrom("[match]\npoints = 1\n[[level]]\nname = 'Empty'\nmap = '....'");
        const MatchVerdict verdict = verdictOn(
            world,
            runPlaytest(shared(world), {.seconds = 20, .games = 2, .bots = 1, .wholeMatches = true}).played);
        QCOMPARE(verdict.matches, 2);
        QCOMPARE(verdict.cutOff, 2);
        QCOMPARE(verdict.noWinner, 2);
        QCOMPARE(verdict.sides.at(0).wins, 0);
        QVERIFY(std::abs(verdict.medianSeconds.value - 20) < 0.2);
    }

    void aMatchThatRunsOutOfTimeIsNotCutOff()
    {
        for (const char* keys : {"countdown_ms = 0", "countdown_ms = 1030", "[rules]\ntick_rate = 7"}) {
            const World world = worldFrom(QByteArray("[match]\npoints = 1\nseconds = 9\n") + keys +
                                          "\n[[level]]\nname = 'Empty'\nmap = '....'");
            const MatchVerdict verdict = verdictOn(world, playMatches(world, 1, 1).played);
            QCOMPARE(verdict.noWinner, 1);
            QCOMPARE(verdict.cutOff, 0);
        }
    }

    void deathsByATileCountAndWaitForTheRespawn()
    {
        // It cannot stop, and there is nowhere to turn.
        const World world = worldFrom(R"(
            rules = { steps_per_second = 5 }
            player = { keeps_moving = true, respawn_ms = 9000 }
            tile = [{ name = "Pit", mark = "O", damage = 100 }]
            level = [{ name = "Ledge", map = "OOO\nO.O\nOOO" }])");
        const PlaytestResult result = runPlaytest(shared(world), {.seconds = 30, .bots = 1});
        QCOMPARE(result.allBots().deaths, 4);
        QCOMPARE(result.causes.at("Pit"), 4);
        QCOMPARE(result.allBots().spawnDeathShare(), 1.0);
        QVERIFY(result.kills.empty());
    }
};

KZ_TEST_SUITE(MatchesTest)
#include "matches_test.moc"
