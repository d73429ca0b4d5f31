#include "app/studio/atari/atari_controller.h"
#include "app/studio/atari/atari_screen.h"
#include "app/studio/document/world_document.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/hosting_bar.h"
#include "app/studio/watch/map/live_map.h"
#include "app/studio/watch/watch_workspace.h"
#include "app/studio/widgets/banner.h"
#include "atari-client/program/client_file.h"
#include "engine/world/formats/world_file.h"
#include "tests/support/stand_in_emulator.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QUdpSocket>
#include <QtWidgets>

using namespace kz;

class AtariControllerTest : public QObject {
    Q_OBJECT

    struct Studio {
        WorldDocument document{loadWorld(":/worlds/keep.kzworld").world.value()};
        HostedGame hosted{document};
        Banner banner;
        HostingBar bar{hosted, &banner};
        WatchWorkspace watch{hosted};
        AtariController* controller = new AtariController(watch, hosted, bar);

        bool hasTnfs() const { return hosted.listeners().back().kind == "tnfs"; }
    };

private slots:
    void init()
    {
        for (const char* kind : {"game", "short", "http", "tnfs"})
            QSettings().setValue(QString("hosting/%1-port").arg(kind), "0");
    }

    void joiningHostsAndShowsTheAtarisBytesAndViewport()
    {
        Studio studio;
        studio.hosted.setBots(2);
        studio.watch.show();
        studio.watch.findChild<QAction*>("atari.join")->trigger();
        QVERIFY(studio.hosted.isRunning() && studio.hasTnfs());

        const GameModel& model = studio.watch.model();
        QTRY_VERIFY_WITH_TIMEOUT(model.selectedClient() && studio.watch.map().outline(),
                                 kz::test::patienceMs);
        const ClientInfo client = *model.client(model.selectedClient());
        QCOMPARE(client.name, "Atari");
        QCOMPARE(studio.hosted.outsiders(), QStringList());
        QVERIFY(!model.tap()->messagesIn({client.id, Flow::ToClient, 0, client.bytesOut}).empty());
        KZ_EVENTUALLY(studio.watch.map().outline()->area.contains(model.body(client.player)->cell));
        // Of the 40x20 cells that the client is told of, the close view shows 20x10 and some halves.
        const Area outlined = studio.watch.map().outline()->area;
        QVERIFY(outlined.width <= 21 && outlined.height <= 11);

        studio.watch.camera().showLevel(2);
        studio.watch.findChild<QAction*>("atari.inspect")->trigger();
        QCOMPARE(studio.watch.camera().target(), client.player);
        KZ_EVENTUALLY(!studio.watch.findChild<QDockWidget*>("Wire Inspector")->visibleRegion().isEmpty());

        studio.watch.findChild<QAction*>("atari.join")->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(!studio.watch.map().outline(), kz::test::patienceMs);
        // Well before the ten seconds after which a silent player is removed.
        const Tick left = model.view().tick;
        KZ_EVENTUALLY(model.body(client.player) == nullptr);
        QVERIFY(model.view().tick - left < 160);
    }

    void thePictureGrowsWithTheWindow_data()
    {
        QTest::addColumn<QSize>("opensAt");
        QTest::addColumn<int>("atFirst");
        QTest::newRow("opened large") << QSize(1920, 1000) << 2;
        QTest::newRow("enlarged later") << QSize(1280, 660) << 1;
    }

    void thePictureGrowsWithTheWindow()
    {
        QFETCH(QSize, opensAt);
        QFETCH(int, atFirst);
        Studio studio;
        studio.watch.resize(opensAt);
        studio.watch.show();
        const auto* screen = studio.watch.findChild<AtariScreen*>();
        KZ_EVENTUALLY(screen->magnification() == atFirst);
        studio.watch.resize(1920, 1000);
        QCoreApplication::processEvents();
        studio.watch.findChild<QAction*>("atari.join")->trigger();
        KZ_EVENTUALLY(screen->magnification() == 2);
        QVERIFY(studio.watch.map().width() > screen->width());
    }

    void oneSwitchHostsAndBootsAnEmulator()
    {
        test::StandInEmulator emulator;
        Studio studio;
        studio.bar.findChild<QAction*>("host.how-to-join")->trigger();
        studio.bar.findChild<QSpinBox*>("join.netsio-port")->setValue(emulator.port());
        auto* box = studio.bar.findChild<QCheckBox*>("join.netsio");
        QTest::keyClick(box, Qt::Key_Space);
        QVERIFY(studio.hosted.isRunning());
        QVERIFY(studio.bar.findChild<QLabel*>("join.guide")->text().contains("atari800 -netsio -no-kbdjoy1"));
        QVERIFY(emulator.switchOn());
        QCOMPARE(atari::settingsOf(emulator.readProgram())->port, studio.hosted.listeners().front().port);
        KZ_EVENTUALLY(studio.bar.findChild<QLabel*>("join.netsio-status")->text().contains("has loaded"));

        studio.bar.findChild<QAction*>("atari.netsio")->trigger();
        QVERIFY(!box->isChecked());
        KZ_EVENTUALLY(!emulator.isConnected);
    }

    void aBusyTnfsPortDoesNotStopHosting()
    {
        QUdpSocket squatter;
        QVERIFY(squatter.bind(QHostAddress::LocalHost, 0, QAbstractSocket::DontShareAddress));
        QSettings().setValue("hosting/tnfs-port", QString::number(squatter.localPort()));
        Studio studio;
        studio.bar.findChild<QAction*>("host.how-to-join")->trigger();
        studio.bar.host();
        QVERIFY(studio.hosted.isRunning() && !studio.hasTnfs());
        QVERIFY(studio.bar.findChild<QLabel*>("join.guide")->text().contains("Export the client instead"));
    }
};

KZ_TEST_SUITE(AtariControllerTest)
#include "atari_controller_test.moc"
