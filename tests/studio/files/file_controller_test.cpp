#include "app/studio/files/recent_files.h"
#include "tests/studio/files/file_suite.h"

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace kz;
using namespace kz::test;

namespace {

constexpr const char* victimVariable = "KZ_TEST_VICTIM_FOLDER";

} // namespace

class FileControllerTest : public FileSuite {
    Q_OBJECT

private slots:
    void savingKeepsCommentsAndUndoGivesTheBytesBack()
    {
        m_studio->trigger("file.save");
        QCOMPARE(readAll(path()), arenaText);
        m_studio->setHealth(7);
        QVERIFY(m_studio->window.isWindowModified());
        QVERIFY(QTest::qWaitForWindowActive(&m_studio->window, patienceMs));
        QTest::keyClick(&m_studio->window, Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readAll(path()), arenaWith("7") + "\r\n");
        QVERIFY(!m_studio->window.isWindowModified());
        m_studio->document.undoStack()->undo();
        m_studio->trigger("file.save");
        QCOMPARE(readAll(path()), arenaText);
    }

    void aMapOrABundledWorldIsSavedAsANewFile()
    {
        writeAll(path("pit.txt"), "The pit\n#..#\n");
        m_studio->trigger("file.open", {typing(path("pit.txt"))});
        QVERIFY(m_studio->banner->text().contains("wall is \"#\" (2); floor is \".\" (2) (and 1 more)"));
        m_studio->trigger("file.save", {typing(path("pit.txt"))});
        QCOMPARE(readAll(path("pit.txt")), "The pit\n#..#\n");
        QVERIFY(loadWorld(path("pit.txt.kzworld")).world == m_studio->document.world());

        m_studio->trigger("file.new", {startingFrom("The Keep")});
        QVERIFY(m_studio->window.windowTitle().startsWith("keep (bundled)"));
        m_studio->trigger("file.save", {typing(path("arena")), pressing("Cancel"), typing(path("castle"))});
        QCOMPARE(readAll(path()), arenaText);
        QCOMPARE(readAll(path("castle.kzworld")), readAll(":/worlds/keep.kzworld"));
        QCOMPARE(RecentFiles::paths(),
                 (QStringList{path("castle.kzworld"), path("pit.txt.kzworld"), path("pit.txt"), path()}));
    }

    void aBadFileLeavesTheDocumentAlone()
    {
        writeAll(path("bad.kzworld"), QByteArray(arenaText).replace("health", "helth"));
        m_studio->setHealth(7);
        m_studio->trigger("file.open", {typing(path("bad.kzworld")), pressing("Discard")});
        awaitBanner("bad.kzworld was not opened. Line 4: player.helth");
        QCOMPARE(m_studio->health(), 7);
        writeAll(path("bad.kzworld"), arenaWith("9"));
        m_studio->answers = {pressing("Discard")};
        click(m_studio->banner, "Try Again");
        QCOMPARE(m_studio->health(), 9);
    }

    void aFullDiskLosesNothing()
    {
#ifdef Q_OS_UNIX
        m_studio->setHealth(7);
        rlimit limit{};
        getrlimit(RLIMIT_FSIZE, &limit);
        const rlimit tiny{16, limit.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tiny);
        const bool saved = m_studio->files->save();
        setrlimit(RLIMIT_FSIZE, &limit);
        QVERIFY(std::signal(SIGXFSZ, handler) == SIG_IGN);
        QVERIFY(!saved);
        awaitBanner("was not saved");
        QCOMPARE(readAll(path()), arenaText);
        QCOMPARE(QDir(path("")).entryList(QDir::Files), QStringList{"arena.kzworld"});
        QVERIFY(!m_studio->document.isClean());
        m_studio->answers = {typing(path("elsewhere"))};
        click(m_studio->banner, "Save As…");
        QVERIFY(readAll(path("elsewhere.kzworld")).contains("health = 7 # tough"));
#else
        QSKIP("There is no way to limit a file's size here.");
#endif
    }

    void aWorldThatCouldNotBeReadBackIsNotSaved()
    {
        m_studio->setHealth(0);
        QVERIFY(!m_studio->files->save());
        awaitBanner("player.health");
        QCOMPARE(readAll(path()), arenaText);
    }

    void closingAsks()
    {
        m_studio->setHealth(7);
        m_studio->answers = {pressing("Cancel")};
        QVERIFY(!m_studio->window.close());
        QCOMPARE(autosaves().size(), 1);
        m_studio->answers = {pressing("Save")};
        QVERIFY(m_studio->window.close());
        QVERIFY(readAll(path()).contains("health = 7"));
        QVERIFY(autosaves().isEmpty());
    }

    void theGalleryHasEveryBundledWorldAndABlankAndAsksAboutUnsavedWork()
    {
        m_studio->trigger("file.new", {startingFrom("Flags")});
        QCOMPARE(m_studio->document.world().teams.size(), 2);
        m_studio->setHealth(7);
        const auto countAndCancel = [](QWidget* dialog) {
            QCOMPARE(dialog->findChild<QListWidget*>()->count(), bundledWorldNames().size() + 1);
            click(dialog, "Cancel");
        };
        m_studio->trigger("file.new", {countAndCancel});
        m_studio->trigger("file.new", {startingFrom("Blank Level"), pressing("Cancel")});
        QCOMPARE(m_studio->health(), 7);
        m_studio->trigger("file.new", {pressing("Start"), pressing("Discard")});
        const Rules& rules = m_studio->document.world().rules;
        QVERIFY(rules.wound > 0 && rules.coverBonus > 0 && rules.stepsPerSecond > 0);
        QCOMPARE(m_studio->document.world().format(), 1);
    }

    void aNewWorldIsKnownAndSavedByItsName()
    {
        m_studio->trigger("file.new", {pressing("Start")});
        m_studio->document.edit("Rename", [](World& world) { world.name = "Up/Down v1.2"; });
        QVERIFY(m_studio->window.windowTitle().startsWith("Up/Down v1.2"));
        QString suggested;
        m_studio->trigger("file.save", {[&](QWidget* dialog) {
                              suggested = dialog->findChild<QLineEdit*>("fileNameEdit")->text();
                              click(dialog, "Cancel");
                          }});
        QCOMPARE(suggested, "Up_Down v1.2.kzworld");
    }

    void anUnnamedWorldTakesItsFilesName()
    {
        const QTemporaryDir folder;
        const auto savedAs = [&](const QString& file) {
            m_studio->trigger("file.save-as", {typing(folder.filePath(file))});
            return loadWorld(folder.filePath(file)).world.value().name;
        };
        m_studio->trigger("file.new", {pressing("Start")});
        QCOMPARE(savedAs("Slime Run.kzworld"), "Slime Run");
        QVERIFY(m_studio->document.isClean());
        QCOMPARE(savedAs("copy.kzworld"), "Slime Run");
        m_studio->trigger("file.new", {pressing("Start")});
        QCOMPARE(savedAs(QString(maxNameLength + 1, 'x') + ".kzworld"), "Untitled");
    }

    void aCancelledSaveKeepsTheWindowAndDiscardingLeavesNoAutosave()
    {
        m_studio->trigger("file.new", {pressing("Start")});
        m_studio->setHealth(7);
        m_studio->answers = {pressing("Save"), pressing("Cancel")};
        QVERIFY(!m_studio->window.close());
        m_studio->answers = {pressing("Discard")};
        QVERIFY(m_studio->window.close());
        m_studio.reset();
        QVERIFY(QDir(path("autosave")).isEmpty());
    }

    void workSurvivesAKill()
    {
        // This test runs itself in a second process, which edits until it is killed.
        if (const QDir folder(qEnvironmentVariable(victimVariable));
            qEnvironmentVariableIsSet(victimVariable)) {
            Studio victim(folder.filePath("autosave"));
            victim.files->open(folder.filePath("arena.kzworld"));
            victim.setHealth(7);
            QTest::qWait(2 * patienceMs);
            QFAIL("Nobody killed this process");
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, m_folder->path());
        environment.insert("TMPDIR", m_folder->path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(), {"file_controller_test", "workSurvivesAKill"});
        QTRY_COMPARE_WITH_TIMEOUT(autosaves().size(), 1, patienceMs);
        QVERIFY(!m_studio->files->offerRecovery());
        process.kill();
        QVERIFY(process.waitForFinished());
        QCOMPARE(readAll(path()), arenaText);

        m_studio->trigger("file.new", {pressing("Start")});
        QVERIFY(m_studio->files->offerRecovery());
        awaitBanner("unsaved changes to arena.kzworld");
        click(m_studio->banner, "Recover");
        QCOMPARE(m_studio->health(), 7);
        QVERIFY(!m_studio->files->offerRecovery());
        QCOMPARE(autosaves().size(), 1);
        m_studio->trigger("file.save");
        QCOMPARE(readAll(path()), arenaWith("7") + "\r\n");
        QVERIFY(autosaves().isEmpty());
    }

    void unsavedWorkThatHadNoFileIsOfferedByItsWorldsName()
    {
        QVERIFY(QDir().mkpath(path("autosave")));
        writeAll(path("autosave/left.kzworld"), readAll(":/worlds/keep.kzworld"));
        QVERIFY(m_studio->files->offerRecovery());
        awaitBanner("unsaved changes to The Keep.");
        click(m_studio->banner, "Recover");
        QVERIFY(m_studio->window.windowTitle().startsWith("The Keep") && m_studio->window.isWindowModified());
    }

    void droppedAndRecentFilesOpen()
    {
        writeAll(path("a&b.kzworld"), arenaWith("9"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path("a&b.kzworld"))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&m_studio->window, &enter);
        QVERIFY(enter.isAccepted());
        QApplication::sendEvent(&m_studio->window, &drop);
        QTRY_COMPARE_WITH_TIMEOUT(m_studio->health(), 9, patienceMs);

        auto* recent = m_studio->window.findChild<RecentFiles*>();
        recent->popup({});
        QVERIFY(recent->actions().at(0)->text().contains("a&&b.kzworld"));
        QTest::keyClick(recent, Qt::Key_2);
        QCOMPARE(m_studio->health(), 0x50);
    }

    void aFileFromFinderOpens()
    {
        writeAll(path("finder.kzworld"), arenaWith("9"));
        QFileOpenEvent event(path("finder.kzworld"));
        QApplication::sendEvent(QApplication::instance(), &event);
        QTRY_COMPARE_WITH_TIMEOUT(m_studio->health(), 9, patienceMs);
    }
};

KZ_TEST_SUITE(FileControllerTest)
#include "file_controller_test.moc"
