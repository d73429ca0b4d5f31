#include "app/studio/art/art_editor.h"
#include "app/studio/editor/canvas/edit_canvas.h"
#include "app/studio/editor/panels/problems_panel.h"
#include "app/studio/shell/main_window.h"
#include "app/studio/watch/model/local_player.h"
#include "app/studio/watch/watch_workspace.h"
#include "engine/world/formats/world_file.h"
#include "tests/studio/modal.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QtWidgets>

using namespace kz;
using namespace kz::test;

/// docs/first-game.md, step by step. Everything is done by the mouse and keyboard of a window.
class FirstGameTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::unique_ptr<MainWindow> m_window;

    const World& world() const { return m_window->document().world(); }
    const GameView& game() const { return m_window->findChild<WatchWorkspace*>()->model().view(); }
    const LocalPlayer& player() const { return m_window->findChild<WatchWorkspace*>()->player(); }
    const Body& you() const { return game().bodies.at(player().entity().value()); }

    template <typename Widget>
    Widget* named(const QString& name) const
    {
        QCoreApplication::processEvents();
        for (Widget* widget : m_window->findChildren<Widget*>()) {
            if ((widget->accessibleName() == name || widget->objectName() == name) && widget->isVisible())
                return widget;
        }
        qFatal("Nothing named %s is shown", qPrintable(name));
    }

    static void stroke(const QWidget* widget, QPoint from, QPoint to)
    {
        QWidget* window = widget->window();
        QTest::mouseMove(window->windowHandle(), widget->mapTo(window, from));
        QTest::mousePress(window->windowHandle(), Qt::LeftButton, {}, widget->mapTo(window, from));
        QTest::mouseMove(window->windowHandle(), widget->mapTo(window, to));
        QTest::mouseRelease(window->windowHandle(), Qt::LeftButton, {}, widget->mapTo(window, to));
    }

    static void click(const QWidget* widget)
    {
        stroke(widget, widget->rect().center(), widget->rect().center());
    }

    void drag(Cell from, Cell to) const
    {
        const auto* map = named<EditCanvas>("Level canvas");
        stroke(map, map->rectOf(from).center().toPoint(), map->rectOf(to).center().toPoint());
    }

    void click(Cell cell) const { drag(cell, cell); }

    /// Presses each of "Alt+G, A" in turn.
    void keys(const QString& sequence) const
    {
        for (const QString& one : sequence.split(", "))
            QTest::keySequence(m_window->windowHandle(), QKeySequence(one));
    }

    template <typename Field>
    void type(const QString& name, const QString& text) const
    {
        click(named<Field>(name));
        keys("Ctrl+A");
        QTest::keyClicks(QApplication::focusWidget(), text);
        keys("Return");
    }

    void openPanel(const QString& title) const
    {
        for (const QTabBar* tabs : m_window->findChildren<QTabBar*>()) {
            for (int tab = 0; tabs->isVisible() && tab < tabs->count(); ++tab) {
                if (tabs->tabText(tab) == title)
                    return stroke(tabs, tabs->tabRect(tab).center(), tabs->tabRect(tab).center());
            }
        }
    }

    void awaitChecks() const { KZ_EVENTUALLY(m_window->findChild<ProblemsPanel*>()->isCurrent()); }

    void comeBack() const
    {
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), patienceMs));
    }

    /// One press at a time: along the column, and then along the row.
    void walkTo(Cell goal) const
    {
        const int level = you().level;
        while (you().level == level && you().cell != goal && game().match.phase == Phase::Playing) {
            const Cell from = you().cell;
            keys(from.y < goal.y ? "Down" : from.y > goal.y ? "Up" : from.x < goal.x ? "Right" : "Left");
            KZ_EVENTUALLY(you().cell != from || game().match.phase != Phase::Playing);
        }
    }

private slots:
    void initTestCase()
    {
        QSettings().clear();
        for (const QString kind : {"game", "short", "http", "tnfs"})
            QSettings().setValue("hosting/" + kind + "-port", 0);
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1280, 660);
        m_window->show();
        comeBack();
    }

    void cleanupTestCase()
    {
        m_window.reset();
        QSettings().clear();
    }

    void aDungeonIsMadeFromABlankLevelAndHostedAndWon()
    {
        for (const auto step :
             {&FirstGameTest::lockADoor, &FirstGameTest::addABossBelow, &FirstGameTest::drawTheBoss,
              &FirstGameTest::setTheGoal, &FirstGameTest::hostAndWin}) {
            (this->*step)();
            if (QTest::currentTestFailed())
                return;
        }
    }

private:
    void lockADoor() const
    {
        whenModal([](QWidget* gallery) { QTest::keyClick(gallery, Qt::Key_Return); });
        keys("Ctrl+N");
        comeBack();
        QCOMPARE(world().levels.size(), 1);
        keys("L");
        drag({9, 1}, {9, 18});
        keys("Alt+G, A, T, D");
        click({9, 10});
        awaitChecks();
        click(named<QPushButton>("Place Key"));
        click({7, 8});
        QCOMPARE(world().levels[0].spawns.back().what, "Key");
    }

    void addABossBelow() const
    {
        keys("O");
        click({11, 10});
        keys("Ctrl+Shift+N");
        click({3, 10});
        QCOMPARE(world().levels[0].portals, (std::vector<Portal>{{{11, 10}, "Level 2", {3, 10}}}));
        keys("Alt+G, A, I, B");
        click({4, 10});
        awaitChecks();
        click(named<QPushButton>("Place Arrows"));
        click({5, 10});
        keys("Alt+G, A, M, B");
        click({14, 10});
        const auto* comesBack = named<QCheckBox>("Comes back");
        const QPoint box(8, comesBack->height() / 2);
        stroke(comesBack, box, box);
        QCOMPARE(world().levels[1].spawns.size(), 3);
        QVERIFY(!world().levels[1].spawns.back().respawns);
    }

    void drawTheBoss() const
    {
        click(named<QToolButton>("art.button"));
        click(named<QPushButton>("art.gallery.new"));
        auto* editor = m_window->findChild<ArtEditor*>();
        QVERIFY(editor && QTest::qWaitForWindowActive(editor, patienceMs));
        const auto* pixels = named<QWidget>("art.canvas");
        const auto pixel = [&](int x, int y) { return QPoint(2 * x + 1, 2 * y + 1) * pixels->width() / 16; };
        for (int row = 2; row < 6; ++row)
            stroke(pixels, pixel(1, row), pixel(6, row));
        for (const int column : {1, 6})
            stroke(pixels, pixel(column, 0), pixel(column, 7));
        QTest::keyClick(editor->windowHandle(), Qt::Key_W, Qt::ControlModifier);
        comeBack();
        QCOMPARE(world().drawings.size(), 1);
        QCOMPARE(world().drawings[0].name, "boss");
        QCOMPARE(world().mobs.back().art, "boss");
        QVERIFY(world().drawings[0].pixels != Pixels());
    }

    void setTheGoal() const
    {
        keys("Alt+G, A, T, E");
        click({16, 10});
        openPanel("Match");
        type<QAbstractSpinBox>("Points to win", "20");
        type<QAbstractSpinBox>("Countdown", "0.2");
        QCOMPARE(named<QLabel>("match.sentence")->text(), "Each for themselves: first to 20 points.");
        openPanel("Rules");
        click(named<QLineEdit>("World name"));
        keys("Ctrl+A");
        QTest::keyClicks(QApplication::focusWidget(), "The Cellar");
        whenModal([this](QWidget* dialog) {
            auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
            name->setText(m_folder.filePath(name->text()));
            QTest::keyClick(name, Qt::Key_Return);
        });
        keys("Ctrl+S");
        comeBack();
        QCOMPARE(loadWorld(m_folder.filePath("The Cellar.kzworld")).world, world());
        awaitChecks();
        for (const Problem& problem : m_window->findChild<ProblemsPanel*>()->problems())
            QVERIFY2(problem.severity == Severity::Note, qPrintable(problem.message));
    }

    void hostAndWin() const
    {
        type<QAbstractSpinBox>("hosting.bots", "0");
        keys("F5");
        KZ_EVENTUALLY(m_window->findChild<WatchWorkspace*>()->model().hasGame());
        keys("P");
        KZ_EVENTUALLY(player().entity() && game().match.phase == Phase::Playing);
        QCOMPARE(*game().world, world());

        walkTo({8, 10});
        keys("Right");
        KZ_EVENTUALLY(player().advice() == "It needs a key.");
        QCOMPARE(you().cell, (Cell{8, 10}));
        walkTo({7, 8});
        walkTo({8, 10});
        keys("Right");
        KZ_EVENTUALLY(you().holds.empty());
        walkTo({11, 10});
        KZ_EVENTUALLY(you().level == 1);

        // Within the bow's range, and beyond the boss's sight.
        walkTo({6, 10});
        QTest::keyPress(m_window->windowHandle(), Qt::Key_Space);
        KZ_EVENTUALLY(you().points == 10);
        QTest::keyRelease(m_window->windowHandle(), Qt::Key_Space);
        QCOMPARE(game().match.phase, Phase::Playing);
        walkTo({16, 10});
        KZ_EVENTUALLY(game().match.phase == Phase::Results);
        QCOMPARE(game().match.winner, you().name);
    }
};

KZ_TEST_SUITE(FirstGameTest)
#include "first_game_test.moc"
