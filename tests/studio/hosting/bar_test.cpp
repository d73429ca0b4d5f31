#include "app/studio/widgets/actions.h"
#include "engine/host/host.h"
#include "tests/studio/hosting/rig.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

class HostingBarTest : public QObject {
    Q_OBJECT

private slots:
    void everyButtonIsWholeAtAnyWidth_data()
    {
        QTest::addColumn<int>("width");
        for (const int width : {1920, 1280, 1100, 960})
            QTest::addRow("%d", width) << width;
    }

    void everyButtonIsWholeAtAnyWidth()
    {
        QFETCH(int, width);
        forgetProfile();
        QSettings().setValue("hosting/public-address", "a-rather-long-name.for-a-club.example");
        HostingRig rig;
        // As in the main window, where the workspaces' buttons come first.
        auto* workspaces = new QWidget;
        workspaces->setFixedWidth(280);
        rig.toolBar->insertWidget(rig.toolBar->actions().first(), workspaces);
        rig.bar->addButton(makeAction(rig.bar, {"join", "How to Join", "", "", "atari"}, [] {}));
        rig.window.resize(width, 500);
        QVERIFY(QTest::qWaitForWindowActive(&rig.window, patienceMs));
        QTest::keyClick(&rig.window, Qt::Key_F5);
        KZ_EVENTUALLY(rig.text("hosting.players").startsWith("0 of 64"));
        QCoreApplication::processEvents();

        QCOMPARE(rig.window.width(), width);
        const auto buttons = rig.bar->findChildren<QToolButton*>(Qt::FindDirectChildrenOnly);
        for (const QToolButton* button : buttons) {
            QVERIFY2(button->isVisible() && button->width() >= button->sizeHint().width() &&
                         button->visibleRegion().boundingRect() == button->rect(),
                     qPrintable(button->text()));
            QVERIFY(width < 1920 || button->toolButtonStyle() != Qt::ToolButtonIconOnly ||
                    button->text().endsWith(" Game"));
        }
        QCOMPARE(buttons.first()->text(), "Stop");
        QTest::mouseClick(buttons.first(), Qt::LeftButton);
        QVERIFY(!rig.game.isRunning());

        rig.open("host.outreach");
        const QSize manager = rig.find<QWidget>("manage.dialog")->size();
        QVERIFY(manager.width() <= 960 && manager.height() <= 470);
    }

    void aClockThatFallsBehindIsReportedUntilItKeepsTime()
    {
        forgetProfile();
        HostingRig rig;
        rig.bar->host();
        // Each beat takes longer than a tick, as in a world that is too heavy.
        QMetaObject::Connection burden;
        rig.game.host().call([&burden](const Host& host) {
            burden = connect(&host, &Host::published, [] { QThread::msleep(100); });
        });
        KZ_EVENTUALLY(rig.banner->text().contains("has fallen behind its clock"));
        disconnect(burden);
        rig.game.restart();
        QVERIFY(rig.banner->text().isEmpty());

        rig.game.host().post([](Host& host) { emit host.troubled("Slow"); });
        KZ_EVENTUALLY(rig.banner->text() == "Slow");
        rig.game.host().post([](Host& host) { emit host.mended("Slow"); });
        KZ_EVENTUALLY(rig.banner->text().isEmpty());
    }

    void stoppingAsksFirstOnlyIfPeopleWouldBeDropped()
    {
        forgetProfile();
        HostingRig rig;
        rig.game.setBots(2);
        rig.bar->host();
        KZ_EVENTUALLY(rig.text("hosting.players").startsWith("2 of 64"));
        QVERIFY(rig.bar->mayClose());
        rig.click("manage.host");
        QVERIFY(!rig.game.isRunning());

        rig.bar->host();
        StockClient ann(rig.port());
        ann.join("<b>ann");
        SpectatorClient bob;
        bob.open(rig.game.address(), SpectatorClient::Mode::Deltas, "bob");
        KZ_EVENTUALLY(bob.view().world);
        QString asked;
        whenModal([&asked](QWidget* dialog) {
            const auto* box = qobject_cast<QMessageBox*>(dialog);
            asked = box->textFormat() == Qt::PlainText ? box->text() : "Rich text";
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        QVERIFY(!rig.bar->mayClose());
        QCOMPARE(asked, "<b>ann and bob are still in the game. End it for everyone?");
        rig.clickAndAnswer("manage.host", "Cancel");
        QVERIFY(rig.game.isRunning());
        rig.clickAndAnswer("manage.host", "Stop Hosting");
        QVERIFY(!rig.game.isRunning());
    }

    void theStudioIsNoOutsiderWhileItConnects()
    {
        forgetProfile();
        HostingRig rig;
        rig.bar->host();
        QStringList counted;
        QVERIFY(waitUntil([&] {
            counted << rig.game.outsiders();
            return rig.game.spectator().view().world != nullptr;
        }));
        QCOMPARE(counted, QStringList());
    }

    void noChangeRestartsAGuestsGameUnasked()
    {
        forgetProfile();
        HostingRig rig;
        rig.bar->host();
        rig.open("host.outreach");
        StockClient ann(rig.port());
        ann.join("ann");
        const QSignalSpy restarts(&rig.game, &HostedGame::started);
        for (const char* id : {"host.network", "host.internet"}) {
            whenAskedPress("Cancel");
            rig.open(id);
            QVERIFY(!rig.find<QAction>(id)->isChecked());
        }
        whenAskedPress("Cancel");
        rig.tick("internet.open");
        QVERIFY(!rig.find<QCheckBox>("internet.open")->isChecked() && !rig.game.isOpenToNetwork());
        whenModal([](QWidget* ports) {
            qobject_cast<QDialog*>(ports)->accept();
            whenAskedPress("Cancel");
        });
        rig.open("host.ports");
        whenAskedPress("Cancel");
        rig.type("internet.proxies", "localhost");
        QVERIFY(restarts.isEmpty() && rig.game.trustedProxies().isEmpty());
        QCOMPARE(ann.move('r').x, 1);

        rig.clickAndAnswer("internet.apply-proxies", "Restart the Game");
        QCOMPARE(restarts.size(), 1);
    }

    void aRestartKeepsPortsThatWereChosenAsFree()
    {
        forgetProfile();
        HostingRig rig;
        rig.bar->host();
        const std::vector<Listener> before = rig.game.listeners();
        QVERIFY(rig.game.restart());
        for (const Listener& listener : before)
            QCOMPARE(portOf(rig.game.listeners(), listener.kind), listener.port);
    }

    void oldClientsAreOneChoiceThatIsRemembered()
    {
        forgetProfile();
        HostingRig().open("host.old-clients");
        const HostingRig rig;
        rig.bar->host();
        StockClient old(rig.port());
        old.speaksLong = false;
        old.join("ann");
        QCOMPARE(old.move('r').x, 1);
        QCOMPARE(old.state().kinds, "M");
    }

    void fillingTakesOverFromTheBarsBotsAndF5WorksInManage()
    {
        forgetProfile();
        HostingRig rig;
        rig.game.setBots(6);
        rig.open("host.rooms");
        rig.type("rooms.fill", "2");
        QCOMPARE(rig.game.bots(), 0);
        auto* manager = rig.find<QWidget>("manage.dialog");
        QVERIFY(QTest::qWaitForWindowActive(manager, patienceMs));
        QTest::keyClick(manager, Qt::Key_F5);
        KZ_EVENTUALLY(rig.text("hosting.players").startsWith("2 of 64"));
        rig.click("manage.host");
        QVERIFY(!rig.game.isRunning());
    }
};

KZ_TEST_SUITE(HostingBarTest)
#include "bar_test.moc"
