#include "app/studio/watch/map/ink.h"
#include "app/studio/watch/model/roster.h"
#include "app/studio/watch/timeline/live_recorder.h"
#include "app/studio/widgets/number_field.h"
#include "engine/host/server/account.h"
#include "engine/record/recording.h"
#include "netclient/lookout.h"
#include "tests/studio/watch/rig.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"

#include <QTcpServer>

using namespace kz;
using namespace kz::test;

class HostingTest : public QObject {
    Q_OBJECT

    static World corridor() { return arena({"@.......M."}, still + feeble); }

private slots:
    void init() { QSettings().clear(); }

    void oneKeyHostsOnLoopbackAndBotsFight()
    {
        WatchRig rig(arena({"@..M", "...M"}, still));
        rig.find<NumberField>("hosting.bots")->setValue(2);
        rig.press(Qt::Key_F5);
        QVERIFY(rig.hosted.listeners().front().address.isLoopback());
        QCOMPARE(rig.find<QToolButton>("hosting.address")->text(), rig.hosted.address().text());
        KZ_EVENTUALLY(rig.find<QLabel>("hosting.players")->text().startsWith("2 of 64"));
        KZ_EVENTUALLY(columnOf(rig.find<QTableView>("watch.log"), CombatLog::EventColumn)
                          .join(' ')
                          .contains("defeats"));
        rig.press(Qt::Key_B, Qt::ControlModifier | Qt::ShiftModifier);
        KZ_EVENTUALLY(rig.find<QLabel>("hosting.players")->text().startsWith("1 of 64"));

        rig.press(Qt::Key_F5);
        QVERIFY(rig.model.message().contains("stopped"));
        QVERIFY(rig.model.log().rowCount() > 0);
        rig.hosted.setBots(0);
        rig.press(Qt::Key_F5);
        KZ_EVENTUALLY(rig.model.hasGame());
        QCOMPARE(rig.model.log().rowCount(), 0);
    }

    void aKickedPlayerLeavesTheRosterAndItsTrafficKeepsItsName()
    {
        TrafficHistory traffic;
        traffic.add(1, {{1, "Ann", Protocol::Stream, 0}}, false);
        traffic.add(2, {{1, refusedClient, Protocol::Stream}, {2, refusedClient, Protocol::Stream}}, false);
        QCOMPARE(traffic.clients().at(1).info.name, "Ann");
        QCOMPARE(traffic.clients().at(2).info.name, refusedClient);

        GameView view;
        view.world = std::make_shared<const World>(corridor());
        view.clients = {{1, refusedClient, Protocol::Stream}, {3, "Cy", Protocol::Spectator}};
        Roster roster;
        roster.show(view, {});
        QCOMPARE(roster.rowCount(), 1);
        QCOMPARE(roster.member(0).client->name, "Cy");
    }

    void theLogTakesThePlaceOfAFrameThatIsGone()
    {
        WatchRig rig(corridor());
        rig.window.resize(960, 500);
        rig.watch->addPane("Pane", new QWidget);
        const auto dock = [&rig](const char* name) { return rig.find<QDockWidget>(name); };
        for (const char* name : {"Wire Inspector", "Frame", "Pane"})
            rig.watch->tabifyDockWidget(dock("Combat Log"), dock(name));
        rig.watch->showPane(dock("Frame")->widget());
        KZ_EVENTUALLY(dock("Combat Log")->visibleRegion().isEmpty());
        rig.press(Qt::Key_F5);
        KZ_EVENTUALLY(dock("Frame")->isHidden());
        QVERIFY(!dock("Combat Log")->visibleRegion().isEmpty());
    }

    void aWorldWithAnErrorIsNotHosted()
    {
        World world = corridor();
        world.levels[0].spawns.push_back({"Dragon"});
        WatchRig rig(world);
        rig.press(Qt::Key_F5);
        QVERIFY(!rig.hosted.isRunning());
        QVERIFY2(rig.banner->text().contains("Dragon"), qPrintable(rig.banner->text()));
    }

    void pauseFreezesAndStepRunsOneTick()
    {
        WatchRig rig(corridor());
        rig.press(Qt::Key_F5);
        rig.press(Qt::Key_F6);
        KZ_EVENTUALLY(rig.model.view().paused);
        const Tick tick = rig.model.view().tick;
        rig.press(Qt::Key_F7);
        KZ_EVENTUALLY(rig.model.view().tick > tick);
        const size_t frames = rig.model.traffic().frames().size();
        KZ_EVENTUALLY(rig.model.traffic().frames().size() > frames + 2);
        QCOMPARE(rig.model.view().tick, tick + 1);
        rig.press(Qt::Key_F6);
        KZ_EVENTUALLY(rig.model.view().tick > tick + 2);
    }

    void aPortInUseIsExplainedAndAnotherOffered()
    {
        WatchRig rig(corridor());
        std::array<QTcpServer, 2> squatters;
        QVERIFY(squatters[0].listen(QHostAddress::LocalHost) && squatters[1].listen(QHostAddress::LocalHost));
        QSettings().setValue("hosting/game-port", squatters[0].serverPort());
        QSettings().setValue("hosting/short-port", squatters[1].serverPort());
        rig.press(Qt::Key_F5);
        QVERIFY(!rig.hosted.isRunning());
        QVERIFY(rig.banner->text().startsWith(
            QString("Port %1 is already in use").arg(squatters[0].serverPort())));

        const auto buttons = rig.banner->findChildren<QAbstractButton*>();
        const auto offer =
            std::ranges::find_if(buttons, [](auto* button) { return button->text().startsWith("Use Port"); });
        QVERIFY(offer != buttons.end());
        const QString label = (*offer)->text();
        (*offer)->click();
        KZ_EVENTUALLY(rig.model.hasGame());
        QCOMPARE(label, QString("Use Port %1").arg(rig.port()));
        QVERIFY(rig.banner->text().isEmpty());
    }

    void editsAndTheTenOnlySettingReachARunningGame()
    {
        WatchRig rig(arena({"@.MMMMMMMMMMMMMM", "................"}, still));
        rig.press(Qt::Key_F5);
        StockClient client(rig.port());
        client.join("andy");
        QCOMPARE(client.state().kinds.size(), 15);
        rig.find<QAction>("host.ten-only")->trigger();
        rig.document.edit("Wall", [](World& world) { world.levels[0].terrain.set({0, 1}, Terrain::Wall); });
        KZ_EVENTUALLY(rig.map->terrain().at({0, 1}) == Terrain::Wall && rig.body("andy") &&
                      rig.model.view().world->levels[0].terrain.at({0, 1}) == Terrain::Wall);
        QCOMPARE(client.move('d').y, 0);
        QCOMPARE(client.state().kinds.size(), 11);
    }

    void theKeyboardPlaysAndShowsAStepBeforeTheHostHasIt()
    {
        WatchRig rig(arena({"@..M"}, still + mighty));
        rig.press(Qt::Key_F5);
        KZ_EVENTUALLY(rig.model.hasGame());
        rig.press(Qt::Key_P);
        KZ_EVENTUALLY(rig.watch->player().entity() && rig.watch->player().prediction());
        rig.find<NumberField>("link.delay")->setValue(150);
        rig.press(Qt::Key_D);
        QVERIFY(!rig.find<QAction>("watch.debug")->isChecked());
        QCOMPARE(rig.watch->player().prediction()->second.x, 1);
        QCOMPARE(rig.body("Guest")->cell.x, 0);
        KZ_EVENTUALLY(rig.client("Guest")->pingMs >= 300);

        rig.find<NumberField>("link.delay")->setValue(0);
        QTest::keyPress(rig.map, Qt::Key_Right);
        KZ_EVENTUALLY(!rig.body("Guest")->alive);
        QTest::keyRelease(rig.map, Qt::Key_Right);
        QVERIFY(rig.watch->player().advice().contains("Enter"));
        rig.press(Qt::Key_Return);
        KZ_EVENTUALLY(rig.body("Guest")->alive);
        rig.press(Qt::Key_P);
        KZ_EVENTUALLY(!rig.body("Guest"));
        rig.press(Qt::Key_D);
        QVERIFY(rig.find<QAction>("watch.debug")->isChecked());
    }

    void theLinkSimulatorSlowsBots()
    {
        WatchRig rig(corridor());
        rig.hosted.setBots(1);
        rig.press(Qt::Key_F5);
        rig.find<QComboBox>("link.preset")->setCurrentText("An Atari across an ocean");
        KZ_EVENTUALLY(rig.client("Bot1") && rig.client("Bot1")->pingMs >= 200);
    }

    void neitherBotsNorTheStudioItselfAreOutsiders()
    {
        WatchRig rig(bundledWorld("arena"));
        rig.hosted.setRooms({{"hall"}, {"pit", {":/worlds/arena.kzworld"}}});
        rig.hosted.setBots(1);
        rig.press(Qt::Key_F5);
        KZ_EVENTUALLY(rig.client(lookoutName));
        rig.press(Qt::Key_P);
        const auto listed = [&] { return columnOf(rig.find<QTableView>("watch.roster"), 0); };
        KZ_EVENTUALLY(listed().contains("Guest"));
        QVERIFY(!listed().contains(lookoutName));
        QCOMPARE(rig.hosted.guests().size(), 2U);
        QCOMPARE(rig.hosted.outsiders(), QStringList());

        rig.watch->live().watchRoom("pit");
        KZ_EVENTUALLY(rig.model.hasGame() && rig.hosted.guests().size() == 1);
        rig.press(Qt::Key_P);
        KZ_EVENTUALLY(rig.body("Guest"));
        QCOMPARE(rig.hosted.outsiders(), QStringList());
    }

    void aRecordingOfAnotherRoomEndsWithTheGame()
    {
        const QTemporaryDir folder;
        WatchRig rig(corridor());
        rig.hosted.setRooms({{"hall"}, {"pit", {":/worlds/arena.kzworld"}}});
        rig.press(Qt::Key_F5);
        rig.watch->live().watchRoom("pit");
        KZ_EVENTUALLY(rig.model.hasGame() && rig.watch->live().isRemote());
        rig.watch->recorder().start(folder.filePath("pit.kzrec"));
        rig.press(Qt::Key_F5);
        QVERIFY(!rig.find<QAction>("timeline.record")->isEnabled());
        QString error;
        const auto recording = record::Recording::open(folder.filePath("pit.kzrec"), error);
        QVERIFY2(recording && recording->wasClosed(), qPrintable(error));
    }

    void theCameraFindsThePlayerAgainAfterItsHostRestarts()
    {
        WatchRig rig(corridor());
        HostThread other;
        QVERIFY(!other.start(shared(corridor()), {}));
        const quint16 port = other.listeners().front().port;
        rig.watch->watch({"127.0.0.1", port});
        KZ_EVENTUALLY(rig.model.hasGame());
        rig.press(Qt::Key_P);
        KZ_EVENTUALLY(rig.watch->camera().caption() == "Following Guest");

        other.stop();
        KZ_EVENTUALLY(!rig.model.message().isEmpty());
        rig.watch->camera().release();
        World renamed = corridor();
        renamed.name = "Again";
        QVERIFY(!other.start(shared(renamed), {.gamePort = port}));
        KZ_EVENTUALLY(rig.model.view().world->name == "Again" &&
                      rig.watch->camera().caption() == "Following Guest");
    }

    void noNameIsWrittenOverAnOutlinesLabel()
    {
        WatchRig rig(arena({"@...........", "..........M.", "............"}, still));
        rig.press(Qt::Key_F5);
        KZ_EVENTUALLY(rig.entity("Mob") && rig.map->rectOfEntity(*rig.entity("Mob")));
        const auto showsName = [&rig] {
            rig.map->setMobNames(false);
            const QImage without = rig.map->grab().toImage();
            rig.map->setMobNames(true);
            return rig.map->grab().toImage() != without;
        };
        QVERIFY(showsName());
        rig.map->setOutline(LiveMap::Outline{0, {0, 0, 11, 1}, "Atari's screen"});
        QVERIFY(!showsName());
        rig.map->setOutline(LiveMap::Outline{0, {0, 0, 11, 3}, "Atari's screen"});
        QVERIFY(showsName());
    }

    void anotherGameIsWatchedByAddressInEitherMode()
    {
        WatchRig rig(corridor());
        auto* address = rig.find<QComboBox>("watch.address");
        QTest::keyClicks(address, "no:such:port\r");
        QVERIFY(rig.watch->banner()->text().contains("is not an address"));

        HostThread other;
        QVERIFY(!other.start(shared(bundledWorld("classic")), {}));
        const quint16 port = other.listeners().front().port;
        address->setEditText(other.listeners().front().text());
        QTest::keyClick(address, Qt::Key_Return);
        QVERIFY(rig.watch->banner()->text().isEmpty());
        StockClient client(port);
        KZ_EVENTUALLY(rig.body("Goblin1") && !rig.model.tap());
        client.join("andy");
        KZ_EVENTUALLY(rig.model.log().rowCount() > 0);

        rig.find<QAction>("watch.lockstep")->trigger();
        KZ_EVENTUALLY(rig.client("Studio") && rig.client("Studio")->protocol == Protocol::Lockstep &&
                      rig.model.source()->lockstepBytes());
        QCOMPARE(rig.model.log().entry(0).event.describe(), "andy joined");

        other.stop();
        KZ_EVENTUALLY(rig.model.message().contains("Trying again"));
        QVERIFY(!other.start(shared(corridor()), {.gamePort = port}));
        KZ_EVENTUALLY(rig.body("Mob") && rig.model.message().isEmpty());
        QCOMPARE(rig.model.log().rowCount(), 0);
    }

    void anOutlinesLabelKeepsAwayFromTheCaptions()
    {
        QImage map(400, 300, QImage::Format_RGB32);
        QPainter painter(&map);
        for (const int top : {0, 150})
            QVERIFY(QRect(0, 100, 400, 100)
                        .contains(ink::drawOutline(painter, QRect(0, top, 200, 150), "Atari")));
    }
};

KZ_TEST_SUITE(HostingTest)
#include "hosting_test.moc"
