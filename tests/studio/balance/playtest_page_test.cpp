#include "app/studio/balance/measured/playtest_map.h"
#include "app/studio/balance/measured/playtest_summary.h"
#include "engine/wire/game_view.h"
#include "tests/studio/balance/balance_rig.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <numeric>

using namespace kz;
using namespace kz::test;

namespace {

void openPlaytest(const BalanceRig& rig)
{
    rig.type("Games", "3");
    rig.action("balance.playtest")->trigger();
    rig.finish();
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
        World endless = bundledWorld("arena");
        endless.match.reset();
        const BalanceRig rig(endless);
        rig.type("Minutes", "1");
        openPlaytest(rig);
        QVERIFY(std::ranges::count(rig.tester().latest()->result.deaths, "Blaster", &Death::cause) > 10);
        QCOMPARE(rig.workspace.findChild<PlaytestSummary*>()->verticalHeaderItem(3)->text(), "Expert");
    }

    void everyKillerIsNamedInASmallWindow()
    {
        BalanceRig rig(bundledWorld("keep"));
        rig.workspace.resize(960, 415);
        rig.type("Minutes", "1");
        rig.type("Games", "2");
        openPlaytest(rig);
        rig.openTab("Who kills whom");
        Plot* kills = rig.plot("Who kills whom");
        const qsizetype names = kills->table().size() - 1;
        QVERIFY(names >= 9);
        KZ_EVENTUALLY(kills->yAxis->tickVectorLabels().size() == names);
        QCOMPARE(kills->xAxis->tickVectorLabels().size(), names);
        QVERIFY(kills->axisRect()->height() / names >= QFontMetrics(kills->yAxis->tickLabelFont()).ascent());
        rig.openTab("Win rates");
        QVERIFY(rig.find<Plot>("Lifetimes")->isVisible());
    }

    void theFirstLookRunsWhatTheCommandWould()
    {
        const BalanceRig rig(bundledWorld("classic"));
        QVERIFY(!rig.tester().isBusy());
        QHash<QString, HeatMap> heat;
        const QObject listener;
        connect(&rig.workspace, &BalanceWorkspace::heatMapsChanged, &listener,
                [&](const auto& maps) { heat = maps; });
        openPlaytest(rig);

        const PlaytestResult wanted = runPlaytest(rig.document.sharedWorld(), {.seconds = 300, .games = 3});
        QVERIFY(rig.tester().latest()->result == wanted);
        QCOMPARE(rig.tabsOf("Playtest question"), QStringList());
        QCOMPARE(rig.tabsOf("Balance page"), (QStringList{"Exact odds", "Playtest", "Live"}));
        QVERIFY(rig.plot("Lifetimes")->isVisible() && !rig.find<QComboBox>("Killer")->isVisible());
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
        rig.finish();
        QVERIFY(rig.cell("Playtest win rates", "Goblin", 3).toDouble() < 40);
        QCOMPARE(rig.cell("Playtest win rates", "Goblin", 7), before);
        QVERIFY(life->text().startsWith(lifeBefore + " → "));

        rig.document.reset(bundledWorld("keep"));
        QVERIFY(!rig.action("playtest.pin")->isChecked());
        rig.finish();
        QCOMPARE(rig.tester().latest()->world->name, "The Keep");
    }

    void aLongRunShowsProgressAndCanBeCancelledOrReplaced()
    {
        BalanceRig rig(bundledWorld("classic"));
        openPlaytest(rig);
        const SharedRun first = rig.tester().latest();
        rig.type("Games", "10000");
        QTRY_VERIFY_WITH_TIMEOUT(rig.tester().job().progress() > 0, patienceMs);
        QVERIFY(rig.find<QProgressBar>("Playtest progress")->isVisible());
        rig.action("playtest.cancel")->trigger();
        QVERIFY(!rig.find<QProgressBar>("Playtest progress")->isVisible());
        QVERIFY(rig.tester().latest() == first);

        rig.action("playtest.run")->trigger();
        rig.type("Games", "1");
        rig.finish();
        QCOMPARE(rig.tester().latest()->result.games, 1);

        // Closing in the middle of a run must not wait for it.
        rig.type("Games", "10000");
        rig.type("Minutes", "600");
        rig.action("playtest.run")->trigger();
        QVERIFY(rig.tester().job().isBusy());
    }

    void withoutRerunsOldResultsSaySo()
    {
        BalanceRig rig(bundledWorld("classic"));
        openPlaytest(rig);
        rig.action("playtest.rerun")->trigger();
        strengthenGoblins(rig);
        QVERIFY(!rig.tester().isBusy());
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
        rig.finish();
        QVERIFY(rig.label("playtest-state").contains("<i>Dragon"));
        QVERIFY(!rig.find<PlaytestMap>("Playtest map")->hasHeatMap());
        QVERIFY(rig.plot("Who kills whom")->table().size() > 4);
    }

    void liveFightsGatherUntilTheirOddsChange()
    {
        BalanceRig rig(bundledWorld("original"));
        rig.action("balance.live")->trigger();
        rig.workspace.setHosting(true);
        GameView view;
        view.world = rig.document.sharedWorld();
        for (int fight = 0; fight < 2000; ++fight) {
            view.events = {playerAttacks(0, fight % 5 != 0), playerAttacks(1, true)};
            rig.workspace.seeHostedFrame(view);
        }
        QCOMPARE(rig.cell("Live win rates", "Goblin", 3).toDouble(), 80.0);
        QCOMPARE(rig.cell("Live win rates", "Goblin", 5).toDouble(),
                 100 * (Tally{2000, 1600}.interval().high));
        QCOMPARE(rig.cell("Live win rates", "Goblin", 6).toDouble(), 100 * 1156.0 / 1331);
        const Table trend = rig.plot("Live win rate as fights gather")->table();
        QCOMPARE(trend.last().first().toInt(), 2000);
        QVERIFY(trend.size() > 100 && trend.size() < 500);

        strengthenGoblins(rig);
        view.world = rig.document.sharedWorld();
        view.events = {Event{EventType::Edit}};
        rig.workspace.seeHostedFrame(view);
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
