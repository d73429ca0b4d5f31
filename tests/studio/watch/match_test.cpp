#include "app/studio/map/sprites.h"
#include "app/studio/watch/map/match_painter.h"
#include "app/studio/watch/model/roster.h"
#include "app/studio/watch/timeline/timeline.h"
#include "app/studio/widgets/number_field.h"
#include "engine/view/spectator_text.h"
#include "tests/studio/watch/rig.h"
#include "tests/support/duel.h"
#include "tests/support/suite.h"

using namespace kz;
using namespace kz::test;

class MatchTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QString m_recording = m_folder.filePath("duel.kzrec");

    /// Whether the map shows that colour within a Cell or an Area.
    template <typename Place = Cell>
    static bool shows(const WatchRig& rig, Place place, QRgb colour)
    {
        const QImage image =
            rig.map->grab(rig.map->rectOf(place).toRect()).toImage().convertToFormat(QImage::Format_RGB32);
        const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
        return std::count(pixels, pixels + image.sizeInBytes() / 4, colour | 0xff000000) > 0;
    }

    static void pauseAt(WatchRig& rig, Tick tick)
    {
        rig.watch->timeline().setPlaying(false);
        QVERIFY(rig.watch->timeline().seekTick(tick));
    }

    void open(WatchRig& rig, Tick tick) const
    {
        QVERIFY(rig.watch->openRecording(m_recording));
        pauseAt(rig, tick);
        QCOMPARE(rig.model.view().tick, tick);
    }

private slots:
    void initTestCase()
    {
        record::Recorder recorder;
        QCOMPARE(recorder.open(m_recording), "");
        playDuel([&](const record::NewFrame& frame) { recorder.add(frame); });
    }

    void init() { QSettings().clear(); }

    void itemsDoorsAndShotsFollowASeek()
    {
        WatchRig rig(worldFrom(duelWorld));
        const World& world = rig.document.world();
        const QRgb key = appearanceOfItem(world, 0).colour;
        const QRgb door = appearanceOfTile(world, firstOwnTile).colour;
        const QRgb shot = appearanceOfShot(world, 0, Direction::Right).colour;
        open(rig, 45);
        const Cell flying = rig.model.view().shots[0].cell;
        QVERIFY(flying.x > 5 && shows(rig, flying, shot));
        QVERIFY(!shows(rig, {2, 1}, key) && !shows(rig, {4, 1}, door));
        QVERIFY(shows(rig, rig.body("Ann")->cell, teamColour(world, 0)));
        QVERIFY(shows(rig, {10, 1}, teamColour(world, 1)));

        pauseAt(rig, 15);
        QVERIFY(shows(rig, {2, 1}, key) && shows(rig, {4, 1}, door) && !shows(rig, flying, shot));
        QTest::mouseMove(rig.window.windowHandle(),
                         rig.map->mapTo(&rig.window, rig.map->rectOf(Cell{2, 1}).center().toPoint()));
        QCOMPARE(rig.map->describeHoveredCell(), "2, 1 · Floor · Key");
    }

    void keysGoFromMarkToMarkAndTheLogTellsTheMatch()
    {
        WatchRig rig(worldFrom(duelWorld));
        open(rig, 2);
        QCOMPARE(matchClock(rig.model.view()), "Starts in 1");
        rig.press(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(matchClock(rig.model.view()), "1:30");
        QVERIFY(!shows(rig, {6, 1}, teamColour(rig.document.world(), 0)));
        rig.press(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(matchResult(rig.model.view()), "Red won");
        const QStringList log = columnOf(rig.find<QTableView>("watch.log"), CombatLog::EventColumn);
        QCOMPARE(log.mid(log.indexOf("Match 1 starts") + 1),
                 QStringList({"Ann picks up Key", "Ann picks up Gem", "Ann opens Door",
                              "Ann kills Bob with Sling", "Ann scores 1", "Red won the match"}));
        rig.press(Qt::Key_Right, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(rig.model.view().match.number, 2);
        rig.press(Qt::Key_Left, Qt::ControlModifier);
        QVERIFY(!rig.body("Bob")->alive);
    }

    void aLongNameIsWholeWhereThereIsRoom()
    {
        // Two names that differ only where a cut would fall must not look the same.
        const auto painted = [this](const QByteArray& team) {
            const QByteArray world = QByteArray(duelWorld).replace("Red", team);
            const QString path = m_folder.filePath(team + ".kzrec");
            {
                record::Recorder recorder;
                recorder.open(path);
                playDuel([&](const record::NewFrame& frame) { recorder.add(frame); }, world);
            }
            WatchRig rig(worldFrom(world));
            rig.watch->openRecording(path);
            QList<QImage> images;
            for (const Tick tick : {15, 70}) {
                pauseAt(rig, tick);
                QImage& image = images.emplace_back(1000, 400, QImage::Format_RGB32);
                image.fill(Qt::black);
                QPainter painter(&image);
                QFont font = painter.font();
                font.setPixelSize(13);
                painter.setFont(font);
                paintMatchStrip(painter, image.rect(), rig.model);
                paintMatchCard(painter, image.rect(), rig.model);
                // Down to the foot of the results' headline, since the rows below it have the name too.
                painter.fillRect(0, 190, 1000, 210, Qt::black);
            }
            return images;
        };
        const QList<QImage> one = painted("WWWWWWWWWWAWWWW");
        const QList<QImage> other = painted("WWWWWWWWWWBWWWW");
        QVERIFY(one[0] != other[0] && one[1] != other[1]);
    }

    void theLogHasSpaceForTheWorldsLongestPlace()
    {
        WatchRig rig(worldFrom(QByteArray(duelWorld).replace("Corridor", "The Long Winding Hall")));
        rig.bar->host();
        const auto* log = rig.find<QTableView>("watch.log");
        const int needed = log->fontMetrics().horizontalAdvance("The Long Winding Hall (10, 1)");
        KZ_EVENTUALLY(log->columnWidth(CombatLog::PlaceColumn) > needed);
        QVERIFY(log->columnWidth(CombatLog::EventColumn) > needed);
    }

    void theCardDoesNotCoverItsSubject()
    {
        QByteArrayList rows(19, QByteArray(60, '.'));
        WatchRig rig(arena(rows << '@' + QByteArray(59, '.')));
        rig.bar->host();
        StockClient guest(rig.port());
        guest.join("ann");
        KZ_EVENTUALLY(rig.body("ann"));
        rig.model.selectEntity(rig.entity("ann"));
        const auto* card = rig.find<QWidget>("watch.card");
        KZ_EVENTUALLY(card->isVisible() && card->x() > rig.map->width() / 2);
        QVERIFY(!rig.map->rectOf(rig.body("ann")->cell).intersects(card->geometry()));
    }

    void theRosterAndTheCardShowWhatAPlayerHas()
    {
        WatchRig rig(worldFrom(duelWorld));
        open(rig, 70);
        auto* roster = rig.find<QTableView>("watch.roster");
        KZ_EVENTUALLY(columnOf(roster, Roster::PointsColumn) == QStringList({"1", "0"}));
        QCOMPARE(columnOf(roster, Roster::TeamColumn), QStringList({"Red", "Blue"}));
        QCOMPARE(columnOf(roster, Roster::LivesColumn), QStringList({"2", "1"}));
        QCOMPARE(roster->model()->index(0, Roster::HoldsColumn).data(Qt::AccessibleTextRole), "Gem");
        for (const int column :
             {Roster::TeamColumn, Roster::PointsColumn, Roster::LivesColumn, Roster::HoldsColumn})
            QVERIFY(!roster->isColumnHidden(column));
        clickRow(roster, 0);
        QVERIFY(rig.find<QLabel>("watch.card-facts")->text().contains("Red · 1 point · 2 lives\nHolds Gem"));
        QVERIFY(rig.find<QLabel>("watch.card-facts")->text().contains("Corridor ("));
    }

    void aMobsCardGivesTheOddsOnTheGroundAsItIsNow()
    {
        const World world = worldFrom(R"(
            rules = { cover_bonus = 1000 }
            mob = [{ name = "Ogre", behaviour = "idle", health = 170 }]
            tile = [{ name = "Lever", mark = "L", opens = "Hedge" }, { name = "Hedge", mark = "H", like = "cover" }]
            [[level]]
            map = ".L.H"
            spawn = [{ what = "player", area = [0, 0, 1, 1] }, { what = "Ogre", area = [3, 0, 1, 1] }])");
        const QString path = m_folder.filePath("hedge.kzrec");
        {
            record::Recorder recorder;
            QCOMPARE(recorder.open(path), "");
            BotGame game(shared(world), 0);
            const EntityId ann = game.apply(input::Join{"Ann"}).player;
            recorder.add(game.beat());
            game.apply(input::Move{ann, Direction::Right});
            recorder.add(game.beat());
        }
        WatchRig rig(world);
        QVERIFY(rig.watch->openRecording(path));
        pauseAt(rig, 1);
        rig.model.selectEntity(0);
        const auto* facts = rig.find<QLabel>("watch.card-facts");
        KZ_EVENTUALLY(facts->text().contains("beats it 4.4%"));
        pauseAt(rig, 2);
        KZ_EVENTUALLY(facts->text().contains("beats it 50.0%"));
    }

    void theKeyboardWinsAMatchAndAShotShowsBeforeTheHostHasIt()
    {
        WatchRig rig(worldFrom(duelWorld));
        const GameView& view = rig.model.view();
        const LocalPlayer& player = rig.watch->player();
        rig.press(Qt::Key_F5);
        KZ_EVENTUALLY(rig.model.hasGame());
        rig.press(Qt::Key_P);
        KZ_EVENTUALLY(player.entity());
        QCOMPARE(matchClock(view), "Waiting for players: 1 of 2");
        QVERIFY(player.advice().contains("Space fires"));
        PlayerClient rival;
        rival.open(rig.hosted.address(), "Bob");
        KZ_EVENTUALLY(view.match.phase == Phase::Playing);
        rig.press(Qt::Key_W);
        KZ_EVENTUALLY(player.advice() == "Mind the door.");
        QTest::keyPress(rig.map, Qt::Key_Right);
        KZ_EVENTUALLY(rig.map->terrain().at({4, 1}) == Terrain::Floor);
        QTest::keyRelease(rig.map, Qt::Key_Right);
        QCOMPARE(holdingsText(*view.world, *rig.body("Guest")), "Gem");

        rig.find<NumberField>("link.delay")->setValue(150);
        const Cell from = player.prediction()->second;
        const QRgb shot = appearanceOfShot(*view.world, 0, Direction::Right).colour;
        rig.press(Qt::Key_Space);
        QVERIFY(std::ranges::none_of(view.shots, &Shot::present));
        QVERIFY(shows(rig, Area{from.x, 1, 10 - from.x, 1}, shot));
        QVERIFY(rig.watch->timeline().isLive());
        KZ_EVENTUALLY(matchResult(view) == "Red won");
    }

    void aDeadPlayerIsToldTheWaitAndFireBringsItBack()
    {
        WatchRig rig(arena(
            {"@x"}, {}, "[player]\nrespawn_ms = 2000\n[[tile]]\nname = 'Pit'\nmark = 'x'\ndamage = 1000\n"));
        const LocalPlayer& player = rig.watch->player();
        rig.press(Qt::Key_F5);
        KZ_EVENTUALLY(rig.model.hasGame());
        rig.press(Qt::Key_P);
        KZ_EVENTUALLY(player.entity() && player.prediction());
        rig.press(Qt::Key_Right);
        KZ_EVENTUALLY(player.advice().contains("You can come back in"));
        KZ_EVENTUALLY(player.advice().contains("Press Enter"));
        rig.press(Qt::Key_Space);
        KZ_EVENTUALLY(rig.body("Guest")->alive);
    }

    void noneOfItAppearsInFormatOne()
    {
        WatchRig rig(arena({"@...."}));
        rig.press(Qt::Key_F5);
        KZ_EVENTUALLY(rig.model.hasGame());
        rig.press(Qt::Key_P);
        auto* roster = rig.find<QTableView>("watch.roster");
        KZ_EVENTUALLY(columnOf(roster, Roster::NameColumn).contains("Guest"));
        for (int column = Roster::TeamColumn; column < Roster::ColumnCount; ++column)
            QVERIFY(roster->isColumnHidden(column));
        QVERIFY(!roster->isColumnHidden(Roster::KillsColumn));
        KZ_EVENTUALLY(roster->columnWidth(Roster::NameColumn) >=
                      roster->fontMetrics().horizontalAdvance("Long enough"));
        QCOMPARE(matchClock(rig.model.view()), "");
        QVERIFY(!rig.find<QAction>("timeline.next-match")->isVisible());
        KZ_EVENTUALLY(shows(rig, {0, 0}, plainPlayerColour));
    }

    void aTrailHasItsOwnersColour()
    {
        World world = arena({"@.......", "........", "@......."});
        world.tiles = {{.name = "Tail", .mark = 't', .like = Terrain::Wall}};
        world.player.trail = {"Tail", 3};
        BotGame game(shared(world), 0);
        const std::array players{game.apply(input::Join{"Ann"}).player,
                                 game.apply(input::Join{"Bob"}).player};
        const QString path = m_folder.filePath("trails.kzrec");
        {
            record::Recorder recorder;
            QCOMPARE(recorder.open(path), "");
            for (int beat = 0; beat < 4; ++beat) {
                for (const EntityId player : players)
                    game.apply(input::Move{player, Direction::Right, 1});
                recorder.add(game.beat());
            }
        }
        WatchRig rig(world);
        QVERIFY(rig.watch->openRecording(path));
        pauseAt(rig, game.view().tick);
        for (const EntityId player : players) {
            const Cell head = game.view().bodies[player].cell;
            QVERIFY(shows(rig, {head.x - 2, head.y}, playerColour(game.view().bodies[player].colour)));
        }
    }

    void aPredictedShotStandsForTheHostsAndEndsWithIt()
    {
        std::vector<GameView> views;
        playDuel([&](const record::NewFrame& frame) { views.push_back(frame.view); });
        ShotMotion motion;
        motion.reset(views[39]);
        motion.predict(views[39], {true, 0, 0, views[39].bodies[0].cell, Direction::Right, 0, 0, {0, {}, 0}},
                       0);
        const double start = views[39].bodies[0].cell.x;
        // The frames come 100 ms late.
        for (int beat = 40; beat < 46; ++beat) {
            const int now = 100 + 50 * (beat - 40);
            motion.follow(views[beat], now);
            const auto seen = motion.at(0, now);
            QCOMPARE(seen.size(), size_t{1});
            QCOMPARE(seen[0].corner, QPointF(start + now / 100.0, 1));
        }
        motion.follow(views[60], 400);
        QVERIFY(motion.at(0, 400).empty());
    }
};

KZ_TEST_SUITE(MatchTest)
#include "match_test.moc"
