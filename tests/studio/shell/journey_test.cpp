#include "app/studio/document/world_document.h"
#include "app/studio/editor/canvas/edit_canvas.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/shell/main_window.h"
#include "app/studio/watch/watch_workspace.h"
#include "app/studio/watch/wire/traffic_plot.h"
#include "app/studio/widgets/parameter_row.h"
#include "tests/support/paths.h"
#include "tests/support/raw_client.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

using namespace kz;
using namespace kz::test;

namespace {

template <typename Widget>
Widget* shown(MainWindow& window, const std::function<bool(Widget*)>& wanted)
{
    QCoreApplication::processEvents();
    for (Widget* widget : window.findChildren<Widget*>()) {
        if (widget->isVisible() && wanted(widget))
            return widget;
    }
    qFatal("No such %s is shown", Widget::staticMetaObject.className());
}

void clickOn(MainWindow& window, const QWidget* widget, QPoint point)
{
    QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, widget->mapTo(&window, point));
}

void placeHunterBesideThePlayerSpawn(MainWindow& window)
{
    auto* mobs =
        shown<QListWidget>(window, [](QListWidget* list) { return list->accessibleName() == "Things"; });
    clickOn(window, mobs->viewport(),
            mobs->visualItemRect(mobs->findItems("Hunter", Qt::MatchExactly).at(0)).center());
    const Area start = *window.document().world().levels[0].spawns[0].area;
    auto* canvas = window.findChild<EditCanvas*>();
    clickOn(window, canvas, canvas->rectOf(Cell{start.right(), start.y + 1}).center().toPoint());
}

void dragHuntersBonusDown(MainWindow& window)
{
    auto* opponents = shown<QComboBox>(window, [](QComboBox* box) { return box->findText("Hunter") >= 0; });
    QTest::keyClicks(opponents, "H");
    QSlider* slider = shown<ParameterRow>(window, [](ParameterRow* row) {
                          return row->objectName() == "mob.bonus";
                      })->slider();
    QStyleOptionSlider option;
    option.initFrom(slider);
    option.minimum = slider->minimum();
    option.maximum = slider->maximum();
    option.sliderPosition = slider->value();
    const QPoint handle =
        slider->style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, slider).center();
    const QPoint from = slider->mapTo(&window, handle);
    QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, from);
    QTest::mouseMove(window.windowHandle(), from - QPoint(12, 0));
    QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, from - QPoint(12, 0));
}

/// The bytes in one column of the plot's table, frame by frame, for the client named "ann".
QList<qint64> plottedBytes(const TrafficPlot& plot, const QString& column)
{
    const Table table = plot.table();
    QList<qint64> bytes;
    for (const QVariantList& row : table) {
        if (row[table[0].indexOf(QVariant("name"))] == "ann")
            bytes << row[table[0].indexOf(QVariant(column))].toLongLong();
    }
    return bytes;
}

qint64 sumOf(const QList<qint64>& values)
{
    return std::accumulate(values.begin(), values.end(), qint64{0});
}

} // namespace

/// The Studio's main job, from a text map to a stock client's bytes on the plot.
class JourneyTest : public QObject {
    Q_OBJECT

private slots:
    void editTuneHostAndWatch_data()
    {
        QTest::addColumn<QString>("map");
        QTest::addColumn<QString>("capture");
        QTest::newRow("our fixtures") << fixturePath("two-rooms.txt") << fixturePath("classic-session.txt");
        QTest::newRow("the original's")
            << samplePath("maps/killzone/level2.txt") << samplePath("captures/capture-1.3.txt");
    }

    void editTuneHostAndWatch()
    {
        QFETCH(QString, map);
        QFETCH(QString, capture);
        if (map.isEmpty() || capture.isEmpty())
            QSKIP("The original's map and capture are not beside the checkout");
        for (const QString kind : {"game", "short", "http", "tnfs"})
            QSettings().setValue("hosting/" + kind + "-port", 0);
        MainWindow window;
        window.resize(1366, 768);
        window.show();
        QVERIFY(QTest::qWaitForWindowActive(&window, patienceMs));
        window.start({.file = map});

        placeHunterBesideThePlayerSpawn(window);
        QCOMPARE(window.document().world().levels[0].spawns.back().what, "Hunter");
        QTest::keyClick(window.windowHandle(), Qt::Key_2, Qt::ControlModifier);
        dragHuntersBonusDown(window);
        const int bonus = window.document().world().mobs[1].bonus;
        QVERIFY(bonus < 0);

        auto* hosted = window.findChild<HostedGame*>();
        hosted->setBots(0);
        QTest::keyClick(window.windowHandle(), Qt::Key_F5);
        QVERIFY(hosted->isRunning());
        QVERIFY(hosted->start({.gamePort = 0, .seed = 6809, .maxRate = 0}));
        GameModel& model = window.findChild<WatchWorkspace*>()->model();
        QVERIFY(waitUntil([&] { return model.hasGame(); }));

        StockClient client(hosted->address().port);
        const QByteArrayList requests = requestsInCapture(readAll(capture));
        const QByteArray all = requests.join();
        for (qsizetype cut = 0; cut < all.size(); ++cut) {
            client.send(all.first(cut));
            QCoreApplication::processEvents();
            client.send(all.sliced(cut));
            for (const QByteArray& request : requests) {
                const auto reply = client.reply();
                QCOMPARE(reply.type, request.front());
                QVERIFY(reply.isWellFormed());
            }
        }

        const auto fought = [&] {
            for (int row = 0; row < model.log().rowCount(); ++row) {
                const Event& event = model.log().entry(row).event;
                const int hunterWeight = event.subject.mob ? event.attackerWeight : event.defenderWeight;
                if (event.type == EventType::Fight && hunterWeight == std::max(milli, 50 * milli + bonus))
                    return true;
            }
            return false;
        };
        client.join("ann");
        QVERIFY(waitUntil(fought));
        hosted->setPaused(true);
        QVERIFY(waitUntil([&] { return model.view().paused; }));
        const auto joined = client.join("ann");
        QVERIFY(waitUntil([&] {
            const auto ann = std::ranges::find(model.view().bodies, "ann", &Body::name);
            return ann != model.view().bodies.end() && ann->alive && ann->cell == Cell{joined.x, joined.y};
        }));

        const auto* plot = window.findChild<TrafficPlot*>();
        QVERIFY(plot->isVisible());
        QTRY_COMPARE_WITH_TIMEOUT(sumOf(plottedBytes(*plot, "bytes_out")), client.received, 20'000);
        QCOMPARE(sumOf(plottedBytes(*plot, "bytes_in")), client.sent);
        const qint64 lastReply = 41;
        QVERIFY(waitUntil([&] {
            const auto isLastReply = [](const QCPGraphData& point) { return point.value == lastReply; };
            return plot->graphCount() == 1 && std::any_of(plot->graph(0)->data()->constBegin(),
                                                          plot->graph(0)->data()->constEnd(), isLastReply);
        }));
    }
};

KZ_TEST_SUITE(JourneyTest)
#include "journey_test.moc"
