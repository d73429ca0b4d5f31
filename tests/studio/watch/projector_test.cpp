#include "app/studio/watch/projector/lettering.h"
#include "app/studio/watch/projector/projector_window.h"
#include "app/studio/watch/projector/side_board.h"
#include "app/studio/watch/timeline/timeline.h"
#include "engine/host/host.h"
#include "engine/host/room/rooms.h"
#include "tests/studio/modal.h"
#include "tests/studio/watch/rig.h"
#include "tests/support/duel.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

class ProjectorTest : public QObject {
    Q_OBJECT

    /// Opens the projector, and turns back to the Studio.
    static ProjectorWindow& project(WatchRig& rig)
    {
        rig.press(Qt::Key_F11);
        rig.window.activateWindow();
        if (!QTest::qWaitForWindowActive(&rig.window, patienceMs))
            qFatal("The Studio did not get the keyboard back");
        return rig.watch->projector();
    }

    static QStringList namesIn(const ScoreTable& table)
    {
        QStringList names;
        for (const ScoreTable::Row& row : table.rows)
            names << row.name;
        return names;
    }

private slots:
    void init() { QSettings().clear(); }

    void itStaysLiveWhileTheStudioRewindsUnlessItMirrors()
    {
        WatchRig rig(arena({"@...."}));
        rig.press(Qt::Key_F5);
        ProjectorWindow& projector = project(rig);
        QVERIFY(projector.isVisible() && projector.isWindow() && rig.map->window() == &rig.window);
        KZ_EVENTUALLY(rig.model.view().tick > 3);
        rig.press(Qt::Key_Space);
        const Tick paused = rig.model.view().tick;
        KZ_EVENTUALLY(projector.model().view().tick > paused + 2);
        rig.press(Qt::Key_F11, Qt::ShiftModifier);
        QCOMPARE(projector.model().view().tick, paused);

        projector.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&projector, patienceMs));
        QTest::keyClick(&projector, Qt::Key_F11, Qt::ShiftModifier);
        QVERIFY(!projector.isFullScreen());
        KZ_EVENTUALLY(projector.model().view().tick > paused);

        QTest::mouseDClick(&projector, Qt::LeftButton);
        QVERIFY(projector.isFullScreen());
        QTest::keyClick(&projector, Qt::Key_Escape);
        QVERIFY(projector.isVisible() && !projector.isFullScreen());
        QTest::keyClick(&projector, Qt::Key_Escape);
        QVERIFY(!projector.isVisible() && !projector.model().hasGame());
        QVERIFY(!rig.find<QAction>("projector.show")->isChecked());
    }

    void aTypedAddressIsTakenWhileItIsPaused()
    {
        WatchRig rig(arena({"@...."}));
        rig.press(Qt::Key_F5);
        ProjectorWindow& projector = project(rig);
        KZ_EVENTUALLY(rig.model.view().tick > 3);
        rig.press(Qt::Key_Space);
        rig.press(Qt::Key_F11, Qt::ShiftModifier);
        whenModal([](QWidget* dialog) {
            QTest::keyClicks(dialog->focusWidget(), "club.example:3000");
            QTest::keyClick(dialog->focusWidget(), Qt::Key_Return);
        });
        rig.find<QAction>("projector.page")->trigger();
        QCOMPARE(projector.invitation().page(), "http://club.example:3000");
    }

    void aHeadingIsWholeInItsLeastWidth()
    {
        QImage image(100, 20, QImage::Format_RGB32);
        QPainter painter(&image);
        const auto widthIn = [&](int space) {
            return lettering::write(painter, {0, 0, space, 8}, "DEATHS",
                                    {0.46, Qt::white, Qt::AlignRight, true});
        };
        const int least = lettering::leastWidth(painter.font(), "DEATHS");
        QCOMPARE(widthIn(least), widthIn(100));
        QVERIFY(widthIn(least - 3) < widthIn(100));
    }

    void aMatchEndsInAPodiumAReplayAndTheEveningsStandings()
    {
        World world = worldFrom(duelWorld);
        world.levels[0].terrain.set({4, 1}, Terrain::Floor);
        world.match->resultsMs = 60'000;
        WatchRig rig(world);
        rig.press(Qt::Key_F5);
        const ProjectorWindow& projector = project(rig);
        const auto* podium = projector.findChild<QWidget*>("projector.podium");
        KZ_EVENTUALLY(rig.model.hasGame());
        rig.press(Qt::Key_P);
        KZ_EVENTUALLY(rig.watch->player().entity());
        PlayerClient rival;
        rival.open(rig.hosted.address(), "Bob");
        KZ_EVENTUALLY(rig.model.view().match.phase == Phase::Playing);
        KZ_EVENTUALLY(namesIn(projector.sideBoard().standings()).contains("Blue"));
        QVERIFY(!podium->isVisible());
        QTest::keyPress(rig.map, Qt::Key_Space);
        KZ_EVENTUALLY(podium->isVisible());
        QTest::keyRelease(rig.map, Qt::Key_Space);
        QCOMPARE(projector.story().placings().front().side.name, "Red");
        const MatchStory::Moment moment = projector.story().decidingMoment().value();
        QCOMPARE(moment.event.describe(), "Guest kills Bob with Sling");
        QVERIFY(projector.findChild<QWidget*>("projector.replay")->isVisible());
        KZ_EVENTUALLY(projector.replay().view().tick < moment.tick);
        KZ_EVENTUALLY(projector.replay().view().tick == moment.tick);

        rig.document.edit("Wait for a third", [](World& edited) { edited.match->minPlayers = 3; });
        rig.hosted.host().post([](Host& host) { host.rooms().all().front().obey(MatchCommand::Restart); });
        KZ_EVENTUALLY(!podium->isVisible() && !projector.replay().hasGame());
        KZ_EVENTUALLY(projector.sideBoard().standings() == rig.hosted.evening().table());
        QCOMPARE(namesIn(projector.sideBoard().standings()), QStringList({"Guest", "Bob"}));
    }

    void thoseWhoTieForTheLastStepAreCounted()
    {
        GameView view;
        view.world = shared(bundledWorld("arena"));
        for (const int points : {3, 2, 1, 1, 1, 0}) {
            Body& player = view.bodies.emplace_back();
            player.name = QString::number(view.bodies.size());
            player.role = Role::Player;
            player.alive = true;
            player.points = points;
        }
        MatchStory story;
        for (const Phase phase : {Phase::Playing, Phase::Results}) {
            view.match.phase = phase;
            story.follow(view);
        }
        QCOMPARE(story.placings().size(), size_t{6});
        QCOMPARE(story.levelAfter(1), 0);
        QCOMPARE(story.levelAfter(2), 2);
    }

    void watchListsTheRoomsAndTheProjectorInvitesToTheOneShown()
    {
        WatchRig rig(arena({"@...."}));
        QSettings().setValue("hosting/http-port", 0);
        rig.hosted.setRooms({{"hall"}, {"pit", {":/worlds/arena.kzworld"}}});
        rig.press(Qt::Key_F5);
        const Invitation& invitation = project(rig).invitation();
        QVERIFY(invitation.isPrivate());
        QCOMPARE(invitation.game(), rig.hosted.address().text());
        StockClient ann(rig.port());
        ann.join("ann");
        const auto* rooms = rig.find<QComboBox>("watch.room");
        KZ_EVENTUALLY(rooms->isVisible() && rooms->count() == 2 && rooms->itemText(0).contains("1 of 64"));
        KZ_EVENTUALLY(columnOf(rig.find<QTableView>("watch.roster"), 0) == QStringList({"ann", "Studio"}));

        OutreachOptions outreach;
        outreach.setPublicAddress("club.example:7000");
        rig.hosted.setOutreach(outreach);
        rig.press(Qt::Key_PageDown, Qt::ControlModifier);
        KZ_EVENTUALLY(rig.model.hasGame() && rig.model.view().world->match);
        QCOMPARE(rooms->currentData(), "pit");
        QCOMPARE(invitation.game(), "club.example:7000/pit");
        QCOMPARE(invitation.page(), rig.hosted.publicAddress().page("pit"));
        QVERIFY(!invitation.isPrivate() && invitation.page().startsWith("http://club.example"));
    }

    void labelsGiveWayToTheListOfRooms()
    {
        WatchRig rig(arena({"@...."}));
        const auto* levels = rig.find<QComboBox>("watch.level");
        QWidget* bar = levels->parentWidget();
        bar->setFixedWidth(bar->sizeHint().width());
        rig.hosted.setRooms({{"hall"}, {"pit", {":/worlds/arena.kzworld"}}});
        rig.press(Qt::Key_F5);
        KZ_EVENTUALLY(rig.find<QComboBox>("watch.room")->isVisible());
        QVERIFY(bar->sizeHint().width() <= bar->width());
    }

    void anAnnouncementIsWholeAndOutlastsTheNews()
    {
        WatchRig rig(arena({"@...."}));
        rig.press(Qt::Key_F5);
        const ProjectorWindow& projector = project(rig);
        KZ_EVENTUALLY(rig.model.hasGame());
        const QString words = QString("Pizza is <here>. ").repeated(12).trimmed();
        rig.hosted.host().post([words](Host& host) { host.announce(words); });
        StockClient ann(rig.port());
        ann.join("ann");
        KZ_EVENTUALLY(rig.body("ann"));
        QCOMPARE(rig.model.announcement(), "Host: " + words);
        QCOMPARE(projector.model().announcement(), "Host: " + words);
    }
};

KZ_TEST_SUITE(ProjectorTest)
#include "projector_test.moc"
