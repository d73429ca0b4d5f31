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
                const MatchRecord matches = playMatches(vault, 10, bots, skill).matches;
                QCOMPARE(matches.count(), 10);
                QVERIFY(matches.wins.at("Party") >= 9);
                QVERIFY(matches.medianSeconds() > 3 && matches.medianSeconds() < 60);
            }
        }
    }

    void theSeedAloneDecidesTheMatches()
    {
        const World world = bundledWorld("arena");
        const PlaytestResult alone = playMatches(world, 5, 4, std::nullopt, 1);
        QCOMPARE(alone.matches.count(), 5);
        QVERIFY(playMatches(world, 5, 4, std::nullopt, 3) == alone);
    }

    void aBetterBotBeatsAWorseOne()
    {
        const PlaytestResult result = playMatches(bundledWorld("arena"), 10, 6, std::nullopt);
        const auto killsPerDeath = [&](Skill skill) {
            const BotRecord& record = result.styles[static_cast<size_t>(skill)];
            return static_cast<double>(record.kills) / static_cast<double>(record.deaths);
        };
        QVERIFY(killsPerDeath(Skill::Expert) > 1.3 * killsPerDeath(Skill::Regular));
        QVERIFY(killsPerDeath(Skill::Regular) > 1.3 * killsPerDeath(Skill::Novice));
    }

    void aMatchThatCannotEndIsCutOff()
    {
        const World world = worldFrom("[match]\npoints = 1\n[[level]]\nname = 'Empty'\nmap = '....'");
        const MatchRecord matches =
            runPlaytest(shared(world), {.seconds = 20, .games = 2, .bots = 1, .wholeMatches = true}).matches;
        QCOMPARE(matches.count(), 2);
        QCOMPARE(matches.cutOff, 2);
        QCOMPARE(matches.noWinner, 2);
        QCOMPARE(matches.wins.at("Bot1"), 0);
        QVERIFY(std::abs(matches.medianSeconds() - 20) < 0.2);
    }

    void aMatchThatRunsOutOfTimeIsNotCutOff()
    {
        for (const char* keys : {"countdown_ms = 0", "countdown_ms = 1030", "[rules]\ntick_rate = 7"}) {
            const World world = worldFrom(QByteArray("[match]\npoints = 1\nseconds = 9\n") + keys +
                                          "\n[[level]]\nname = 'Empty'\nmap = '....'");
            const MatchRecord matches = playMatches(world, 1, 1).matches;
            QCOMPARE(matches.noWinner, 1);
            QCOMPARE(matches.cutOff, 0);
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
