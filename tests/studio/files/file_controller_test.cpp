#include "app/studio/document/world_document.h"
#include "app/studio/files/file_controller.h"
#include "app/studio/files/recent_files.h"
#include "app/studio/map/map_view.h"
#include "engine/world/formats/world_file.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/support/worlds.h"

#include <QSignalSpy>
#include <QtWidgets>

#include <deque>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace kz;
using test::readAll;
using test::writeAll;

namespace {

constexpr const char* victimVariable = "KZ_TEST_VICTIM_FOLDER";
const QByteArray arena =
    "# Mine\r\nformat = 1\r\n[player]\r\nhealth = 0x50 # tough\r\n[[level]]\r\nmap = '....'";

using Answer = std::function<void(QWidget*)>;

void click(QWidget* within, const QString& label)
{
    for (QPushButton* button : within->findChildren<QPushButton*>()) {
        if (button->text().remove('&') == label)
            return QTest::mouseClick(button, Qt::LeftButton);
    }
    QFAIL(qPrintable("There is no button " + label));
}

template <typename Widget>
Widget* named(QWidget* within, const QString& name)
{
    const QList<Widget*> all = within->findChildren<Widget*>();
    return all.value(std::ranges::find(all, name, &QWidget::accessibleName) - all.begin());
}

/// Clicks a cell of the legend dialog's map, and types a meaning for its mark.
void assign(QWidget* dialog, Cell cell, const QString& meaning)
{
    auto* view = dialog->findChild<MapView*>();
    QTest::mouseClick(view, Qt::LeftButton, {}, view->rectOf(cell).center().toPoint());
    auto* box = named<QComboBox>(dialog, "Meaning");
    QTest::keyClick(box, Qt::Key_Home);
    for (int row = 0; row < box->findText(meaning); ++row)
        QTest::keyClick(box, Qt::Key_Down);
}

Answer pressing(const QString& label)
{
    return [label](QWidget* dialog) { click(dialog, label); };
}

Answer startingFrom(const QString& title)
{
    return [title](QWidget* dialog) {
        auto* cards = dialog->findChild<QListWidget*>();
        const QRect card = cards->visualItemRect(cards->findItems(title, Qt::MatchExactly).value(0));
        QTest::mouseClick(cards->viewport(), Qt::LeftButton, {}, card.center());
        click(dialog, "Start");
    };
}

Answer typing(const QString& path)
{
    return [path](QWidget* dialog) {
        auto* field = dialog->findChild<QLineEdit*>("fileNameEdit");
        QVERIFY(field);
        // A file that is selected in the list would count for more than the text.
        dialog->findChild<QListView*>("listView")->clearSelection();
        field->setText(path);
        QTest::keyClick(field, Qt::Key_Return);
    };
}

/// A window with nothing but its files, and a user who answers its dialogs in turn.
struct Studio {
    explicit Studio(const QString& autosaves)
        : banner(new Banner(&window))
        , files(new FileController(document, &window, banner, autosaves))
    {
        files->fillMenu(window.menuBar()->addMenu("&File"));
        window.setCentralWidget(banner);
        banner->dismiss();
        window.show();
        QObject::connect(&user, &QTimer::timeout, [this] { answerDialog(); });
        user.start(5);
    }

    void answerDialog()
    {
        QWidget* dialog = QApplication::activeModalWidget();
        if (dialog == nullptr)
            return;
        if (answers.empty()) {
            dialog->close();
            QFAIL(qPrintable("Nobody expected the dialog " + dialog->windowTitle()));
        }
        const Answer answer = answers.front();
        answers.pop_front();
        answer(dialog);
    }

    void trigger(const char* id, std::deque<Answer> replies = {})
    {
        answers = std::move(replies);
        window.findChild<QAction*>(id)->trigger();
        QVERIFY(answers.empty());
    }

    void setHealth(int health)
    {
        document.edit("Change health", [health](World& world) { world.player.health = health; });
    }

    int health() const { return document.world().player.health; }

    WorldDocument document{test::bundledWorld("classic")};
    QMainWindow window;
    Banner* banner;
    FileController* files;
    std::deque<Answer> answers;
    QTimer user;
};

} // namespace

class FileControllerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<Studio> m_studio;

    QString path(const QString& name = "arena.kzworld") const { return m_folder->filePath(name); }
    QStringList autosaves() const { return QDir(path("autosave")).entryList({"*.kzworld"}); }
    static QByteArray arenaWith(const QByteArray& health)
    {
        return QByteArray(arena).replace("0x50", health);
    }
    void changeOutside(const QByteArray& bytes) const { QVERIFY(!saveAtomically(path(), bytes)); }

    void awaitBanner(const QString& words) const
    {
        QTRY_VERIFY2_WITH_TIMEOUT(m_studio->banner->text().contains(words),
                                  qPrintable(m_studio->banner->text()), kz::test::patienceMs);
    }

private slots:
    void init()
    {
        QSettings().clear();
        m_folder = std::make_unique<QTemporaryDir>();
        m_studio = std::make_unique<Studio>(path("autosave"));
        writeAll(path(), arena);
        QVERIFY(m_studio->files->open(path()));
    }

    void cleanup() { m_studio.reset(); }

    void savingKeepsCommentsAndUndoGivesTheBytesBack()
    {
        m_studio->trigger("file.save");
        QCOMPARE(readAll(path()), arena);
        m_studio->setHealth(7);
        QVERIFY(m_studio->window.isWindowModified());
        QVERIFY(QTest::qWaitForWindowActive(&m_studio->window, kz::test::patienceMs));
        QTest::keyClick(&m_studio->window, Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(readAll(path()), arenaWith("7") + "\r\n");
        QVERIFY(!m_studio->window.isWindowModified());
        m_studio->document.undoStack()->undo();
        m_studio->trigger("file.save");
        QCOMPARE(readAll(path()), arena);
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
        QCOMPARE(readAll(path()), arena);
        QCOMPARE(readAll(path("castle.kzworld")), readAll(":/worlds/keep.kzworld"));
        QCOMPARE(RecentFiles::paths(),
                 (QStringList{path("castle.kzworld"), path("pit.txt.kzworld"), path("pit.txt"), path()}));
    }

    void aBadFileLeavesTheDocumentAlone()
    {
        writeAll(path("bad.kzworld"), QByteArray(arena).replace("health", "helth"));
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
        QCOMPARE(readAll(path()), arena);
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
        QCOMPARE(readAll(path()), arena);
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

    void anOutsideChangeIsReloadedUndoably()
    {
        const QSignalSpy resets(&m_studio->document, &WorldDocument::wasReset);
        changeOutside(arenaWith("11"));
        QTRY_COMPARE_WITH_TIMEOUT(m_studio->health(), 11, kz::test::patienceMs);
        writeAll(path(), arenaWith("oops"));
        awaitBanner("was not reloaded. Line 4");
        writeAll(path(), arenaWith("12"));
        QTRY_COMPARE_WITH_TIMEOUT(m_studio->health(), 12, kz::test::patienceMs);
        QVERIFY(m_studio->document.isClean() && resets.isEmpty() && m_studio->banner->text().isEmpty());
        m_studio->document.undoStack()->undo();
        QCOMPARE(m_studio->health(), 11);
    }

    void aRepairedFileTakesItsWarningAway()
    {
        const QByteArray sound = readAll(path());
        m_studio->setHealth(7);
        writeAll(path(), arenaWith("oops"));
        awaitBanner("was not reloaded");
        writeAll(path(), sound);
        KZ_EVENTUALLY(m_studio->banner->text().isEmpty());
        QCOMPARE(m_studio->health(), 7);
    }

    void anOutsideChangeToUnsavedWorkAsks()
    {
        m_studio->setHealth(7);
        changeOutside(arenaWith("11"));
        awaitBanner("you have unsaved changes");
        QCOMPARE(m_studio->health(), 7);
        click(m_studio->banner, "Reload");
        QCOMPARE(m_studio->health(), 11);
        m_studio->document.undoStack()->undo();

        changeOutside("# Theirs\r\n" + arenaWith("12"));
        awaitBanner("you have unsaved changes");
        click(m_studio->banner, "Keep Mine");
        m_studio->trigger("file.save");
        QCOMPARE(readAll(path()), "# Theirs\r\n" + arenaWith("7") + "\r\n");
    }

    void savingOverAnUnseenChangeAsks()
    {
        m_studio->setHealth(7);
        changeOutside(arenaWith("11"));
        m_studio->trigger("file.save", {pressing("Cancel")});
        QCOMPARE(readAll(path()), arenaWith("11"));
        m_studio->trigger("file.save", {pressing("Replace")});
        QVERIFY(readAll(path()).contains("health = 7"));
    }

    void aDeletedFileCanBeSavedAgain()
    {
        QVERIFY(QFile::remove(path()));
        awaitBanner("deleted or moved");
        QVERIFY(!m_studio->document.isClean());
        click(m_studio->banner, "Save");
        QCOMPARE(readAll(path()), arena);
    }

    void workSurvivesAKill()
    {
        // This test runs itself in a second process, which edits until it is killed.
        if (const QDir folder(qEnvironmentVariable(victimVariable));
            qEnvironmentVariableIsSet(victimVariable)) {
            Studio victim(folder.filePath("autosave"));
            victim.files->open(folder.filePath("arena.kzworld"));
            victim.setHealth(7);
            QTest::qWait(2 * kz::test::patienceMs);
            QFAIL("Nobody killed this process");
        }
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(victimVariable, m_folder->path());
        environment.insert("TMPDIR", m_folder->path());
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(QCoreApplication::applicationFilePath(), {"file_controller_test", "workSurvivesAKill"});
        QTRY_COMPARE_WITH_TIMEOUT(autosaves().size(), 1, kz::test::patienceMs);
        QVERIFY(!m_studio->files->offerRecovery());
        process.kill();
        QVERIFY(process.waitForFinished());
        QCOMPARE(readAll(path()), arena);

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
        QTRY_COMPARE_WITH_TIMEOUT(m_studio->health(), 9, kz::test::patienceMs);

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
        QTRY_COMPARE_WITH_TIMEOUT(m_studio->health(), 9, kz::test::patienceMs);
    }

    void anUnclearTiledMapAsksWithAPreview()
    {
        writeAll(path("two.tmx"),
                 "<map width='3' height='1'><layer name='A'><data encoding='csv'>1,0,0</data></layer>"
                 "<layer name='B'><data encoding='csv'>0,1,1</data></layer></map>");
        const auto chooseSecond = [](QWidget* dialog) {
            const auto* view = dialog->findChild<MapView*>();
            const int first = view->terrain().count(Terrain::Wall);
            QTest::keyClick(named<QComboBox>(dialog, "Layer"), Qt::Key_Down);
            const int second = view->terrain().count(Terrain::Wall);
            click(dialog, "Open");
            QCOMPARE(std::pair(first, second), std::pair(1, 2));
        };
        m_studio->trigger("file.open", {typing(path("two.tmx")), chooseSecond});
        QCOMPARE(m_studio->document.world().levels.at(0).terrain.count(Terrain::Wall), 2);
    }

    void anUnclearMapAsksForItsLegendWhichLastsAndCanBeChanged()
    {
        writeAll(path("odd.txt"), "abab\nbbaP\naabb\n");
        const auto explain = [](QWidget* dialog) {
            const QTreeWidgetItem* first = named<QTreeWidget>(dialog, "Marks")->topLevelItem(0);
            const QStringList shown{first->text(0), first->text(1), first->text(2)};
            assign(dialog, {0, 0}, "Wall");
            assign(dialog, {3, 1}, "Player start");
            const int walls = dialog->findChild<MapView*>()->terrain().count(Terrain::Wall);
            click(dialog, "Open");
            QCOMPARE(shown, QStringList({"b", "6", "Floor"}));
            QCOMPARE(walls, 5);
        };
        m_studio->trigger("file.open", {typing(path("odd.txt")), explain});
        const auto level = [this] { return m_studio->document.world().levels.at(0); };
        QCOMPARE(level().spawns, (std::vector<Spawn>{{"player", Area{3, 1, 1, 1}}}));

        writeAll(path("odd.txt"), "aaaa\nbbaP\naabb\n");
        KZ_EVENTUALLY(level().terrain.count(Terrain::Wall) == 7);
        m_studio->trigger("file.legend", {[](QWidget* dialog) {
                              assign(dialog, {0, 1}, "Lava");
                              click(dialog, "Open");
                          }});
        QCOMPARE(m_studio->document.world().tileName(level().terrain.tileAt({0, 1}).id), "Lava");
        QCOMPARE(level().terrain.count(Terrain::Wall), 7);
        m_studio->document.undoStack()->undo();
        QVERIFY(m_studio->document.world().tiles.empty());
    }

    void aLargeCollectionAsksWhichMaps()
    {
        writeAll(path("many.xsb"), QByteArray("###\n#.#\n###\n\n").repeated(70));
        const auto chooseLastTwo = [](QWidget* dialog) {
            const QString count = dialog->findChild<QLabel*>("mapCount")->text();
            auto* maps = named<QListWidget>(dialog, "Maps");
            QTest::keyClick(maps, Qt::Key_A, Qt::ControlModifier);
            const bool takesAll =
                dialog->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->isEnabled();
            QTest::keyClick(maps, Qt::Key_End);
            QTest::keyClick(maps, Qt::Key_Up, Qt::ShiftModifier);
            click(dialog, "Open");
            QVERIFY(count.startsWith("64 of 70 maps") && !takesAll);
        };
        m_studio->trigger("file.open", {typing(path("many.xsb")), chooseLastTwo});
        QCOMPARE(m_studio->document.world().levels.size(), 2);
        QCOMPARE(m_studio->document.world().levels[0].name, "Level 69");
    }

    void exportsLeaveTheDocumentAsItIs()
    {
        m_studio->trigger("file.new", {startingFrom("The Keep")});
        m_studio->setHealth(7);
        m_studio->trigger("file.export-tmx", {typing(path("out"))});
        QVERIFY(loadWorldOrMap(path("out.tmx")).world == m_studio->document.world());
        const auto chooseLast = [](QWidget* dialog) {
            QTest::keyClick(dialog->findChild<QListWidget*>(), Qt::Key_End);
            click(dialog, "Export…");
        };
        m_studio->trigger("file.export-png", {chooseLast, typing(path("out"))});
        QCOMPARE(QImage(path("out.png")).size(), QSize(1280, 640));
        QVERIFY(!m_studio->document.isClean());
    }
};

KZ_TEST_SUITE(FileControllerTest)
#include "file_controller_test.moc"
