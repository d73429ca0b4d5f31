#include "app/studio/document/world_document.h"
#include "app/studio/editor/edit_workspace.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/map/map_view.h"
#include "app/studio/plot/plot.h"
#include "app/studio/shell/main_window.h"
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
        connect(hosted, &HostedGame::eventsHappened, &listener, [&edits](const GameView& view) {
            for (const Event& happening : view.events) {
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
