#include "app/studio/document/world_document.h"
#include "app/studio/shell/main_window.h"
#include "app/studio/watch/watch_workspace.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

using namespace kz;

class OpenRecordingTest : public QObject {
    Q_OBJECT

    const QString m_path = test::fixturePath("recordings/format-1.kzrec");

    static bool playsIt(const MainWindow& window)
    {
        auto* watch = qobject_cast<WatchWorkspace*>(window.currentWorkspace());
        return watch != nullptr && watch->model().hasGame() && watch->model().view().world->name == "Classic";
    }

private slots:
    void fromTheCommandLine()
    {
        MainWindow window;
        window.show();
        window.start({.file = m_path});
        QVERIFY(playsIt(window));
        QVERIFY(window.windowTitle().startsWith("format-1.kzrec"));
    }

    void aDropLeavesUnsavedWorkAlone()
    {
        MainWindow window;
        window.show();
        window.document().edit("Rename", [](World& world) { world.name = "Mine"; });
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(m_path)});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QApplication::sendEvent(&window, &enter);
        QApplication::sendEvent(&window, &drop);
        QTRY_VERIFY_WITH_TIMEOUT(playsIt(window), kz::test::patienceMs);
        QCOMPARE(window.document().world().name, "Mine");
    }
};

KZ_TEST_SUITE(OpenRecordingTest)
#include "open_recording_test.moc"
