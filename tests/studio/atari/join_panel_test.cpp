#include "app/studio/atari/export_dialog.h"
#include "app/studio/atari/join_panel.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/qr_code.h"
#include "atari-client/program/client_file.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QtWidgets>

using namespace kz;

namespace {

std::vector<Listener> listenersAt(const QHostAddress& address, quint16 tnfsPort = defaultTnfsPort)
{
    return {{"game", address, 7000}, {"http", address, 7080}, {"tnfs", address, tnfsPort}};
}

QString guideOf(const JoinPanel& panel)
{
    return QTextDocumentFragment::fromHtml(panel.findChild<QLabel*>("join.guide")->text()).toPlainText();
}

bool showsCodeOf(const JoinPanel& panel, const QString& page)
{
    const auto* label = panel.findChild<QLabel*>("join.code");
    const QImage shown = label->pixmap().toImage().convertToFormat(QImage::Format_RGB32);
    const QImage code = qrCode(page);
    return label->isVisible() && shown.width() >= 3 * code.width() && shown.width() % code.width() == 0 &&
           shown == code.scaled(shown.size());
}

} // namespace

class JoinPanelTest : public QObject {
    Q_OBJECT

private slots:
    void theStepsHaveTheChosenAddress()
    {
        JoinPanel panel;
        panel.setHost(listenersAt(QHostAddress::Any), {"192.0.2.7", "198.51.100.9"});
        panel.show();
        QCOMPARE(panel.findChild<Banner*>()->text(), "");
        QVERIFY(guideOf(panel).contains("type 192.0.2.7 and"));
        QVERIFY(guideOf(panel).contains("no walls"));
        QTest::keyClick(panel.findChild<QComboBox*>("join.address"), Qt::Key_Down);
        QVERIFY(guideOf(panel).contains("http://198.51.100.9:7080/"));
        QCOMPARE(panel.publicAddress().text(), "198.51.100.9:7000");
        QVERIFY(panel.height() < 700);
    }

    void thePublicAddressComesFirstAndEachRoomHasItsOwn()
    {
        JoinPanel panel;
        panel.show();
        panel.setHost(listenersAt(QHostAddress::LocalHost), {"192.0.2.7"});
        QVERIFY(!panel.findChild<QLabel*>("join.code")->isVisible());
        panel.setHost(listenersAt(QHostAddress::Any), {"192.0.2.7"});
        QVERIFY(showsCodeOf(panel, "http://192.0.2.7:7080/"));

        panel.setHost(listenersAt(QHostAddress::Any), {"192.0.2.7"},
                      {"club.example", 7001, 7081, defaultTnfsPort}, {"main", "Flags"});
        for (const char* words : {"type club.example and", "killzone.xex", "club.example:7001/main",
                                  "http://club.example:7081/Flags"})
            QVERIFY2(guideOf(panel).contains(words), words);
        QVERIFY(showsCodeOf(panel, "http://club.example:7081/"));

        QTest::keyClick(panel.findChild<QComboBox*>("join.room"), Qt::Key_End);
        QVERIFY(guideOf(panel).contains("flags.xex"));
        QCOMPARE(panel.publicAddress().text(), "club.example:7001/Flags");
        QTest::keyClick(panel.findChild<QComboBox*>("join.address"), Qt::Key_Down);
        QVERIFY(!guideOf(panel).contains("club.example"));
        QVERIFY(showsCodeOf(panel, "http://192.0.2.7:7080/Flags"));
    }

    void itSaysWhatStandsInTheWay()
    {
        JoinPanel panel;
        const auto* banner = panel.findChild<Banner*>();
        const QSignalSpy hostingWanted(&panel, &JoinPanel::hostingWanted);
        const QSignalSpy networkWanted(&panel, &JoinPanel::networkWanted);
        panel.setHost({}, {"192.0.2.7"});
        banner->findChild<QPushButton*>()->click();
        QCOMPARE(hostingWanted.size(), 1);

        panel.setHost(listenersAt(QHostAddress::LocalHost), {"192.0.2.7"});
        QVERIFY(banner->text().startsWith("Only this computer"));
        QVERIFY(!guideOf(panel).contains("192.0.2.7"));
        banner->findChild<QPushButton*>()->click();
        QCOMPARE(networkWanted.size(), 1);

        panel.setHost(listenersAt(QHostAddress::Any, 20000), {});
        QVERIFY(banner->text().contains("no network"));
        QVERIFY(guideOf(panel).contains("Export the client instead"));
    }

    void exportWritesTheClientOnceTheAddressSuits()
    {
        const QTemporaryDir folder;
        ExportClientDialog dialog({"::1", 7000});
        dialog.show();
        auto* address = dialog.findChild<QLineEdit*>("export.address");
        QTest::keyClick(address, Qt::Key_Return);
        QVERIFY(dialog.isVisible() && !dialog.findChild<Banner*>()->text().isEmpty());

        address->setText(" den.example:7000 ");
        QTest::keyClicks(dialog.findChild<QLineEdit*>("export.name"), "Ada");
        QTimer answer;
        answer.start(10);
        connect(&answer, &QTimer::timeout, &dialog, [&] {
            auto* chooser = dialog.findChild<QFileDialog*>();
            if (chooser == nullptr || !chooser->isVisible())
                return;
            chooser->findChild<QLineEdit*>("fileNameEdit")->setText(folder.filePath("game"));
            static_cast<QDialog*>(chooser)->accept();
            if (chooser->isVisible())
                chooser->reject();
        });
        QTest::keyClick(address, Qt::Key_Return);
        QVERIFY(!dialog.isVisible());
        QVERIFY(atari::settingsOf(test::readAll(folder.filePath("game.xex"))) ==
                (atari::ClientSettings{"den.example", 7000, "Ada"}));
    }
};

KZ_TEST_SUITE(JoinPanelTest)
#include "join_panel_test.moc"
