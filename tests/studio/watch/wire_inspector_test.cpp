#include "app/studio/plot/plot.h"
#include "app/studio/watch/wire/traffic_plot.h"
#include "tests/studio/watch/rig.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

using namespace kz;
using namespace kz::test;

namespace {

qint64 sumOf(const Table& table, const QString& heading)
{
    const qsizetype column = table.first().indexOf(heading);
    qint64 sum = 0;
    for (const QVariantList& row : table.mid(1))
        sum += row.at(column).toLongLong();
    return sum;
}

/// The height of all the bars that point up, or down.
qint64 barsOf(Plot* plot, int sign)
{
    double sum = 0;
    for (int index = 0; index < plot->plottableCount(); ++index) {
        const auto* bars = qobject_cast<QCPBars*>(plot->plottable(index));
        for (int bar = 0; bars && bar < bars->dataCount(); ++bar)
            sum += std::max(0.0, sign * bars->dataMainValue(bar));
    }
    return qRound64(sum);
}

} // namespace

class WireInspectorTest : public QObject {
    Q_OBJECT

private slots:
    void init() { QSettings().clear(); }

    void theBarsAddUpToWhatAClientCounted()
    {
        WatchRig rig(arena({"@.M."}, still + feeble));
        auto* plot = rig.find<TrafficPlot>("watch.traffic");
        QWheelEvent zoomOut({}, {}, {}, {0, -2400}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(plot, &zoomOut);
        rig.press(Qt::Key_F5);
        StockClient client(rig.port());
        client.send("\1\4an");
        KZ_EVENTUALLY(std::ranges::count(rig.model.view().clients, 4, &ClientInfo::bytesIn) == 1);
        client.ask("dy");
        client.move('r');
        QVERIFY(client.move('r').fought);
        client.state();
        KZ_EVENTUALLY(rig.client("andy") && rig.client("andy")->bytesOut == client.received);
        rig.model.selectClient(rig.client("andy")->id);
        QCOMPARE(knowledgeOfSelected(rig.model)->entities, (std::vector<Cell>{{1, 0}}));
        client.socket.close();
        KZ_EVENTUALLY(!rig.client("andy"));

        KZ_EVENTUALLY(barsOf(plot, 1) == client.received && barsOf(plot, -1) == client.sent);
        const Table table = plot->table();
        QCOMPARE(sumOf(table, "bytes_out"), client.received);
        QCOMPARE(sumOf(table, "bytes_in"), client.sent);
        QCOMPARE(sumOf(table, "unknown_out") + sumOf(table, "unknown_in"), 0);
        QVERIFY(sumOf(table, "notices_out") > 0 && sumOf(table, "entities_out") > 0 &&
                sumOf(table, "input_in") > 0);
        QVERIFY(!toCsv(table).contains("127.0.0.1"));
        QVERIFY(!QImage::fromData(plot->png()).isNull());

        rig.find<QComboBox>("watch.unit")->setCurrentText("Serial ms");
        KZ_EVENTUALLY(barsOf(plot, 1) == qRound64(static_cast<double>(client.received) / 1.92));
    }

    void eachClientHasItsOwnColourAndLabelsKeepApart()
    {
        WatchRig rig(arena({"@@@@@@@@M"}, still + feeble));
        auto* plot = rig.find<TrafficPlot>("watch.traffic");
        rig.hosted.setBots(6);
        rig.press(Qt::Key_F5);
        KZ_EVENTUALLY(plot->graphCount() == 6);
        QSet<QRgb> colours;
        for (int line = 0; line < plot->graphCount(); ++line)
            colours << plot->graph(line)->pen().color().rgb();
        QCOMPARE(colours.size(), 6);

        plot->setFixedHeight(plot->minimumHeight());
        plot->replot();
        plot->replot(); // Ticks are chosen before the layout, which the first has settled.
        const QList<double> ticks = plot->yAxis->tickVector();
        for (qsizetype tick = 1; tick < ticks.size(); ++tick)
            QVERIFY(plot->yAxis->coordToPixel(ticks[tick - 1]) - plot->yAxis->coordToPixel(ticks[tick]) >=
                    plot->fontMetrics().height() - 1);
    }

    void aClickedFrameIsShownInHexWithoutItsToken()
    {
        WatchRig rig(arena({"@.M."}, still));
        rig.press(Qt::Key_F5);
        PlayerClient player;
        player.open(rig.hosted.address(), "andy", {.budget = 64});
        KZ_EVENTUALLY(rig.client("andy") && rig.client("andy")->bytesOut > 60);
        rig.model.selectClient(rig.client("andy")->id);
        auto* plot = rig.find<TrafficPlot>("watch.traffic");
        KZ_EVENTUALLY(plot->graphCount() == 1 && plot->graph()->name() == "budget");
        QCOMPARE(plot->graph()->dataMainValue(0), 64.0);

        QTest::mouseClick(plot, Qt::LeftButton, {},
                          {qRound(plot->xAxis->coordToPixel(0)), plot->height() / 3});
        QVERIFY(rig.find<QAction>("wire.hold")->isChecked());
        const auto* hex = rig.find<QPlainTextEdit>("watch.hex");
        const auto* fields = rig.find<QTableView>("watch.fields");
        QVERIFY(hex->isVisible());
        for (size_t tried = 0;
             tried < rig.model.traffic().frames().size() && !columnOf(fields, 0).contains("↓ token"); ++tried)
            rig.press(Qt::Key_BracketLeft);
        QVERIFY(columnOf(fields, 0).contains("↓ token") && columnOf(fields, 0).contains("↓ CRC"));
        QVERIFY(hex->toPlainText().contains("•• •• •• •• •• •• •• ••"));
        QVERIFY(columnOf(fields, 1).contains("secret"));
        rig.hosted.restart();
        KZ_EVENTUALLY(!hex->isVisible());
    }

    void aFrameLeavesASmallMapItsWidth()
    {
        WatchRig rig(arena({"@.M."}, still));
        rig.window.resize(960, 460);
        QCoreApplication::processEvents();
        rig.watch->resetLayout();
        QCoreApplication::processEvents();
        const int width = rig.map->width();
        rig.watch->showPane(rig.find<QDockWidget>("Frame")->widget());
        QCoreApplication::processEvents();
        QVERIFY(rig.find<QPlainTextEdit>("watch.hex")->isVisible());
        QVERIFY(rig.map->width() > width - 20);
    }

    void nothingIsDecodedWhileTheInspectorIsHidden()
    {
        WatchRig rig(arena({"@...."}));
        auto* inspector = rig.find<QDockWidget>("Wire Inspector");
        inspector->hide();
        rig.press(Qt::Key_F5);
        PlayerClient ann;
        ann.open(rig.hosted.address(), "Ann");
        KZ_EVENTUALLY(rig.client("Ann"));
        const ByteSpan all{rig.client("Ann")->id, Flow::ToClient, 0, INT_MAX};
        const auto isDecoded = [&] {
            return std::ranges::any_of(rig.hosted.tap().messagesIn(all),
                                       [](const WireTap::Message& one) { return one.cargo.has_value(); });
        };
        rig.model.selectClient(all.client);
        KZ_EVENTUALLY(rig.hosted.tap().messagesIn(all).size() > 8);
        QVERIFY(!isDecoded());
        inspector->show();
        KZ_EVENTUALLY(isDecoded());
    }

    void theTapKnowsWhatAPlayerIsToldThroughLosses()
    {
        WatchRig rig(bundledWorld("keep"));
        rig.press(Qt::Key_F5);
        PlayerClient player;
        player.open(rig.hosted.address(), "andy");
        KZ_EVENTUALLY(player.traffic().updates > 2);
        player.setLink({.byteLoss = 1});
        const qint64 before = player.traffic().bytesReceived;
        KZ_EVENTUALLY(player.traffic().bytesReceived > before + 20);
        player.setLink({});
        rig.hosted.setPaused(true);
        const WireTap& tap = rig.hosted.tap();
        KZ_EVENTUALLY(player.picture().status.paused && tap.pictureOf(player.clientId()) &&
                      *tap.pictureOf(player.clientId()) == player.picture());
        rig.model.selectClient(player.clientId());
        QVERIFY(knowledgeOfSelected(rig.model)->entities.size() > 1);
        const QImage plain = rig.map->grab().toImage();
        rig.press(Qt::Key_D);
        QVERIFY(rig.map->grab().toImage() != plain);
    }

    void encodingsAreComparedFrameByFrame()
    {
        WatchRig rig(bundledWorld("keep"));
        rig.hosted.setBots(1);
        rig.press(Qt::Key_F5);
        rig.press(Qt::Key_E);
        const auto* plot = rig.find<Plot>("watch.encodings");
        KZ_EVENTUALLY(plot->table().size() > 20 && plot->plottableCount() == 5);
        const Table table = plot->table();
        QVERIFY(sumOf(table, "whole_json") > sumOf(table, "json_changes"));
        QVERIFY(sumOf(table, "whole_json") > sumOf(table, "classic"));
        QVERIFY(sumOf(table, "stream") > 0);
        QCOMPARE(table.last().last().toInt(),
                 rig.hosted.tap().lockstepBytes(table.last().first().toLongLong()).value());
    }

    void nothingIsCutAtAnyWidth()
    {
        WatchRig rig(bundledWorld("keep"));
        rig.hosted.setBots(1);
        rig.press(Qt::Key_F5);
        const auto* summaries = rig.find<QStackedWidget>("watch.wire-summary");
        const auto summaryIsWhole = [summaries] {
            const auto* label = static_cast<QLabel*>(summaries->currentWidget());
            return !label->text().isEmpty() &&
                   label->visibleRegion().boundingRect().width() >= label->sizeHint().width();
        };
        auto* plot = rig.find<Plot>("watch.encodings");
        const auto labelsAreWhole = [plot] {
            int whole = 0;
            for (const QCPItemText* label : plot->findChildren<QCPItemText*>())
                whole += label->visible() && label->right->pixelPosition().x() <= plot->axisRect()->right()
                             ? 1
                             : 0;
            return whole == 5;
        };
        for (const QSize size : {QSize(960, 460), QSize(1280, 620), QSize(1366, 768)}) {
            rig.window.resize(size);
            rig.find<QDockWidget>("Combat Log")->raise();
            rig.press(Qt::Key_E);
            KZ_EVENTUALLY(summaryIsWhole() && labelsAreWhole());
            rig.press(Qt::Key_E);
            KZ_EVENTUALLY(summaryIsWhole());
        }
    }

    void theTapAndTheHistoryStayWithinTheirLimits()
    {
        WireTap tap(100'000);
        TrafficHistory history;
        std::vector<ClientInfo> clients(50);
        for (int tick = 0; tick < 13'000; ++tick) {
            tap.take({tick, {{1, 0, Protocol::ClassicLong, Flow::ToHost, "\3", tick}}});
            for (ClientId index = 0; index < (tick < 100 ? 50 : 1); ++index)
                clients[index] = {.id = index + 1, .bytesIn = tick + 1};
            history.add(tick, clients, false);
            clients.resize(tick < 99 ? 50 : 1);
        }
        QVERIFY(tap.heldBytes() <= 100'000);
        QCOMPARE(history.frames().size(), TrafficHistory::mostFrames);
        QCOMPARE(history.clients().size(), size_t{1});
        QVERIFY(tap.messagesIn(history.frames().front().samples[0].span(Flow::ToHost)).empty());
        QCOMPARE(tap.messagesIn(history.frames().back().samples[0].span(Flow::ToHost)).size(), size_t{1});
    }
};

KZ_TEST_SUITE(WireInspectorTest)
#include "wire_inspector_test.moc"
