#include "app/studio/document/world_document.h"
#include "app/studio/editor/edit_workspace.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/map/map_view.h"
#include "app/studio/plot/plot.h"
#include "app/studio/shell/main_window.h"
#include "app/studio/watch/timeline/timeline.h"
#include "app/studio/watch/watch_workspace.h"
#include "app/studio/widgets/number_field.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/support/worlds.h"

using namespace kz;
using namespace kz::test;

namespace {

template <typename Widget>
Widget* named(const QWidget& window, const QString& name)
{
    const QList<Widget*> widgets = window.findChildren<Widget*>();
    return *std::ranges::find(widgets, name, &QWidget::accessibleName);
}

/// So crowded that a bot fights at almost every step.
World pit()
{
    return worldFrom(
        "[[mob]]\nname = 'Rat'\nbehaviour = 'idle'\n[[level]]\nmap = '''\n.....\n.....\n.....\n'''\n"
        "[[level.spawn]]\nwhat = 'Rat'\ncount = 8\nrespawn_ms = 100\n");
}

/// Whoever reaches the gem first wins, within a second.
World race()
{
    return worldFrom(
        "match = { points = 1, seconds = 5, countdown_ms = 100, results_ms = 100 }\n"
        "item = [{ name = 'Gem', points = 1 }]\n[[level]]\nmap = '.....'\n"
        "spawn = [{ what = 'player', area = [0, 0, 1, 1] }, { what = 'Gem', area = [3, 0, 1, 1] }]\n");
}

} // namespace

class LiveBalanceTest : public QObject {
    Q_OBJECT

private slots:
    void aSolvedRateReachesTheHostedGameAndItsFightsComeBack()
    {
        MainWindow window;
        window.document().reset(pit());
        window.show();
        auto* hosted = window.findChild<HostedGame*>();
        QStringList edits;
        const QObject listener;
        connect(&hosted->spectator(), &SpectatorClient::frameReceived, &listener, [&] {
            for (const Event& happening : hosted->spectator().view().events) {
                if (happening.type == EventType::Edit)
                    edits << happening.text;
            }
        });
        hosted->setBots(3);
        QVERIFY(hosted->start({.seed = 1}));
        window.findChild<QAction*>("workspace.balance")->trigger();
        window.findChild<QAction*>("balance.live")->trigger();

        const auto* plot = named<Plot>(window, "Live win rates");
        const auto fights = [plot] { return plot->table().at(2).at(1).toInt(); };
        const auto predicted = [plot] { return plot->table().at(2).at(6).toDouble(); };
        QTRY_VERIFY_WITH_TIMEOUT(fights() >= 3, patienceMs);
        QCOMPARE(predicted(), 100 * 1156.0 / 1331);

        named<NumberField>(window, "Win rate")->setValue(50);
        QTRY_COMPARE_WITH_TIMEOUT(edits, QStringList{"Rat bonus 0 -> 120"}, patienceMs);
        // A fight from just before the edit may share its frame.
        window.findChild<QAction*>("live.clear")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(fights() >= 3, patienceMs);
        QCOMPARE(predicted(), 50.0);
    }

    void realMatchesGatherBesidePredictedOnesAndThoseOpenInWatch()
    {
        MainWindow window;
        window.document().reset(race());
        window.show();
        named<NumberField>(window, "Matches")->setValue(5);
        named<NumberField>(window, "Bots")->setValue(1);
        auto* hosted = window.findChild<HostedGame*>();
        hosted->setBots(1);
        QVERIFY(hosted->start({.seed = 1}));
        window.findChild<QAction*>("workspace.balance")->trigger();
        window.findChild<QAction*>("balance.live")->trigger();
        const auto* verdict = named<QTextBrowser>(window, "Live verdict");
        QTRY_VERIFY_WITH_TIMEOUT(verdict->toPlainText().contains("from 5 matches") &&
                                     !verdict->toPlainText().contains("No real match"),
                                 patienceMs);
        QCOMPARE(named<Plot>(window, "Live winners")->table().at(1).at(1).toDouble(), 100.0);

        window.findChild<QAction*>("playtest.watch-match")->trigger();
        auto* watch = window.findChild<WatchWorkspace*>();
        QTRY_VERIFY_WITH_TIMEOUT(watch->timeline().recording(), patienceMs);
        QVERIFY(watch->isVisible() && watch->timeline().view().tick > 0);
    }

    void aPlaytestsHeatMapReachesEdit()
    {
        MainWindow window;
        window.document().reset(pit());
        const auto* canvas = window.findChild<EditWorkspace*>()->findChild<MapView*>();
        QVERIFY(!canvas->hasHeatMap());
        window.findChild<QAction*>("playtest.run")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(canvas->hasHeatMap(), patienceMs);
    }
};

KZ_TEST_SUITE(LiveBalanceTest)
#include "live_balance_test.moc"
