#include "app/studio/balance/measured/playtest_map.h"
#include "app/studio/balance/measured/playtest_summary.h"
#include "tests/studio/balance/balance_rig.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <numeric>

using namespace kz;
using namespace kz::test;

namespace {

const Playtester& testerOf(const BalanceRig& rig)
{
    return *rig.workspace.findChild<Playtester*>();
}

void finish(const BalanceRig& rig)
{
    QTRY_VERIFY_WITH_TIMEOUT(!testerOf(rig).isBusy(), patienceMs);
}

void openPlaytest(const BalanceRig& rig)
{
    rig.type("Games", "3");
    rig.action("balance.playtest")->trigger();
    finish(rig);
}

void strengthenGoblins(BalanceRig& rig)
{
    rig.document.edit("Edit", [](World& world) { world.mobs[0].bonus += 300 * milli; });
}

Event playerAttacks(int mob, bool wins)
{
    return {.type = EventType::Fight,
            .defender = {.mob = mob},
            .attackerWeight = 170 * milli,
            .defenderWeight = 50 * milli,
            .result = {3, wins ? 7U : 0U}};
}

} // namespace

class PlaytestPageTest : public QObject {
    Q_OBJECT

private slots:
    void aWorldOfFormatTwoIsPlayedBySkills()
    {
        const BalanceRig rig(bundledWorld("arena"));
        rig.type("Minutes", "1");
        openPlaytest(rig);
        QVERIFY(testerOf(rig).latest()->result.causes.at("Blaster") > 10);
        QCOMPARE(rig.workspace.findChild<PlaytestSummary*>()->verticalHeaderItem(3)->text(), "Expert");
    }

    void theFirstLookRunsWhatTheCommandWould()
    {
        const BalanceRig rig(bundledWorld("classic"));
        QVERIFY(!testerOf(rig).isBusy());
        QHash<QString, HeatMap> heat;
        const QObject listener;
        connect(&rig.workspace, &BalanceWorkspace::heatMapsChanged, &listener,
                [&](const auto& maps) { heat = maps; });
        openPlaytest(rig);

        const PlaytestResult wanted = runPlaytest(rig.document.sharedWorld(), {.seconds = 300, .games = 3});
        QVERIFY(testerOf(rig).latest()->result == wanted);
        QCOMPARE(rig.cell("Playtest win rates", "Goblin", 1).toInt(),
                 wanted.fights.playerAgainst("Goblin").count);
        QCOMPARE(rig.cell("Who kills whom", "Hunter", 1).toInt(), wanted.kills.at({botStyleCount + 1, 0}));
        QCOMPARE(rig.plot("Lifetimes")->table().first().size(), 1 + botStyleCount);
        QVERIFY(rig.find<PlaytestMap>("Playtest map")->hasHeatMap());
        const auto total = [&] {
            return std::accumulate(heat["Field"].values.begin(), heat["Field"].values.end(), 0.0);
        };
        QCOMPARE(qRound(total()), wanted.allBots().deaths);
        int exported = 0;
        for (const QVariantList& row : rig.find<PlaytestMap>("Playtest map")->table().sliced(1))
            exported += row[2].toInt();
        QCOMPARE(exported, wanted.allBots().deaths);
        rig.choose("Heat map", "Traffic");
        QCOMPARE(qRound(total()), std::accumulate(wanted.levels[0].traffic.begin(),
                                                  wanted.levels[0].traffic.end(), int64_t{0}));
    }

    void anEditRerunsBesideThePinnedRun()
    {
        BalanceRig rig(bundledWorld("classic"));
        openPlaytest(rig);
        const QVariant before = rig.cell("Playtest win rates", "Goblin", 3);
        const QTableWidgetItem* life = rig.find<QTableWidget>("Playtest summary")->item(0, 0);
        const QString lifeBefore = life->text();
        rig.action("playtest.pin")->trigger();
        strengthenGoblins(rig);
        finish(rig);
        QVERIFY(rig.cell("Playtest win rates", "Goblin", 3).toDouble() < 40);
        QCOMPARE(rig.cell("Playtest win rates", "Goblin", 7), before);
        QVERIFY(life->text().startsWith(lifeBefore + " → "));

        rig.document.reset(bundledWorld("keep"));
        QVERIFY(!rig.action("playtest.pin")->isChecked());
        finish(rig);
        QCOMPARE(testerOf(rig).latest()->world->name, "The Keep");
    }

    void aLongRunShowsProgressAndCanBeCancelledOrReplaced()
    {
        BalanceRig rig(bundledWorld("classic"));
        openPlaytest(rig);
        const SharedRun first = testerOf(rig).latest();
        rig.type("Games", "10000");
        QTRY_VERIFY_WITH_TIMEOUT(testerOf(rig).progress() > 0, patienceMs);
        QVERIFY(rig.find<QProgressBar>("Playtest progress")->isVisible());
        rig.action("playtest.cancel")->trigger();
        QVERIFY(!rig.find<QProgressBar>("Playtest progress")->isVisible());
        QVERIFY(testerOf(rig).latest() == first);

        rig.action("playtest.run")->trigger();
        rig.type("Games", "1");
        finish(rig);
        QCOMPARE(testerOf(rig).latest()->result.games, 1);

        // Closing in the middle of a run must not wait for it.
        rig.type("Games", "10000");
        rig.type("Minutes", "600");
        QTRY_VERIFY_WITH_TIMEOUT(testerOf(rig).progress() > 0, patienceMs);
    }

    void withoutRerunsOldResultsSaySo()
    {
        BalanceRig rig(bundledWorld("classic"));
        openPlaytest(rig);
        rig.action("playtest.rerun")->trigger();
        strengthenGoblins(rig);
        QVERIFY(!testerOf(rig).isBusy());
        QVERIFY(rig.label("playtest-state").contains("before your last change"));
        rig.document.undoStack()->undo();
        QVERIFY(rig.label("playtest-state").startsWith("Fights"));
    }

    void aBrokenWorldSaysWhatToFix()
    {
        BalanceRig rig(bundledWorld("keep"));
        openPlaytest(rig);
        rig.choose("Level", rig.document.world().levels.back().name);
        rig.document.edit("Break", [](World& world) {
            world.levels = {{"Courtyard", TerrainGrid(5, 5), {{"<i>Dragon"}}}};
            world.mobs.clear();
        });
        finish(rig);
        QVERIFY(rig.label("playtest-state").contains("<i>Dragon"));
        QVERIFY(!rig.find<PlaytestMap>("Playtest map")->hasHeatMap());
        QVERIFY(rig.plot("Who kills whom")->table().size() > 4);
    }

    void liveFightsGatherUntilTheirOddsChange()
    {
        BalanceRig rig(bundledWorld("original"));
        rig.action("balance.live")->trigger();
        rig.workspace.setHosting(true);
        for (int fight = 0; fight < 2000; ++fight)
            rig.workspace.addHostedEvents(
                rig.document.world(), std::array{playerAttacks(0, fight % 5 != 0), playerAttacks(1, true)});
        QCOMPARE(rig.cell("Live win rates", "Goblin", 3).toDouble(), 80.0);
        QCOMPARE(rig.cell("Live win rates", "Goblin", 5).toDouble(),
                 100 * (Tally{2000, 1600}.interval().high));
        QCOMPARE(rig.cell("Live win rates", "Goblin", 6).toDouble(), 100 * 1156.0 / 1331);
        const Table trend = rig.plot("Live win rate as fights gather")->table();
        QCOMPARE(trend.last().first().toInt(), 2000);
        QVERIFY(trend.size() > 100 && trend.size() < 500);

        strengthenGoblins(rig);
        rig.workspace.addHostedEvents(rig.document.world(), std::array{Event{EventType::Edit}});
        QCOMPARE(rig.cell("Live win rates", "Goblin", 1).toInt(), 0);
        QCOMPARE(rig.plot("Live win rate as fights gather")->table().size(), 1);
        rig.workspace.setHosting(false);
        QCOMPARE(rig.cell("Live win rates", "Hunter", 1).toInt(), 2000);
        rig.workspace.setHosting(true);
        QCOMPARE(rig.cell("Live win rates", "Hunter", 1).toInt(), 0);
    }
};

KZ_TEST_SUITE(PlaytestPageTest)
#include "playtest_page_test.moc"
