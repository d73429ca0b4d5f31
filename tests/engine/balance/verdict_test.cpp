#include "engine/balance/matches/funnel.h"
#include "engine/balance/matches/lead.h"
#include "engine/balance/matches/match_watcher.h"
#include "engine/balance/matches/replay.h"
#include "engine/balance/matches/studies.h"
#include "engine/record/recording.h"
#include "engine/record/verify.h"
#include "engine/sim/game.h"
#include "tests/support/suite.h"
#include "tests/support/worlds.h"

#include <QTemporaryDir>

using namespace kz;
using namespace kz::test;

namespace {

/// Two starts, and one coin between them that wins the match.
World raceTo(int coinColumn, bool teams)
{
    const auto startAt = [teams](int column, const char* team) {
        return QString("{ what = 'player', area = [%1, 0, 1, 3]%2 }")
            .arg(column)
            .arg(teams ? QString(", team = '%1'").arg(team) : QString());
    };
    return worldFrom(QString(R"(
        rules = { steps_per_second = 10 }
        match = { points = 1, countdown_ms = 0, seconds = 20 }
        item = [{ name = "Coin", points = 1 }]
        %1
        [[level]]
        name = "Track"
        map = "...........\n...........\n..........."
        spawn = [%2, %3, { what = "Coin", area = [%4, 1, 1, 1] }])")
                         .arg(teams ? "team = [{ name = 'Red' }, { name = 'Blue' }]" : "", startAt(0, "Red"),
                              startAt(10, "Blue"))
                         .arg(coinColumn)
                         .toUtf8());
}

/// Two teams in a mirrored yard. The gun kills at once, and nothing has a use for the pebble or the flute.
World shootOut()
{
    return worldFrom(R"(
        rules = { steps_per_second = 10 }
        player = { weapon = "Pea", kill_points = 1 }
        match = { points = 2, countdown_ms = 0, seconds = 60 }
        team = [{ name = "Red" }, { name = "Blue" }]
        item = [{ name = "Gun", carry = 1, weapon = "Gun" }, { name = "Pebble" }]
        weapon = [{ name = "Pea", damage = 20, reload_ms = 300 }, { name = "Gun", damage = 100, reload_ms = 300 },
                  { name = "Flute" }]
        [[level]]
        name = "Yard"
        map = "...............\n...#.......#...\n...#.......#...\n...#.......#...\n..............."
        spawn = [{ what = "player", area = [0, 2, 1, 1], team = "Red" },
                 { what = "player", area = [14, 2, 1, 1], team = "Blue" },
                 { what = "Gun", area = [2, 2, 1, 1], respawn_ms = 0 },
                 { what = "Gun", area = [12, 2, 1, 1], respawn_ms = 0 }])");
}

World quest(const char* hall)
{
    return worldFrom(QString(R"(
        rules = { steps_per_second = 10 }
        match = { points = 1, countdown_ms = 0, seconds = 8 }
        team = [{ name = "Party" }]
        item = [{ name = "Key", carry = 1 }]
        tile = [{ name = "Door", mark = "D", like = "wall", takes = "Key", opens = "Door" },
                { name = "Thorns", mark = "^", damage = 25 }, { name = "Exit", mark = "X", points = 1 }]
        [[level]]
        name = "Porch"
        map = "...D^.."
        spawn = [{ what = "player", area = [1, 0, 1, 1] }, { what = "Key", area = [0, 0, 1, 1] }]
        portal = [{ at = [6, 0], to = "Hall", arrive = [0, 0] }]
        [[level]]
        name = "Hall"
        map = "%1")")
                         .arg(hall)
                         .toUtf8());
}

PlaytestResult playSome(const World& world, int matches, int bots)
{
    return runPlaytest(shared(world), PlaytestSettings::forMatches(world, matches, bots), 2);
}

QString textOf(const Findings& findings)
{
    QString text;
    for (const Finding& finding : findings)
        text += finding.text + "\n";
    return text;
}

} // namespace

class VerdictTest : public QObject {
    Q_OBJECT

private slots:
    void aMirroredMapComesOutEven()
    {
        // In so close a race, being first to join or to act would win every time.
        for (const auto& [world, bots] : {std::pair(raceTo(5, true), 2), std::pair(raceTo(5, false), 2),
                                          std::pair(raceTo(5, false), 4), std::pair(shootOut(), 2)}) {
            const MatchVerdict verdict = verdictOn(world, playSome(world, 200, bots).played);
            QVERIFY2(verdict.isEven() && verdict.noWinner < 120, qPrintable(textOf(verdict.findings)));
            QVERIFY(textOf(verdict.findings).contains("No side or starting place has an edge"));
        }
    }

    void mirroredStartsFaceMirroredWays()
    {
        World world = raceTo(5, true);
        world.levels[0].terrain =
            worldFrom("level = [{ name = 'Cells', map = '...#...' }]").levels[0].terrain;
        world.levels[0].spawns = {{.what = "player", .area = Area{1, 0, 1, 1}, .team = "Red"},
                                  {.what = "player", .area = Area{5, 0, 1, 1}, .team = "Blue"}};
        Game game(shared(world), 1);
        QCOMPARE(game.entity(game.apply(input::Join{"Red"}).player).facing, Direction::Right);
        QCOMPARE(game.entity(game.apply(input::Join{"Blue"}).player).facing, Direction::Left);
    }

    void theOrderOfJoiningGivesNobodyTheBestStart()
    {
        // Each newcomer keeps away from the others, which leaves the middle, and the coin, to the last.
        World world = raceTo(6, false);
        world.levels[0].spawns.push_back({.what = "player", .area = Area{5, 0, 1, 3}});
        const MatchVerdict verdict = verdictOn(world, playSome(world, 150, 3).played);
        QCOMPARE(verdict.places.at(2).edge, Edge::Favoured);
        for (const SideVerdict& side : verdict.sides)
            QCOMPARE(side.edge, Edge::None);
    }

    void aPlantedBiasIsCaught()
    {
        const World teams = raceTo(4, true);
        const MatchVerdict bySide = verdictOn(teams, playSome(teams, 40, 2).played);
        QCOMPARE(bySide.sides.at(0).edge, Edge::Favoured);
        QCOMPARE(bySide.sides.at(1).edge, Edge::Hindered);
        QVERIFY(textOf(bySide.findings).contains("Red had an edge"));

        const World open = raceTo(4, false);
        const MatchVerdict byPlace = verdictOn(open, playSome(open, 40, 2).played);
        QCOMPARE(byPlace.sides.at(0).edge, Edge::None);
        QCOMPARE(byPlace.places.at(0).edge, Edge::Favoured);
        QVERIFY(textOf(byPlace.findings).contains("the spawn at 0, 0 is an edge"));

        const World even = raceTo(5, true);
        QVERIFY(
            textOf(verdictOn(even, playSome(even, 150, 3).played).findings).contains("Red had more players"));
    }

    void luckIsSeldomTakenForAnEdge()
    {
        const World world = raceTo(5, false);
        Random random(1);
        for (const int sides : {2, 8}) {
            PlayedMatch match;
            for (int side = 0; side < sides; ++side)
                match.sides.push_back({QString::number(side), 1});
            PlayedMatches matches(40, match);
            int alarms = 0;
            for (int playtest = 0; playtest < 500; ++playtest) {
                for (PlayedMatch& each : matches)
                    each.winner = random.below(sides);
                alarms += verdictOn(world, matches).isEven() ? 0 : 1;
            }
            QVERIFY2(alarms <= 10, qPrintable(QString::number(alarms)));
        }
        // The binomial's own tails are 0.0569 and 0.0214.
        QVERIFY(std::abs(chanceOfLuck({100, 60, 50}) - 0.0569) < 0.001);
        QVERIFY(std::abs(chanceOfLuck({10, 1, 5}) - 0.0214) < 0.004);
        QCOMPARE(medianOf({5, 1, 4, 2, 3, 10, 9, 8, 7, 6}), (Estimate{5.5, 2, 9}));
    }

    void theFunnelFollowsAPartysWay()
    {
        const World world = quest("....X");
        const Funnel funnel = funnelOf(world, playSome(world, 4, 1).played);
        QStringList labels;
        for (const FunnelStep& step : funnel.steps) {
            labels << step.milestone.label();
            QCOMPARE(step.share.value, 1.0);
        }
        QCOMPARE(labels, QStringList({"Take Key", "Open Door", "Reach Hall", "Win"}));
        QCOMPARE(funnel.steps[1].health, 1.0);
        QCOMPARE(funnel.steps[2].health, 0.75);

        const World walled = quest("..#.X");
        const Funnel stopped = funnelOf(walled, playSome(walled, 2, 1).played);
        QCOMPARE(stopped.steps.back().parties, 0);
        QVERIFY(
            textOf(stopped.findings).contains("Of 2 beaten parties, 2 got no further than to reach Hall"));
    }

    void theLeadIsFollowedThroughAMatch()
    {
        constexpr GameTime second = milliseconds(1000);
        const PlayedMatch comeback{.length = 30 * second,
                                   .sides = {{"Red", 1, {}, {{}, {5 * second, 1}}},
                                             {"Blue", 1, {}, {{}, {20 * second, 1}, {30 * second, 2}}}},
                                   .winner = 1};
        const LeadReport report = leadIn(shootOut(), {comeback});
        QCOMPARE(report.label, "Red's lead in points");
        std::vector<int> leads;
        for (const LeadPoint& point : report.curves.at(0).points)
            leads.push_back(point.lead);
        QCOMPARE(leads, (std::vector{0, 1, 0, -1}));
        QCOMPARE(report.earlyLeader, (Tally{1, 0, 0.5}));
        QCOMPARE(report.leadChanges, 1.0);
    }

    void denyingAThingShowsItsWorth()
    {
        const SharedWorld world = shared(shootOut());
        const auto settings = PlaytestSettings::forMatches(*world, 40, 2);
        const PlayedMatches played = runPlaytest(world, settings, 2).played;
        QCOMPARE(textOf(usageIn(*world, played).findings),
                 "Pebble is never picked up.\nFlute is never fired.\n");

        PlaytestProgress progress;
        const WorthStudy study = studyWorth(world, settings, played, 2, progress).value();
        QCOMPARE(study.things.size(), 2U);
        QCOMPARE(study.things[0].usage.name, "Gun");
        QVERIFY(study.things[0].isClear && study.things[0].winsWithout.value < 0.25);
        QVERIFY(!study.things[1].isClear);
        QCOMPARE(progress.share(), 1.0);
    }

    void aPartyIsKeptFromWhatItIsDenied()
    {
        const SharedWorld world = shared(quest("....X"));
        auto settings = PlaytestSettings::forMatches(*world, 3, 2);
        settings.handicap = Handicap{.item = "Key"};
        for (const PlayedMatch& match : runPlaytest(world, settings).played)
            QVERIFY(match.pickups.empty() && !match.winner && match.sides.at(0).handicapped);
    }

    void skillIsToldFromDice()
    {
        const auto study = [](const World& world) {
            PlaytestProgress progress;
            return studySkill(shared(world), PlaytestSettings::forMatches(world, 40, 2), 2, progress).value();
        };
        QVERIFY(study(shootOut()).gaps.at(0).wins.rate() > 0.7);
        // Whoever happens to start beside the coin takes it.
        QVERIFY(textOf(study(raceTo(1, false)).findings).contains("Skill makes no difference"));
    }

    void deathsAreCountedByKillerSideAndCause()
    {
        const World world = shootOut();
        const PlaytestResult result = playSome(world, 10, 2);
        QCOMPARE(std::ssize(result.deaths), result.allBots().deaths);
        QCOMPARE(deathsByCell(result.deaths, world, 0), result.levels[0].deaths);
        QCOMPARE(verdictOn(world, result.played).spawnDeaths.value, result.allBots().spawnDeathShare());
        const std::vector<DeathCount> killers = countDeaths(result.deaths, &Death::killer, {.side = "Red"});
        QCOMPARE(killers.size(), 1U);
        QCOMPARE(killers[0].name, "Blue");
        QCOMPARE(countDeaths(result.deaths, &Death::cause).at(0),
                 (DeathCount{"Gun", result.causes.at("Gun")}));
        QVERIFY(describeDeaths(result.deaths, {.side = "Red"}).contains("by Blue with Gun"));
        QCOMPARE(describeDeaths(result.deaths, {.spot = Spot{0, {3, 2}}}), "Nobody died here.");
    }

    void aReplayVerifiesAndAWatcherOfItGetsTheSameFigures()
    {
        QTemporaryDir folder;
        for (const World& each : {shootOut(), quest("....X"), bundledWorld("classic")}) {
            const SharedWorld world = shared(each);
            const auto settings = each.match ? PlaytestSettings::forMatches(each, 3, 4)
                                             : PlaytestSettings{.seconds = 20, .games = 3};
            PlaytestResult result = runPlaytest(world, settings, 2);
            PlaytestProgress progress;
            QString error = recordGame(world, settings, 1, folder.filePath("a.kzrec"), progress);
            const auto recording = record::Recording::open(folder.filePath("a.kzrec"), error);
            QCOMPARE(error, "");
            QCOMPARE(record::verify(*recording).failure, "");

            MatchWatcher watcher;
            record::Playhead head(*recording);
            for (auto position = recording->first(); position <= recording->last() && head.seek(position);
                 ++position)
                watcher.see(head.view());
            std::erase_if(result.deaths, [](const Death& death) { return death.game != 1; });
            for (Death& death : result.deaths)
                death.game = each.match ? 1 : 0;
            QVERIFY(watcher.deaths() == result.deaths);
            QVERIFY(watcher.matches() == (each.match ? PlayedMatches{result.played.at(1)} : PlayedMatches{}));
        }
        PlaytestProgress progress;
        QVERIFY(recordGame(shared(shootOut()), {}, 0, folder.path(), progress).contains("Cannot record"));
    }
};

KZ_TEST_SUITE(VerdictTest)
#include "verdict_test.moc"
