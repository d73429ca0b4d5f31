#include "app/studio/widgets/actions.h"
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
};

KZ_TEST_SUITE(HostingBarTest)
#include "bar_test.moc"
