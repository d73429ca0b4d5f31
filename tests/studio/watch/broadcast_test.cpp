#include "app/studio/watch/model/roster.h"
#include "app/studio/watch/panels/log_panel.h"
#include "engine/world/parameters.h"
#include "tests/studio/watch/rig.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

using namespace kz;
using namespace kz::test;

namespace {

constexpr EntityId annId = 0;
constexpr EntityId bobId = 1;
constexpr EntityId hunterId = 2;

/// Frames that a test writes itself: Ann, Bob and a hunter, on a small level with a large one beyond.
class Script : public FrameSource {
public:
    Script()
    {
        World world = arena({"@.........", "..........", ".........M"}, "behaviour = 'hunt'\n");
        world.levels.push_back({"Two", TerrainGrid(200, 200)});
        now.world = shared(world);
        now.bodies = {{Role::Player, true, 0, 0, {1, 1}, 100, {}, {5, 1, 2, 3}, "Ann"},
                      {Role::Player, true, 0, 0, {4, 1}, 100, {}, {12, 0, 1, 1}, "<b>Bob"},
                      {Role::Mob, true, 0, 0, {8, 1}, 50, {}, {}, "Hunter1"}};
        now.clients = {{1, "Ann", Protocol::Stream, annId, 128, 90, 0, 900},
                       {2, "<b>Bob", Protocol::ClassicLong, bobId, 0, {}, 0, 80}};
    }

    const GameView& view() const override { return now; }

    void next(Continuity continuity = Continuity::Next)
    {
        ++now.tick;
        emit frameReady(continuity);
        now.events.clear();
    }

    /// The attacker has three times the defender's weight.
    void fight(const QString& attacker, const QString& defender, uint64_t roundsWon, int level = 0,
               Cell cell = {2, 1})
    {
        now.events.push_back({EventType::Fight,
                              level,
                              cell,
                              {annId, attacker},
                              {},
                              {bobId, defender},
                              3000,
                              1000,
                              {3, roundsWon}});
    }

    GameView now;
};

} // namespace

class BroadcastTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Script> m_script;
    std::unique_ptr<WatchRig> m_rig;

    WatchCamera& camera() const { return m_rig->watch->camera(); }
    QTableView* log() const { return m_rig->find<QTableView>("watch.log"); }
    Body& body(EntityId id) const { return m_script->now.bodies[id]; }
    bool sees(Cell cell) const { return m_rig->map->visibleArea().contains(cell); }

private slots:
    void init()
    {
        QSettings().clear();
        m_script = std::make_unique<Script>();
        m_rig = std::make_unique<WatchRig>(*m_script->now.world);
        m_rig->model.setSource(m_script.get());
        m_script->next(Continuity::NewGame);
    }

    void cleanup() { m_rig.reset(); }

    void aStepGlidesAndALeapDoesNot()
    {
        Motion motion;
        motion.reset(m_script->now);
        body(annId).cell = {2, 1};
        body(bobId).cell = {9, 2};
        motion.follow(m_script->now, 1000);
        QCOMPARE(motion.position(annId, 1000 + Motion::glideMs / 2), QPointF(1.5, 1));
        QCOMPARE(motion.position(bobId, 1000), QPointF(9, 2));
        QVERIFY(motion.isBusy(0, 1001) && !motion.isBusy(1, 1001) &&
                !motion.isBusy(0, 1000 + Motion::glideMs));
    }

    void aClickInspectsAnEntityAndItsPreyIsMarked()
    {
        const QRect round = m_rig->map->rectOfEntity(bobId)->toRect().adjusted(-8, -8, 8, 8);
        const QImage unmarked = m_rig->map->grab(round).toImage();
        body(hunterId).target = bobId;
        m_script->next();
        QVERIFY(m_rig->map->grab(round).toImage() != unmarked);

        QTest::mouseClick(m_rig->map, Qt::LeftButton, {},
                          m_rig->map->rectOfEntity(hunterId)->center().toPoint());
        const auto* facts = m_rig->find<QLabel>("watch.card-facts");
        QVERIFY(facts->isVisible() && facts->textFormat() == Qt::PlainText);
        QVERIFY2(facts->text().contains("After <b>Bob") && facts->text().contains("Health 50 of 50"),
                 qPrintable(facts->text()));
        body(hunterId).name = "Someone else";
        m_script->next();
        QVERIFY(!facts->isVisible());
    }

    void theNoticeMakesWayForTheCard()
    {
        m_rig->map->setFixedSize(520, 200);
        m_rig->model.selectEntity(hunterId);
        const auto* card = m_rig->find<QWidget>("watch.card");
        KZ_EVENTUALLY(card->isVisible());
        const auto pictureWith = [&](const QString& notice) {
            m_script->now.notice = notice;
            m_script->next();
            // Without its children, to see what lies under the card.
            QImage image(m_rig->map->size(), QImage::Format_RGB32);
            m_rig->map->render(&image, {}, {}, QWidget::DrawWindowBackground);
            return image;
        };
        const QImage without = pictureWith({});
        const QImage with = pictureWith("A notice that is long enough to reach either corner");
        QVERIFY(with != without);
        QCOMPARE(with.copy(card->geometry()), without.copy(card->geometry()));
    }

    void anotherWorldIsNotLoggedAsAnEdit()
    {
        const World next{.name = "Flags", .levels = {{"Meadow"}}};
        m_script->now.events = {{.type = EventType::Edit, .text = describeChange(*m_script->now.world, next)},
                                {.type = EventType::Edit, .text = "terrain of Two"}};
        m_script->next();
        KZ_EVENTUALLY(columnOf(log(), CombatLog::EventColumn) ==
                      QStringList({"Now playing Flags", "Edit: terrain of Two"}));
    }

    void aNameThatWouldOverlapAnotherIsLeftOut()
    {
        const auto pictureWithAnnAs = [this](const QString& name) {
            body(annId).name = name;
            m_script->next(Continuity::NewGame);
            return m_rig->map->grab().toImage();
        };
        QVERIFY(pictureWithAnnAs("Ann") != pictureWithAnnAs("Anastasia"));
        body(annId).cell = body(bobId).cell;
        QVERIFY(pictureWithAnnAs("Ann") == pictureWithAnnAs("Anastasia"));
    }

    void theCameraFollowsThroughPortalsDeathAndLeaving()
    {
        m_rig->press(Qt::Key_F);
        QCOMPARE(camera().caption(), "Following Ann");
        body(annId).level = 1;
        body(annId).cell = {180, 20};
        m_script->next();
        KZ_EVENTUALLY(sees({180, 20}) && !sees({20, 180}));
        QCOMPARE(m_rig->find<QComboBox>("watch.level")->currentText(), "Two (1)");

        body(annId).alive = false;
        m_script->next();
        QCOMPARE(camera().caption(), "Following Ann, who is down");
        const Body gone = std::exchange(body(annId), {});
        m_script->next();
        QCOMPARE(camera().caption(), "Following Ann, who has left");
        m_script->now.bodies.push_back(gone);
        body(3).alive = true;
        body(3).cell = {20, 180};
        m_script->next();
        KZ_EVENTUALLY(sees({20, 180}));

        // No more frames come, as in a pause.
        m_rig->press(Qt::Key_N);
        QCOMPARE(camera().caption(), "Following <b>Bob");
        KZ_EVENTUALLY(m_rig->map->terrain().width() == 10 && sees({4, 1}));
    }

    void theMinimapAndADragFreeTheCamera()
    {
        auto* minimap = m_rig->find<QWidget>("watch.minimap");
        QVERIFY(!minimap->isVisible());
        body(annId).level = 1;
        m_script->next();
        m_rig->press(Qt::Key_F);
        KZ_EVENTUALLY(minimap->isVisible());
        QTest::mouseClick(minimap, Qt::LeftButton, {}, minimap->rect().center());
        QVERIFY(sees({100, 100}) && camera().mode() == WatchCamera::Mode::Free);

        const QPointF before = m_rig->map->centre();
        QTest::mousePress(m_rig->map, Qt::LeftButton, {}, {300, 200});
        QTest::mouseMove(m_rig->map, {200, 200});
        QTest::mouseRelease(m_rig->map, Qt::LeftButton, {}, {200, 200});
        QCOMPARE(m_rig->map->centre().x(), before.x() + 100 / m_rig->map->cellSize());
        m_rig->press(Qt::Key_PageUp);
        QCOMPARE(camera().level(), 0);
    }

    void theCameraFindsTheHuntedAndHoldsAShot()
    {
        body(hunterId).target = bobId;
        m_script->next();
        m_rig->press(Qt::Key_T);
        QVERIFY(camera().subject() == bobId);
        body(hunterId).target = annId;
        m_script->next();
        QVERIFY(camera().subject() == bobId);
        for (int tick = 0; tick < 100; ++tick)
            m_script->next();
        QVERIFY(camera().subject() == annId);
    }

    void aHugeLevelOpensOnTheAction()
    {
        QVERIFY(camera().mode() == WatchCamera::Mode::Free);
        World world = *m_script->now.world;
        world.levels[0].terrain = TerrainGrid(255, 255);
        m_script->now.world = shared(world);
        m_script->next(Continuity::NewGame);
        KZ_EVENTUALLY(camera().subject() && sees({1, 1}) && !sees({200, 200}));
    }

    void theRosterSortsAndSelects()
    {
        auto* roster = m_rig->find<QTableView>("watch.roster");
        const QAbstractItemModelTester tester(roster->model());
        KZ_EVENTUALLY(columnOf(roster, Roster::NameColumn) == QStringList({"<b>Bob", "Ann"}));
        QCOMPARE(columnOf(roster, Roster::ProtocolColumn), QStringList({"classic", "stream"}));
        for (const int column :
             {Roster::DeathsColumn, Roster::StreakColumn, Roster::PingColumn, Roster::BytesColumn}) {
            roster->sortByColumn(column, Qt::DescendingOrder);
            QCOMPARE(columnOf(roster, Roster::NameColumn).first(), "Ann");
        }
        clickRow(roster, 0);
        QVERIFY(m_rig->model.selectedEntity() == annId && m_rig->model.selectedClient() == ClientId{1});
        QCOMPARE(m_rig->find<QComboBox>("watch.client")->currentText(), "Ann · stream");

        m_script->now.clients.erase(m_script->now.clients.begin());
        m_script->next();
        KZ_EVENTUALLY(columnOf(roster, Roster::ProtocolColumn) == QStringList({"classic", "no link"}));
        QVERIFY(m_rig->model.selectedEntity() == annId);
    }

    void theLogGivesOddsFiltersExportsAndJumps()
    {
        const QAbstractItemModelTester tester(&m_rig->model.log());
        m_script->fight("Ann", "Goblin1", 0b101);
        m_script->fight("Cy", "=Zoë", 0b100, 1, {150, 40});
        m_script->now.events.push_back({.type = EventType::Join, .subject = {5, "Dee"}});
        m_script->next();
        QCOMPARE(columnOf(log(), CombatLog::OddsColumn), QStringList({"84.4%", "15.6% upset", ""}));
        QCOMPARE(columnOf(log(), CombatLog::RoundsColumn), QStringList({"WLW", "WWL", ""}));

        auto* kind = m_rig->find<QComboBox>("watch.log-kind");
        kind->setCurrentText("Joins and leaves");
        QCOMPARE(columnOf(log(), CombatLog::EventColumn), QStringList{"Dee joined"});
        kind->setCurrentText("Fights");
        m_rig->find<QLineEdit>("watch.log-name")->setText("ZOË");
        QCOMPARE(columnOf(log(), CombatLog::EventColumn), QStringList{"\"=Zoë\" defeats Cy 2-1"});
        const QByteArray csv = toCsv(m_rig->watch->findChild<LogPanel*>()->table());
        QVERIFY2(csv.contains("0.15625,WWL,1") && !csv.contains(",=") && !csv.contains("Goblin1"), csv);

        const QSignalSpy notices(m_rig->watch, &Workspace::notice);
        clickRow(log(), 0);
        // The script bypasses the timeline, which therefore says that it lacks the tick.
        QVERIFY(notices.value(0).value(0).toString().startsWith("Tick 2 "));
        QVERIFY(camera().level() == 1 && sees({150, 40}) && !sees({20, 180}));
    }

    void theLogHoldsStillWhileItIsReadEvenAsOldRowsGo()
    {
        int count = 0;
        const auto add = [&](int fights) {
            for (; fights > 0; --fights)
                m_script->fight(QString::number(++count), "Goblin1", 7);
            m_script->next();
        };
        const auto top = [this] {
            return log()->indexAt({0, 5}).siblingAtColumn(CombatLog::EventColumn).data().toString();
        };
        QScrollBar* bar = log()->verticalScrollBar();
        add(CombatLog::capacity - 10);
        KZ_EVENTUALLY(bar->value() > 0 && bar->value() == bar->maximum());
        log()->scrollTo(log()->model()->index(5000, 0), QAbstractItemView::PositionAtTop);
        const QString read = top();
        add(50);
        QVERIFY(m_rig->model.log().rowCount() < CombatLog::capacity);
        auto* newest = m_rig->find<QToolButton>("watch.log-newest");
        QCoreApplication::processEvents();
        QCOMPARE(top(), read);
        QTest::mouseClick(newest, Qt::LeftButton);
        add(50);
        KZ_EVENTUALLY(top().section(' ', 0, 0).toInt() > count - 20);

        const QString pointedAt = top();
        QEnterEvent enter({}, {}, {});
        QCoreApplication::sendEvent(log()->viewport(), &enter);
        add(50);
        KZ_EVENTUALLY(newest->isEnabled());
        QCOMPARE(top(), pointedAt);
    }

    void aJumpBackTakesTheLogAndThePlotWithIt()
    {
        GameView middle;
        for (int frame = 0; frame < 10; ++frame) {
            m_script->fight("Ann", "Goblin1", 7);
            m_script->now.clients[0].bytesOut += 10;
            if (frame == 4)
                middle = m_script->now;
            m_script->next();
        }
        m_script->now = middle;
        m_script->next(Continuity::Jump);
        QCOMPARE(columnOf(log(), CombatLog::TickColumn), QStringList({"2", "3", "4", "5", "6"}));
        const TrafficHistory::Frame& last = m_rig->model.traffic().frames().back();
        QVERIFY(last.tick == 6 && last.find(1)->of(Flow::ToClient) == 10 && !last.catchUp);
    }

    void hiddenPanelsWaitAndThenCatchUp()
    {
        auto* roster = m_rig->find<QTableView>("watch.roster");
        KZ_EVENTUALLY(roster->model()->rowCount() == 2);
        m_rig->watch->hide();
        body(annId).score.kills = 99;
        body(annId).cell = {7, 2};
        m_script->next();
        QCoreApplication::processEvents();
        QVERIFY(!columnOf(roster, Roster::KillsColumn).contains("99"));
        m_rig->watch->show();
        KZ_EVENTUALLY(columnOf(roster, Roster::KillsColumn).first() == "99");
        QCOMPARE(m_rig->map->rectOfEntity(annId).value(), m_rig->map->rectOf(Cell{7, 2}));
    }
};

KZ_TEST_SUITE(BroadcastTest)
#include "broadcast_test.moc"
