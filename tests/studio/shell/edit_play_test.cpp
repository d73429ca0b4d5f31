#include "app/studio/editor/canvas/edit_canvas.h"
#include "app/studio/editor/edit_workspace.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/shell/main_window.h"
#include "app/studio/watch/trial/trial_view.h"
#include "app/studio/widgets/number_field.h"
#include "engine/host/scores/score_keeper.h"
#include "engine/world/formats/map_text.h"
#include "tests/studio/modal.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QtWidgets>

using namespace kz;
using namespace kz::test;

class EditPlayTest : public QObject {
    Q_OBJECT

    std::unique_ptr<MainWindow> m_window;

    static World twoLevels()
    {
        World world{
            .name = "Trial",
            .mobs = {{.name = "Statue", .behaviour = Behaviour::Idle}},
            .tiles = {{.name = "Door", .mark = 'D', .like = Terrain::Wall, .takes = "Key", .points = 5}},
            .items = {{.name = "Key", .points = 1, .carry = 9},
                      {.name = "Arrows", .carry = 30, .amount = 10}},
            .match = MatchRules{.minPlayers = 4, .resultsMs = 100, .points = 5}};
        world.levels = {{"Yard", TerrainGrid(8, 2), {{"player", Area{0, 0, 1, 1}}}},
                        {"Cellar",
                         *parseMapText("..#..D..\n..###...", world.tiles).terrain,
                         {{"Statue", Area{7, 0, 1, 1}}}}};
        return world;
    }

    EditCanvas& canvas() const { return *m_window->findChild<EditCanvas*>(); }
    TrialView* trial() const { return m_window->findChild<TrialView*>(); }
    const Body* you() const { return trial()->model().body(trial()->player().entity()); }
    bool isPlaying() const
    {
        return you() && you()->alive && trial()->model().view().match.phase == Phase::Playing;
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) const
    {
        QTest::keyClick(m_window->windowHandle(), key, modifiers);
    }

    void point(Cell cell) const
    {
        QTest::mouseMove(m_window->windowHandle(),
                         canvas().mapTo(m_window.get(), canvas().rectOf(cell).center().toPoint()));
    }

private slots:
    void init()
    {
        QSettings().clear();
        m_window = std::make_unique<MainWindow>();
        m_window->resize(1280, 660);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), patienceMs));
        m_window->document().reset(twoLevels());
        press(Qt::Key_PageDown);
    }

    void cleanup() { m_window.reset(); }

    void oneKeyPlaysFromThePointerAndEscapeComesBack()
    {
        const QStringList kept = QDir(defaultDataFolder()).entryList(QDir::Files);
        point({3, 1});
        press(Qt::Key_F8);
        KZ_EVENTUALLY(isPlaying());
        QCOMPARE(you()->level, 1);
        QCOMPARE(you()->cell, (Cell{3, 0}));
        press(Qt::Key_D);
        press(Qt::Key_E);
        KZ_EVENTUALLY(you()->cell.x == 4);
        m_window->document().edit("Tougher", [](World& world) { world.mobs[0].health = 77; });
        KZ_EVENTUALLY(trial()->model().view().world->mobs[0].health == 77);
        QCOMPARE(you()->cell.x, 4);
        m_window->document().undoStack()->undo();

        press(Qt::Key_F8);
        KZ_EVENTUALLY(isPlaying() && you()->cell.x == 3);
        press(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(!trial(), patienceMs);
        QVERIFY(canvas().hasFocus());
        QCOMPARE(m_window->findChild<EditWorkspace*>()->session().tool(), ToolKind::Brush);
        QCOMPARE(m_window->document().world(), twoLevels());
        QVERIFY(m_window->document().isClean());
        QCOMPARE(QDir(defaultDataFolder()).entryList(QDir::Files), kept);
    }

    void theKeysStillPlayAndLeaveAfterAPanelIsUsed()
    {
        const auto* edit = m_window->findChild<EditWorkspace*>();
        auto* levels = edit->findChild<QDockWidget*>("Levels")->findChild<QListView*>();
        edit->findChild<QDockWidget*>("Rules")->raise();
        auto* field = edit->findChild<QDockWidget*>("Rules")->findChild<NumberField*>();
        point({3, 0});
        QCursor::setPos(canvas().mapToGlobal(canvas().rectOf(Cell{3, 0}).center().toPoint()));
        press(Qt::Key_F8);
        KZ_EVENTUALLY(isPlaying());
        levels->setFocus();
        press(Qt::Key_Right);
        KZ_EVENTUALLY(you()->cell.x == 4);

        field->setFocus();
        press(Qt::Key_Left);
        QVERIFY(field->hasFocus());
        press(Qt::Key_Return);
        QVERIFY(trial()->hasFocus());
        field->setFocus();
        press(Qt::Key_A);
        KZ_EVENTUALLY(you()->cell.x == 3);

        levels->setFocus();
        press(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(!trial(), patienceMs);
        // The pointer has not moved, so the next trial begins where this one did.
        QCOMPARE(canvas().pointedCell(), (Cell{3, 0}));
    }

    void thePlayerAndTheAtariTakeTurnsAtTheKeyboard()
    {
        QSettings().setValue("hosting/game-port", 0);
        for (const char* kind : {"short", "http", "tnfs"})
            QSettings().setValue(QString("hosting/%1-port").arg(kind), "off");
        m_window->start({.host = true, .bots = 0});
        KZ_EVENTUALLY(m_window->findChild<QAction*>("watch.play")->isEnabled());
        press(Qt::Key_P);
        const auto* map = m_window->findChild<QWidget*>("watch.map");
        m_window->findChild<QWidget*>("watch.roster")->setFocus();
        press(Qt::Key_D);
        QVERIFY(map->hasFocus() && !m_window->findChild<QAction*>("watch.debug")->isChecked());

        auto* atari = m_window->findChild<QWidget*>("atari.screen");
        atari->setFocus();
        press(Qt::Key_D);
        QVERIFY(atari->hasFocus());
        press(Qt::Key_Backtab, Qt::ShiftModifier);
        QVERIFY(map->hasFocus());
    }

    void theChosenItemsAreHeldInEveryMatch()
    {
        point({4, 0});
        whenModal([](QWidget* dialog) {
            for (NumberField* count : dialog->findChildren<NumberField*>()) {
                count->selectAll();
                QTest::keyClicks(count, count->accessibleName() == "Key" ? "2" : "13");
                count->interpretText();
            }
            QTest::keyClick(dialog, Qt::Key_Return);
        });
        press(Qt::Key_F8, Qt::ShiftModifier);
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get(), patienceMs));
        const auto isEquipped = [this] {
            return isPlaying() && you()->held(0) == 2 && you()->held(1) == 13 &&
                   trial()->model().view().world->items == twoLevels().items;
        };
        KZ_EVENTUALLY(isEquipped());
        QCOMPARE(you()->points, 0);
        press(Qt::Key_Right);
        KZ_EVENTUALLY(trial()->model().view().match.number == 2 && isEquipped());
        QCOMPARE(you()->cell, (Cell{4, 0}));
    }

    void aLevelWithNoGroundIsRefused()
    {
        m_window->document().edit(
            "Fill", [](World& world) { world.levels[1].terrain = TerrainGrid(8, 2, Terrain::Wall); });
        const QSignalSpy refusals(&m_window->findChild<EditWorkspace*>()->session(), &EditSession::refused);
        press(Qt::Key_F8);
        QCOMPARE(refusals.count(), 1);
        QTRY_VERIFY_WITH_TIMEOUT(!trial(), patienceMs);
    }

    void theHostedGameIsShownCanBeHiddenAndOutlastsATrial()
    {
        const auto statue = [this] {
            return canvas().grab(canvas().rectOf(Area{7, 0, 1, 2}).toRect()).toImage();
        };
        const QImage unhosted = statue();
        auto* hosted = m_window->findChild<HostedGame*>();
        hosted->setBots(0);
        QVERIFY(hosted->start({}));
        KZ_EVENTUALLY(statue() != unhosted);
        press(Qt::Key_L, Qt::ShiftModifier);
        QCOMPARE(statue(), unhosted);
        press(Qt::Key_L, Qt::ShiftModifier);
        QVERIFY(statue() != unhosted);

        press(Qt::Key_F8);
        KZ_EVENTUALLY(isPlaying());
        QVERIFY(std::ranges::none_of(hosted->spectator().view().bodies, &Body::isPlayer));
        press(Qt::Key_3, Qt::ControlModifier);
        QTRY_VERIFY_WITH_TIMEOUT(!trial(), patienceMs);
        QVERIFY(hosted->isRunning());
        press(Qt::Key_1, Qt::ControlModifier);
        hosted->stop();
        QCOMPARE(statue(), unhosted);
    }
};

KZ_TEST_SUITE(EditPlayTest)
#include "edit_play_test.moc"
