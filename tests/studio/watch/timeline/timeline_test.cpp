#include "app/studio/document/world_document.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/watch/connect_dialog.h"
#include "app/studio/watch/panels/log_panel.h"
#include "app/studio/watch/timeline/live_recorder.h"
#include "app/studio/watch/timeline/timeline.h"
#include "app/studio/watch/timeline/timeline_track.h"
#include "app/studio/watch/watch_workspace.h"
#include "app/studio/widgets/banner.h"
#include "engine/host/outreach/beacon.h"
#include "engine/record/verify.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/bot_game.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

using namespace kz;
using namespace kz::test;

namespace {

/// Watch as a window, with its timeline.
struct Rig {
    Rig()
    {
        watch.resize(1366, 700);
        watch.show();
        watch.activateWindow();
        if (!QTest::qWaitForWindowActive(&watch, patienceMs))
            qFatal("the window was never activated");
        watch.centralWidget()->setFocus();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }
    Tick tick() const { return model.view().tick; }

    /// Presses Ctrl and the key, and answers the dialog.
    void pressAndSave(Qt::Key key, const QString& path, Qt::KeyboardModifiers modifiers = {})
    {
        QTimer::singleShot(0, [path] {
            auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(path);
            QMetaObject::invokeMethod(dialog, "accept");
        });
        press(key, Qt::ControlModifier | modifiers);
        watch.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&watch, patienceMs));
    }

    std::vector<LogEntry> log() const
    {
        std::vector<LogEntry> entries(model.log().rowCount());
        for (int row = 0; row < std::ssize(entries); ++row)
            entries[row] = model.log().entry(row);
        return entries;
    }

    /// The bytes of each client in each of the last frames.
    std::vector<int64_t> plotted() const
    {
        std::vector<int64_t> bytes;
        const auto& frames = model.traffic().frames();
        for (auto frame = frames.end() - std::min<ptrdiff_t>(std::ssize(frames), 600); frame != frames.end();
             ++frame) {
            for (const auto& sample : frame->samples)
                bytes.insert(bytes.end(), {frame->tick, sample.bytes[0], sample.bytes[1]});
        }
        return bytes;
    }

    WorldDocument document{bundledWorld("classic")};
    HostedGame hosted{document};
    WatchWorkspace watch{hosted};
    Timeline& timeline = watch.timeline();
    GameModel& model = watch.model();
};

const QString& fixture()
{
    static const QString path = fixturePath("recordings/format-1.kzrec");
    return path;
}

std::unique_ptr<record::Recording> reopen(const QString& path)
{
    QString error;
    auto recording = record::Recording::open(path, error);
    if (!recording)
        qFatal("%s", qPrintable(error));
    return recording;
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

private slots:
    void init() { QSettings().clear(); }

    void mapLogAndPlotsAreTheSameWhetherPlayedOrSought()
    {
        Rig rig;
        QVERIFY(rig.watch.openRecording(fixture()));
        for (int frame = 0; frame < 1300; ++frame)
            rig.timeline.step(1);
        const GameView played = rig.model.view();
        const auto log = rig.log();
        const auto plotted = rig.plotted();
        QVERIFY(log.size() > 40 && plotted.size() > 3000);
        for (const record::Position from : {0, 1700, 1301}) {
            rig.timeline.seek(from);
            rig.timeline.seek(1300);
            QVERIFY(sameMoment(rig.model.view(), played));
            QVERIFY(rig.log() == log);
            QVERIFY(rig.plotted() == plotted);
        }
    }

    void theKeysWorkARecording()
    {
        Rig rig;
        rig.watch.openRecording(fixture());
        KZ_EVENTUALLY(rig.tick() > 3);
        rig.press(Qt::Key_Space);
        rig.press(Qt::Key_Home);
        QVERIFY(!rig.timeline.isPlaying() && rig.tick() == 1);
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_Left);
        rig.press(Qt::Key_Period);
        rig.press(Qt::Key_Period);
        rig.press(Qt::Key_Comma);
        QCOMPARE(rig.watch.findChild<QLabel*>("timeline.readout")->text(), "0:05 / 1:39  tick 102");
        rig.press(Qt::Key_Right, Qt::ControlModifier);
        QVERIFY(rig.tick() > 102 &&
                std::ranges::count(rig.model.view().events, EventType::Fight, &Event::type) > 0);
        rig.press(Qt::Key_End);
        QCOMPARE(rig.tick(), Tick{1700});

        for (int press = 0; press < 12; ++press)
            rig.press(Qt::Key_Down);
        QCOMPARE(rig.timeline.speed(), 0.1);
        for (int press = 0; press < 12; ++press)
            rig.press(Qt::Key_Up);
        QCOMPARE(rig.timeline.speed(), 64.0);
        rig.press(Qt::Key_Space);
        QCOMPARE(rig.tick(), Tick{1});
        KZ_EVENTUALLY(!rig.timeline.isPlaying());
        QCOMPARE(rig.tick(), Tick{1700});
    }

    void theTrackAndTheLogSeek()
    {
        Rig rig;
        rig.watch.openRecording(fixture());
        rig.timeline.setPlaying(false);
        auto* track = rig.watch.findChild<TimelineTrack*>();
        QTest::mouseClick(track, Qt::LeftButton, {}, QPoint(qRound(track->xOf(1000)), 10));
        QVERIFY(std::abs(rig.timeline.position() - 1000) < 6 && !rig.timeline.isPlaying());
        const LogEntry entry = rig.log().at(20);
        emit rig.watch.findChild<LogPanel*>()->entryChosen(entry);
        QCOMPARE(rig.tick(), entry.tick);
        QCOMPARE(rig.log().back().tick, entry.tick);

        auto* table = rig.watch.findChild<QTableView*>("watch.log");
        const QModelIndex clicked = table->model()->index(table->model()->rowCount() - 2, 0);
        const Tick wanted = clicked.data().toLongLong();
        table->scrollTo(clicked);
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(clicked).center());
        QCOMPARE(rig.tick(), wanted);
        QCOMPARE(table->selectionModel()->selectedRows().value(0).data().toLongLong(), wanted);
    }

    void aLiveGameRewindsWhileItGoesOn()
    {
        Rig rig;
        QVERIFY(rig.hosted.start({}));
        KZ_EVENTUALLY(rig.timeline.footage()->last() > 10);
        rig.press(Qt::Key_Space);
        const GameView paused = rig.model.view();
        KZ_EVENTUALLY(rig.watch.live().view().tick > paused.tick + 10);
        QVERIFY(sameMoment(rig.model.view(), paused));
        rig.press(Qt::Key_Comma);
        QCOMPARE(rig.tick(), paused.tick - 1);
        rig.press(Qt::Key_Period);
        QVERIFY(sameMoment(rig.model.view(), paused));

        rig.timeline.setSpeed(8);
        rig.press(Qt::Key_Space);
        KZ_EVENTUALLY(rig.timeline.isLive());
        QCOMPARE(rig.timeline.speed(), 1.0);
        rig.press(Qt::Key_Home);
        QVERIFY(rig.tick() < paused.tick && rig.timeline.badge() == "REWOUND");
        rig.press(Qt::Key_End);
        QVERIFY(sameMoment(rig.model.view(), rig.watch.live().view()));

        rig.watch.openRecording(fixture());
        rig.watch.findChild<QAction*>("timeline.live")->trigger();
        QVERIFY(!rig.timeline.recording() && sameMoment(rig.model.view(), rig.watch.live().view()));
    }

    void lookingAtAnotherGameKeepsTheHostedOnesHistory()
    {
        Rig rig;
        QVERIFY(rig.hosted.start({}));
        KZ_EVENTUALLY(rig.timeline.position() > 10 && !rig.log().empty());
        const Tick earliest = rig.timeline.footage()->chapters().front().firstTick;
        const Tick firstLogged = rig.log().front().tick;
        HostThread other;
        QVERIFY(!other.start(rig.document.sharedWorld(), {}));
        rig.watch.watch({"127.0.0.1", other.listeners().front().port});
        KZ_EVENTUALLY(rig.model.hasGame());
        rig.watch.live().watchHosted();
        KZ_EVENTUALLY(rig.model.hasGame());
        QCOMPARE(rig.log().at(0).tick, firstLogged);
        rig.press(Qt::Key_Home);
        QCOMPARE(rig.tick(), earliest);
    }

    void aPlayerKeepsTheArrowsAndSpace()
    {
        Rig rig;
        QVERIFY(rig.hosted.start({}));
        KZ_EVENTUALLY(rig.timeline.footage()->last() > 3);
        rig.press(Qt::Key_Home);
        rig.press(Qt::Key_P);
        QVERIFY(rig.watch.player().isPlaying() && rig.timeline.isLive());
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Down, Qt::Key_Space}) {
            rig.press(key);
            QVERIFY(rig.timeline.isLive());
        }
    }

    void theKeysDoNotSteerAPlayerWhoIsNotShown()
    {
        Rig rig;
        QVERIFY(rig.hosted.start({}));
        KZ_EVENTUALLY(rig.timeline.footage()->last() > 3);
        rig.press(Qt::Key_P);
        const LocalPlayer& player = rig.watch.player();
        KZ_EVENTUALLY(player.entity() && player.prediction());
        rig.press(Qt::Key_Home);
        QVERIFY(player.advice().startsWith("This is the past"));
        QVERIFY(!player.entity());
        QVERIFY(rig.watch.camera().caption().endsWith("who was not in the game then"));
        const auto place = player.prediction();
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_S, Qt::Key_A}) {
            rig.press(key);
            QCOMPARE(player.prediction(), place);
        }
        rig.press(Qt::Key_End);
        QVERIFY(player.isSteering());
    }

    void theHostsRecordingVerifiesWithItsLiveEdits()
    {
        Rig rig;
        QVERIFY(rig.hosted.start({}));
        KZ_EVENTUALLY(rig.tick() > 2);
        const QString path = m_folder.filePath("hosted.kzrec");
        rig.pressAndSave(Qt::Key_R, path);
        KZ_EVENTUALLY(QFileInfo(path).size() > 0);
        World edited = bundledWorld("classic");
        edited.rules.wound = 9;
        rig.hosted.host().setWorld(shared(edited));
        KZ_EVENTUALLY(rig.model.view().world->rules.wound == 9);
        rig.press(Qt::Key_R, Qt::ControlModifier);
        const auto recording = reopen(path);
        const record::Verdict verdict = record::verify(*recording);
        QVERIFY(recording->wasClosed() && verdict.failure.isEmpty() && verdict.edits == 1);

        rig.watch.recorder().start(path);
        KZ_EVENTUALLY(QFileInfo(path).size() > 0);
        rig.hosted.stop();
        QVERIFY(!rig.watch.recorder().isRecording() && reopen(path)->wasClosed());
    }

    void aFullDiskEndsTheRecordingButNotTheGame()
    {
        if (!QFileInfo::exists("/dev/full"))
            QSKIP("This system has no /dev/full");
        Rig rig;
        QVERIFY(rig.hosted.start({}));
        rig.watch.recorder().start("/dev/full");
        KZ_EVENTUALLY(rig.watch.banner()->text().contains("has stopped"));
        const Tick then = rig.tick();
        KZ_EVENTUALLY(rig.tick() > then + 2);
        QVERIFY(!rig.watch.recorder().isRecording());
    }

    void aSpectatorRecordsAndTheAddressIsRemembered()
    {
        SteppedHost host(bundledWorld("classic"));
        Rig rig;
        rig.watch.watch(host.address());
        QVERIFY(host.runUntil([&] { return rig.model.hasGame(); }));
        QCOMPARE(rig.watch.findChild<QComboBox*>("watch.address")->itemText(0), host.address().text());
        const QString path = m_folder.filePath("seen.kzrec");
        rig.watch.recorder().start(path);
        QVERIFY(host.runUntil([&, end = rig.tick() + 20] { return rig.tick() >= end; }));
        rig.watch.recorder().stop();
        const auto recording = reopen(path);
        record::Playhead head(*recording);
        QVERIFY(head.seek(recording->last()) && sameMoment(head.view(), rig.model.view()));
    }

    void aMarkedClipIsSaved()
    {
        Rig rig;
        rig.watch.openRecording(fixture());
        rig.timeline.step(100 - static_cast<int>(rig.timeline.position()));
        rig.press(Qt::Key_I);
        rig.press(Qt::Key_Right);
        rig.press(Qt::Key_O);
        rig.pressAndSave(Qt::Key_K, m_folder.filePath("clip"));
        const auto clip = reopen(m_folder.filePath("clip.kzrec"));
        QCOMPARE(clip->chapters().front().firstTick, Tick{101});
        QCOMPARE(clip->chapters().back().lastTick, Tick{201});
    }

    void aMarkedClipIsExportedAsAGifOfItsLength()
    {
        Rig rig;
        rig.watch.openRecording(fixture());
        rig.timeline.step(100 - static_cast<int>(rig.timeline.position()));
        rig.press(Qt::Key_I);
        rig.timeline.step(40);
        rig.press(Qt::Key_O);
        rig.pressAndSave(Qt::Key_K, m_folder.filePath("clip"), Qt::ShiftModifier);
        QImageReader gif(m_folder.filePath("clip.gif"));
        int ms = 0;
        while (!gif.read().isNull())
            ms += gif.nextImageDelay();
        QVERIFY(gif.imageCount() > 2);
        QCOMPARE(ms, 2000 + 1000); // The last picture is held for a second.
    }

    void badFilesAreExplained()
    {
        Rig rig;
        QVERIFY(!rig.watch.openRecording(sourcePath("LICENSE")));
        const QString path = m_folder.filePath("bad.kzrec");
        writeAll(path, "<b>no</b> recording");
        QVERIFY(rig.watch.openRecording(path) &&
                rig.watch.banner()->text().contains("not a KillZone recording"));
        writeAll(path, readAll(fixture()).replace(5000, 4, "hurt"));
        QVERIFY(rig.watch.openRecording(path) && rig.watch.banner()->text().contains("damaged at byte"));
        rig.press(Qt::Key_End);
        QCOMPARE(rig.tick(), Tick{1700});
    }

    void theDialogFindsAHostAndWarnsOfClassicPolls()
    {
        SteppedHost host(bundledWorld("classic"));
        const auto* beacon = new Beacon(host, QHostAddress::LocalHost, 0);
        ConnectDialog dialog(nullptr, {{QHostAddress::LocalHost}, beacon->port()});
        dialog.show();
        QVERIFY(!dialog.choice());
        QTest::mouseClick(dialog.findChild<QPushButton*>("connect.search"), Qt::LeftButton);
        auto* games = dialog.findChild<QTreeWidget*>();
        KZ_EVENTUALLY(games->topLevelItemCount() == 1);
        QCOMPARE(games->topLevelItem(0)->text(1), "Classic, 0 of 64 players");
        QTest::mouseClick(games->viewport(), Qt::LeftButton, {},
                          games->visualItemRect(games->topLevelItem(0)).center());
        dialog.findChild<QCheckBox*>()->click();
        QVERIFY(dialog.findChild<QLabel*>("connect.hint")->text().contains("each poll advances"));
        const ConnectDialog::Choice choice = dialog.choice().value();
        QVERIFY(choice.address == host.address() && choice.classic);
        dialog.close();

        Rig rig;
        QVERIFY(choice.classic);
        rig.watch.watchClassic(choice.address);
        QVERIFY(host.runUntil([&] { return rig.timeline.footage()->last() >= 1; }));
        QCOMPARE(rig.model.view().bodies.size(), size_t{3});
        QVERIFY(rig.watch.banner()->text().contains("each poll advances") && !rig.timeline.address());
        QVERIFY(ConnectDialog(nullptr, {}).choice().value().classic);
    }
};

KZ_TEST_SUITE(TimelineTest)
#include "timeline_test.moc"
