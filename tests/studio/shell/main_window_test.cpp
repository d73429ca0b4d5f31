#include "app/studio/document/world_document.h"
#include "app/studio/editor/canvas/edit_canvas.h"
#include "app/studio/editor/edit_workspace.h"
#include "app/studio/shell/main_window.h"
#include "app/studio/shell/manual_window.h"
#include "app/studio/watch/map/live_map.h"
#include "app/studio/watch/watch_bar.h"
#include "app/studio/widgets/theme.h"
#include "app/studio/widgets/workspace.h"
#include "engine/host/host.h"
#include "tests/studio/hosting/rig.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QtWidgets>

using namespace kz;

namespace {

QList<QAction*> entriesOf(const QWidget* menu)
{
    QList<QAction*> entries;
    for (QAction* action : menu->actions()) {
        if (action->menu())
            entries += entriesOf(action->menu());
        else if (!action->isSeparator())
            entries << action;
    }
    return entries;
}

} // namespace

class MainWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;

    void open()
    {
        m_window.reset();
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1366, 700);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), kz::test::patienceMs));
    }

    QAction* action(const char* id) const { return m_window->findChild<QAction*>(id); }
    EditSession& session() const { return m_window->findChild<EditWorkspace*>()->session(); }

    void press(const QString& keys) const
    {
        QTest::keySequence(m_window->windowHandle(), QKeySequence(keys));
        QCoreApplication::processEvents();
    }

    /// As another keyboard layout reports it. `place` counts along the rows of a US keyboard, from its 1.
    void pressAt(quint32 place, QChar letter, Qt::KeyboardModifiers modifiers = {}) const
    {
        const quint32 scanCode = place + (QSysInfo::productType() == "windows" ? 2 : 10);
        QKeyEvent event(QEvent::KeyPress, letter.toUpper().unicode(), modifiers, scanCode, 0, 0, letter);
        QApplication::sendEvent(m_window->windowHandle(), &event);
    }

    void click(Cell cell) const
    {
        const auto* map = m_window->findChild<EditCanvas*>();
        QTest::mouseClick(m_window->windowHandle(), Qt::LeftButton, {},
                          map->mapTo(m_window.get(), map->rectOf(cell).center().toPoint()));
    }

    QString status() const
    {
        return m_window->statusBar()->currentMessage() + m_window->statusBar()->findChild<QLabel*>()->text();
    }

    /// Opens a file of its own.
    QString openCopyOfTheKeep()
    {
        const QString path = m_folder.filePath("mine.kzworld");
        test::writeAll(path, test::readAll(test::sourcePath("resources/worlds/keep.kzworld")));
        m_window->start({.file = path});
        return path;
    }

private slots:
    void init()
    {
        QSettings().clear();
        open();
    }

    void cleanup() { m_window.reset(); }

    void everyWorkspaceWorksInASmallWindow_data()
    {
        QTest::addColumn<bool>("wasLarge");
        QTest::newRow("from the start") << false;
        QTest::newRow("once shrunk") << true;
    }

    void everyWorkspaceWorksInASmallWindow()
    {
        QFETCH(bool, wasLarge);
        constexpr QSize small{960, 500};
        for (Workspace* workspace : m_window->findChildren<Workspace*>()) {
            m_window->resize(wasLarge ? QSize(1366, 700) : small);
            m_window->showWorkspace(workspace);
            QCoreApplication::processEvents();
            m_window->resize(small);
            QCoreApplication::processEvents();
            QCOMPARE(m_window->minimumSizeHint().expandedTo(m_window->size()), small);
            QVERIFY(workspace->minimumSizeHint().height() <= workspace->height());
        }
        press("Ctrl+3");
        const auto* bar = m_window->findChild<WatchBar*>();
        QVERIFY(bar->widgetForAction(action("watch.play"))->isVisible());
        QVERIFY(wasLarge || m_window->findChild<LiveMap*>("watch.map")->height() > small.height() / 2);
    }

    void noBannerMakesASmallWindowGrow()
    {
        constexpr QSize small{960, 500};
        m_window->resize(small);
        const QString map = m_folder.filePath("odd.txt");
        test::writeAll(map, "#####\n#.?Z#\n#####\n");
        m_window->start({.file = map});
        const Banner* banner = m_window->banner();
        QVERIFY(banner->isVisible());
        for (const QString& text : {banner->text(), QString("A long story. ").repeated(35)}) {
            m_window->banner()->showMessage(Severity::Note, text, {{"Change Legend…", {}}});
            for (const char* keys : {"Ctrl+1", "Ctrl+2", "Ctrl+3"}) {
                press(keys);
                QCOMPARE(m_window->minimumSizeHint().expandedTo(m_window->size()), small);
                QVERIFY(banner->height() >= banner->heightForWidth(banner->width()));
            }
        }
    }

    void dialogsFitTheScreenAndHaveTheStudiosIcon_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id :
             {"file.new", "level.generate", "level.resize", "help.shortcuts", "help.manual", "art.open"})
            QTest::newRow(id) << id;
    }

    void dialogsFitTheScreenAndHaveTheStudiosIcon()
    {
        QFETCH(QString, id);
        QSize size;
        bool hasOwnIcon = false;
        QTimer look;
        look.callOnTimeout([&] {
            for (QWidget* dialog : QApplication::topLevelWidgets()) {
                if (dialog->isVisible() && dialog != m_window.get()) {
                    size = dialog->size();
                    hasOwnIcon = dialog->windowIcon().cacheKey() != m_window->windowIcon().cacheKey();
                    dialog->close();
                }
            }
        });
        look.start(1);
        action(qPrintable(id))->trigger();
        QTRY_VERIFY_WITH_TIMEOUT(size.isValid(), test::patienceMs);
        QCOMPARE(size.boundedTo(m_window->screen()->availableSize()), size);
        QVERIFY(!hasOwnIcon);
    }

    void aWorkspacesStatusIsLeftBehindWithIt()
    {
        auto* edit = m_window->findChild<EditWorkspace*>();
        click({2, 2});
        QVERIFY(status().contains("2, 2"));
        press("Ctrl+2");
        QVERIFY(!edit->isVisible());
        QCOMPARE(status(), "");
    }

    void aLaptopShowsTheRosterBesideTheMapAndTheAtari()
    {
        m_window->resize(1280, 660);
        press("Ctrl+3");
        const auto* roster = m_window->findChild<QTableView*>("watch.roster");
        KZ_EVENTUALLY(roster->viewport()->height() >= 8 * roster->verticalHeader()->defaultSectionSize());
        for (const char* title : {"Roster", "Atari", "Combat Log"})
            QVERIFY2(!m_window->findChild<QDockWidget*>(title)->visibleRegion().isEmpty(), title);
    }

    void closingAsksAboutStandingsThatAreNotExported()
    {
        for (const char* kind : {"game", "short", "http", "tnfs"})
            QSettings().setValue(QString("hosting/%1-port").arg(kind), 0);
        m_window->start({.host = true, .bots = 0});
        Evening evening;
        evening.add({.winner = "ann", .players = {{.name = "ann", .won = true}, {.name = "bob"}}});
        m_window->findChild<HostedGame*>()->host().call([&](Host& host) { host.setEvening(evening); });
        const auto closes = [this](
                                const QString& answer, const std::function<void()>& next = [] {}) {
            test::whenModal([=](QWidget* box) {
                next();
                for (QPushButton* button : box->findChildren<QPushButton*>()) {
                    if (button->text().remove('&') == answer)
                        QTest::mouseClick(button, Qt::LeftButton);
                }
            });
            m_window->show();
            return m_window->close();
        };
        QVERIFY(!closes("Cancel"));
        QVERIFY(closes("Close Anyway"));
        QVERIFY(!closes("Export…", [] { test::whenModal(&QWidget::close); }));
        const QString sheet = m_folder.filePath("standings.csv");
        QVERIFY(closes("Export…", [&] { test::whenAskedForFile(sheet); }));
        QVERIFY(test::readAll(sheet).contains("ann"));
        m_window->show();
        QVERIFY(m_window->close());
    }

    void theLastWorldIsReopenedAndTheLogIsInFront()
    {
        QCOMPARE(m_window->document().world().name, "The Keep");
        const QString path = openCopyOfTheKeep();
        press("Ctrl+3");
        m_window->findChild<QDockWidget*>("Frame")->show();
        m_window->findChild<QDockWidget*>("Frame")->raise();
        QVERIFY(m_window->close());
        open();
        m_window->start({});
        QVERIFY(m_window->windowTitle().startsWith("mine.kzworld"));
        press("Ctrl+3");
        QVERIFY(m_window->findChild<QDockWidget*>("Frame")->isHidden());
        QVERIFY(!m_window->findChild<QDockWidget*>("Combat Log")->visibleRegion().isEmpty());

        QVERIFY(QFile::remove(path));
        open();
        m_window->start({});
        QVERIFY(m_window->windowTitle().startsWith("keep (bundled)"));
    }

    void aHintLastsOnlyWhileItIsTrue()
    {
        const std::vector<std::function<void()>> changes{
            [this] { press("3"); },
            [this] { m_window->document().reset(World(m_window->document().world())); },
            [this] { m_window->document().edit("Rename", [](World& world) { world.name = "Other"; }); },
            [this] { press("Ctrl+3"); }};
        for (const auto& change : changes) {
            press("M");
            QVERIFY(status().contains("Click to place a spawn"));
            change();
            QVERIFY(!status().contains("Click to place a spawn"));
        }

        press("Ctrl+1");
        press("O");
        click({2, 2});
        QVERIFY(status().contains("where the portal leads"));
        press("Esc");
        QVERIFY(!status().contains("where the portal leads"));
        click({2, 2});
        press("Ctrl+Shift+N");
        QVERIFY(status().contains("where the portal leads"));
        click({5, 5});
        QVERIFY(!status().contains("leads"));
    }

    void shortcutsWorkOnAzertyAndRussianKeyboards()
    {
        if (QSysInfo::productType() == "macos")
            QSKIP("macOS has no scan codes");
        openCopyOfTheKeep();
        pressAt(2, u'"');
        QVERIFY(session().brush().tile == Terrain::Water);
        m_window->document().edit("Rename", [](World& world) { world.name = "Other"; });
        pressAt(29, u'ы', Qt::ControlModifier);
        QVERIFY(m_window->document().isClean());
    }

    void helpLeadsToAManualThatCanBeSearched()
    {
        press("Shift+F1");
        const auto* manual = m_window->findChild<ManualWindow*>();
        QVERIFY(manual && manual->isVisible());
        QTest::keyClicks(manual->findChild<QLineEdit*>(), "Put Notes Away");
        const auto* page = manual->findChild<QTextBrowser*>();
        QCOMPARE(page->source(), QUrl("qrc:/manual/docs/editing.md"));
        QCOMPARE(page->textCursor().selectedText(), "Put Notes Away");
    }

    void everyActionIsInAMenuExplainedAndAloneOnItsKeys()
    {
        QSet<const QAction*> inMenus;
        for (Workspace* workspace : m_window->findChildren<Workspace*>()) {
            m_window->showWorkspace(workspace);
            QHash<QKeySequence, const QAction*> byKeys;
            for (const QAction* entry : entriesOf(m_window->menuBar())) {
                inMenus << entry;
                QVERIFY(!entry->text().isEmpty());
                QVERIFY2(!entry->isEnabled() || !entry->statusTip().isEmpty(),
                         qPrintable(entry->text() + " has no help"));
                for (const QKeySequence& keys : entry->shortcuts()) {
                    QVERIFY2(byKeys.value(keys, entry) == entry,
                             qPrintable(keys.toString() + " is used twice"));
                    byKeys[keys] = entry;
                }
            }
        }
        for (const QAction* declared : m_window->findChildren<QAction*>(QRegularExpression(R"(^[a-z]+\.)")))
            QVERIFY2(inMenus.contains(declared) || declared->menu(),
                     qPrintable(declared->objectName() + " is in no menu"));
    }

    void undoNamesItsStepAndAnswersToItsKeys()
    {
        QVERIFY(!action("edit.undo")->isEnabled());
        m_window->document().edit("Rename R&D", [](World& world) { world.name = "Other"; });
        QCOMPARE(action("edit.undo")->text(), "&Undo Rename R&&D");
        QTest::keyClick(m_window.get(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_window->document().world().name, "The Keep");
        QTest::keyClick(m_window.get(), Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(m_window->document().world().name, "Other");
    }

    void theThemeIsRemembered()
    {
        action("theme.dark")->trigger();
        QVERIFY(currentTheme().dark);
        applyTheme(ThemeChoice::Light);
        open();
        QVERIFY(currentTheme().dark);
        action("theme.system")->trigger();
        QVERIFY(!currentTheme().dark);
    }
};

KZ_TEST_SUITE(MainWindowTest)
#include "main_window_test.moc"
