#include "app/studio/balance/measured/playtest_map.h"
#include "engine/balance/matches/studies.h"
#include "engine/record/recording.h"
#include "tests/studio/balance/balance_rig.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

namespace {

void playMatches(const BalanceRig& rig)
{
    rig.type("Matches", "12");
    rig.type("Bots", "2");
    rig.openTab("Playtest");
    rig.finish();
}

/// What Watch would be given after `ask`.
PlaytestReplay replayAfter(const BalanceRig& rig, const std::function<void()>& ask)
{
    PlaytestReplay given;
    const QObject listener;
    QObject::connect(&rig.workspace, &BalanceWorkspace::replayReady, &listener,
                     [&](const PlaytestReplay& replay) { given = replay; });
    ask();
    rig.finish();
    return given;
}

} // namespace

class MatchPagesTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictComesFirstAndAnEditIsSetBesideThePinnedRun()
    {
        BalanceRig rig(skirmish());
        playMatches(rig);
        QCOMPARE(rig.tabsOf("Playtest question"),
                 (QStringList{"Verdict", "Lead", "Skill", "Worth", "Deaths", "Matches", "Fights"}));
        const World world = rig.document.world();
        const MatchVerdict verdict =
            verdictOn(world, runPlaytest(shared(world), PlaytestSettings::forMatches(world, 12, 2)).played);
        QVERIFY(rig.find<QTextBrowser>("Playtest verdict")->isVisible());
        for (const Finding& finding : verdict.findings)
            QVERIFY(rig.says("Playtest verdict").contains(finding.text));
        QCOMPARE(rig.cell("Playtest winners", "Red", 1).toDouble(), 100 * verdict.sides[0].share.value);
        QCOMPARE(rig.cell("Playtest winners", "Red", 3).toDouble(), 100 * verdict.sides[0].share.high);

        rig.press("playtest.pin");
        rig.document.edit("Edit", [](World& edited) { edited.match->points = 1; });
        rig.finish();
        QVERIFY(rig.tester().latest()->report->verdict.medianSeconds.value < verdict.medianSeconds.value);
        QVERIFY(rig.says("Playtest verdict").contains("Pinned, from 12 matches"));
        QCOMPARE(rig.cell("Playtest winners", "Red", 5).toDouble(), 100 * verdict.sides[0].share.value);
        QCOMPARE(rig.plot("Playtest lengths")->table().first().size(), 3);

        rig.document.reset(bundledWorld("classic"));
        rig.action("playtest.cancel")->trigger();
        QTRY_VERIFY(rig.find<PlaytestMap>("Playtest map")->isVisible() && rig.plot("Lifetimes")->isVisible());
        rig.document.reset(skirmish());
        QVERIFY(rig.find<QTextBrowser>("Playtest verdict")->isVisible());
    }

    void aCooperativeWorldHasAFunnel()
    {
        const BalanceRig rig(worldFrom(R"(
match = { points = 1, seconds = 30, countdown_ms = 100 }
team = [{ name = "Party" }]
item = [{ name = "Key", carry = 1 }, { name = "Gem", points = 1 }]
tile = [{ name = "Door", mark = "D", like = "wall", takes = "Key", opens = "Door" }]
[[level]]
map = ".....D.."
spawn = [{ what = "player", area = [0, 0, 1, 1] }, { what = "Key", area = [3, 0, 1, 1] }, { what = "Gem", area = [7, 0, 1, 1] }]
)"));
        playMatches(rig);
        QVERIFY(!rig.tabsOf("Playtest question").contains("Lead"));
        rig.openTab("Funnel");
        QCOMPARE(rig.cell("Playtest funnel", "Take Key", 1).toDouble(), 100.0);
        QVERIFY(rig.cell("Playtest funnel", "Open Door", 6).toDouble() >
                rig.cell("Playtest funnel", "Take Key", 6).toDouble());
        QCOMPARE(rig.cell("Playtest funnel", "Win", 7).toDouble(), 100.0);
    }

    void aStudyRunsOnlyWhenItIsLookedAt()
    {
        const BalanceRig rig(skirmish());
        playMatches(rig);
        QCOMPARE(rig.plot("Skill or dice")->table().size(), 1);
        rig.openTab("Skill");
        rig.finish();
        PlaytestProgress progress;
        const SkillStudy study =
            *studySkill(rig.document.sharedWorld(), rig.tester().settings(), 1, progress);
        QCOMPARE(rig.cell("Skill or dice", "Expert against novice", 1).toDouble(),
                 100 * study.gaps[0].wins.rate());

        const auto* worth = rig.find<QToolButton>("Measure What things are worth");
        rig.openTab("Worth");
        rig.finish();
        QVERIFY(rig.says("What things are worth").contains("Crown"));
        QVERIFY(rig.cell("What things are worth", "Gun", 6).toDouble() > 0);
        QVERIFY(!worth->isVisible());
    }

    void aCellSaysWhatKillsThereAndADeathOrAMatchIsReplayed()
    {
        const BalanceRig rig(skirmish());
        playMatches(rig);
        const PlaytestResult& result = rig.tester().latest()->result;
        rig.openTab("Deaths");
        QVERIFY(rig.label("cell-deaths").startsWith("The deadliest cell"));
        rig.choose("Side", "Blue");
        auto* map = rig.find<PlaytestMap>("Playtest map");
        int shown = 0;
        for (const QVariantList& row : map->table().sliced(1))
            shown += row[2].toInt();
        QCOMPARE(shown, std::ranges::count(result.deaths, "Blue", &Death::side));

        const Death death = *std::ranges::find(result.deaths, "Blue", &Death::side);
        QTest::mouseClick(map, Qt::LeftButton, {}, map->rectOf(death.spot.cell).center().toPoint());
        QVERIFY(rig.label("cell-deaths")
                    .endsWith(describeDeaths(result.deaths, {.side = "Blue", .spot = death.spot})));
        PlaytestReplay replay = replayAfter(rig, [&] { rig.press("playtest.watch-death"); });
        QVERIFY(record::Recording::isOne(replay.path));
        QVERIFY(replay.spot == death.spot && replay.tick < death.tick);

        rig.openTab("Matches");
        auto* list = rig.find<QTreeWidget>("Matches");
        QCOMPARE(list->topLevelItemCount(), 12);
        QTest::keyClick(list, Qt::Key_Down);
        QVERIFY(replayAfter(rig, [&] { rig.press("playtest.watch-match"); }).path.endsWith("match 2.kzrec"));
        QVERIFY(!QFile::exists(replay.path));

        rig.openTab("Lead");
        Plot* lead = rig.plot("Playtest lead");
        const LeadPoint end = rig.tester().latest()->report->lead.curves[0].points.back();
        replay = replayAfter(
            rig, [&] { QTest::mouseClick(lead, Qt::LeftButton, {}, pointOf(lead, end.seconds, end.lead)); });
        QVERIFY(replay.path.endsWith("match 1.kzrec"));
    }

    void theHeatMapOpensWhereMostDie()
    {
        const BalanceRig rig(worldFrom(R"(
rules = { steps_per_second = 8 }
player = { keeps_moving = true, lives = 1 }
match = { points = 1, seconds = 10, countdown_ms = 100 }
tile = [{ name = "Pit", mark = "O", damage = 100 }]
[[level]]
name = "Porch"
map = "..."
spawn = [{ what = "player", area = [0, 0, 2, 1] }]
portal = [{ at = [2, 0], to = "Ledge", arrive = [1, 1] }]
[[level]]
name = "Ledge"
map = "OOO\nO.O\nOOO"
)"));
        playMatches(rig);
        rig.openTab("Deaths");
        QCOMPARE(rig.find<QComboBox>("Level")->currentText(), "Ledge");
    }

    void everyPageFitsASmallWindow()
    {
        BalanceRig rig(skirmish());
        playMatches(rig);
        // What a window of 960x500 leaves for a workspace.
        const QSize small(960, 405);
        for (const char* page : {"Exact odds", "Playtest", "Live", "What to change"}) {
            rig.openTab(page);
            rig.workspace.resize(small);
            QCoreApplication::processEvents();
            QCOMPARE(rig.workspace.minimumSizeHint().expandedTo(small), small);
        }
    }
};

KZ_TEST_SUITE(MatchPagesTest)
#include "match_pages_test.moc"
