#include "app/studio/document/world_document.h"
#include "app/studio/shell/main_window.h"
#include "app/studio/widgets/theme.h"
#include "app/studio/widgets/workspace.h"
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

private slots:
    void init()
    {
        QSettings().clear();
        open();
    }

    void cleanup() { m_window.reset(); }

    void opensOnTheKeepAndFitsASmallLaptop()
    {
        QCOMPARE(m_window->document().world().name, "The Keep");
        for (Workspace* workspace : m_window->findChildren<Workspace*>()) {
            m_window->showWorkspace(workspace);
            QCoreApplication::processEvents();
            QCOMPARE(m_window->size(), QSize(1366, 700));
        }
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
