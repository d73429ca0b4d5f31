#include "app/studio/shell/main_window.h"
#include "app/studio/widgets/workspace.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QtWidgets>

using namespace kz;

/// The keys that the manual names, against the Studio's shortcuts.
class ManualKeysTest : public QObject {
    Q_OBJECT

    /// By the title of a workspace or of the pixel editor. A key that two actions share is there twice.
    QHash<QString, QList<QKeySequence>> m_shortcuts;

    static QList<QKeySequence> shortcutsIn(const QWidget* menu)
    {
        QList<QKeySequence> shortcuts;
        for (const QAction* action : menu->actions())
            shortcuts += action->menu() ? shortcutsIn(action->menu()) : action->shortcuts();
        return shortcuts;
    }

    /// Chords, function keys, Page Up and Page Down, and capitals that stand alone, but for the word "A".
    static QSet<QString> keysNamedIn(QString text)
    {
        static const QRegularExpression code("```.*?```|`[^`\n]*`",
                                             QRegularExpression::DotMatchesEverythingOption);
        static const QRegularExpression key(
            R"(\b((Ctrl|Shift|Alt)\+)+(Page (Up|Down)|[A-Z0-9]\w*+(?!\+)|[-+/.])|\b(F\d+|Page (Up|Down)|[B-Z])\b|(?<=\| )A(?= \|))");
        QSet<QString> keys;
        for (const QRegularExpressionMatch& match : key.globalMatch(text.remove(code).simplified()))
            keys << match.captured().replace("Page ", "Pg");
        return keys;
    }

private slots:
    void initTestCase()
    {
        MainWindow window;
        window.findChild<QAction*>("art.open")->trigger();
        m_shortcuts["Drawings"] = shortcutsIn(window.findChild<QMainWindow*>("art.editor")->menuBar());
        for (Workspace* workspace : window.findChildren<Workspace*>()) {
            window.showWorkspace(workspace);
            m_shortcuts[workspace->windowTitle()] = shortcutsIn(window.menuBar());
        }
    }

    void noTwoActionsOfThePixelEditorShareAKey()
    {
        const QList<QKeySequence> shortcuts = m_shortcuts["Drawings"];
        for (const QKeySequence& keys : shortcuts)
            QVERIFY2(shortcuts.count(keys) == 1, qPrintable(keys.toString()));
    }

    void everyKeyThatAPageNamesIsAShortcut_data()
    {
        QTest::addColumn<QString>("places");
        QTest::addColumn<QString>("others"); // Keys that a widget or another program takes, and mere letters.
        QTest::newRow("README.md") << "Edit"
                                   << "";
        QTest::newRow("docs/first-game.md") << "Edit Drawings"
                                            << "";
        QTest::newRow("docs/games.md") << "Edit"
                                       << "";
        QTest::newRow("docs/editing.md") << "Edit"
                                         << "D";
        QTest::newRow("docs/art.md") << "Edit Drawings"
                                     << "";
        QTest::newRow("docs/maps.md") << "Edit"
                                      << "";
        QTest::newRow("docs/balancing.md") << "Balance"
                                           << "I N";
        QTest::newRow("docs/hosting.md") << "Watch"
                                         << "K";
        QTest::newRow("docs/watching.md") << "Watch"
                                          << "W L";
        QTest::newRow("docs/playing.md") << "Watch"
                                         << "W S F2 F3 F4 Shift+Tab Shift+F5";
    }

    void everyKeyThatAPageNamesIsAShortcut()
    {
        QFETCH(QString, places);
        QFETCH(QString, others);
        QFile page(test::sourcePath(QTest::currentDataTag()));
        QVERIFY(page.open(QIODevice::ReadOnly));
        QSet<QString> unknown = keysNamedIn(QString::fromUtf8(page.readAll()));
        QVERIFY(!unknown.isEmpty());
        for (const QString& place : places.split(' '))
            unknown.removeIf(
                [&](const QString& key) { return m_shortcuts[place].contains(QKeySequence(key)); });
        for (const QString& other : others.split(' ', Qt::SkipEmptyParts))
            QVERIFY2(unknown.remove(other), qPrintable(other + " need not be listed"));
        QVERIFY2(unknown.isEmpty(), qPrintable(unknown.values().join(' ')));
    }
};

KZ_TEST_SUITE(ManualKeysTest)
#include "manual_keys_test.moc"
