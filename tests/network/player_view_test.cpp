#include "engine/host/room/room.h"
#include "engine/view/score_lines.h"
#include "engine/view/stream/camera.h"
#include "engine/wire/dissector.h"
#include "tests/support/arena.h"
#include "tests/support/paths.h"
#include "tests/support/random_world.h"
#include "tests/support/stream_rig.h"
#include "tests/support/suite.h"

#include <set>

using namespace kz;
using namespace kz::stream;
using namespace kz::test;

namespace {

/// A player in a room, with its camera and a simulated line to its client.
struct Viewer {
    Viewer(Room& where, const QString& name, const Hello& hello, uint64_t seed = 1)
        : room(where)
        , seat(room.join(name, {}, 0, 0))
        , limits(hello.limits)
        , camera(hello.version, hello.extras)
        , rig(limits, seed)
    {}

    EntityId id() const { return seat->player.value(); }
    const Entity& body() const { return room.game().entity(id()); }
    const Picture& picture() const { return rig.receiver.picture(); }
    QByteArray line(Line which) const { return picture().string(Record::Text, which); }

    void look(const std::function<void(QByteArray&)>& hurt = {})
    {
        const Board& board = room.game().board();
        const std::array views{viewOf(board, id(), limits)};
        const NoticeBoard& notices = room.notices();
        camera.shoot(scene, board, id(), limits,
                     ActorsByView(board, views, [](size_t, const auto& work) { work(0); }), room.sharedView(),
                     {false, notices.notice(), notices.noticeLine(), seat->lastFight.scored,
                      seat->lastFight.line, scoreLines(notices.table())});
        rig.tick(scene, 0, hurt);
    }

    /// The game stands still while the client catches up.
    bool catchUp()
    {
        look();
        for (int tick = 0; tick < 2000 && !rig.shows(scene); ++tick)
            rig.tick(scene);
        return rig.shows(scene);
    }

    /// The slot of the first other figure of that class, or 0.
    int slotOf(LookClass wanted) const
    {
        for (int slot = 1; slot < std::ssize(picture().figures); ++slot) {
            if (const Figure& figure = picture().figures[slot];
                figure.present && classOf(figure.look) == wanted)
                return slot;
        }
        return 0;
    }

    Room& room;
    SharedSeat seat;
    Limits limits;
    Camera camera;
    Scene scene;
    StreamRig rig;
};

void runRoom(Room& room, int beats = 1)
{
    for (; beats > 0; --beats) {
        room.advance();
        room.publish({});
        room.tendSeats(0);
    }
}

const Hello richClient{.limits = {.budget = maxBudget}, .extras = everyExtra};
const Hello releasedClient{.version = firstVersion};

/// Version 1 has no tile above the portal, no look but a glyph of three kinds, and none of the newer parts.
bool isWithinVersionOne(const Picture& picture)
{
    const auto isOld = [](const Figure& figure) {
        return (figure.look & 0x30) == 0 && figure.look < 0xc0 && figure.health <= 100 && !figure.facing &&
               figure.drawing == 0;
    };
    const Status& status = picture.status;
    return std::ranges::all_of(picture.figures, isOld) && picture.strings.isEmpty() && picture.sound == 0 &&
           std::ranges::all_of(picture.tiles, [](char tile) { return tile <= portalTile; }) &&
           picture.match == MatchStatus{} && picture.counters == Counters{} && picture.weapon == Weapon{} &&
           !(status.frozen || status.out || status.mustWait || status.keepsMoving) &&
           picture.lines.mid(HintLine) == QList<TextLine>(LineCount - HintLine);
}

bool knowsItsTiles(const Picture& picture)
{
    const qsizetype known = firstWorldTile + picture.piecesOf({Record::Kinds}).text.size();
    return std::ranges::all_of(picture.tiles, [known](char tile) { return tile < known; });
}

/// The first cell where the client would stop a step and the game would not, or the other way round.
QString disputedCell(const Viewer& viewer, bool knowsTeams)
{
    const Board& board = viewer.room.game().board();
    const auto& [level, area] = viewer.picture().view;
    const auto friends = board.world().rules.friendlyFire ? std::nullopt : viewer.body().team;
    // A world that holds everyone to the Atari's view tells nobody what is out of sight.
    Area seen{0, 0, area.width, area.height};
    if (board.world().atari.forEveryone) {
        const QByteArray sight = viewer.picture().string(Record::Sight, 0);
        seen = sight.isEmpty() ? Area{} : Area{sight[0], sight[1], sight[2], sight[3]};
    }
    for (int y = seen.y; y < seen.bottom(); ++y) {
        for (int x = seen.x; x < seen.right(); ++x) {
            const Cell cell{area.x + x, area.y + y};
            if (canStand(Walker::Player, viewer.picture().terrainAt({x, y})) !=
                board.terrain(level).admits(Walker::Player, cell))
                return QString("the ground at %1, %2").arg(cell.x).arg(cell.y);
            if (knowsTeams && cell != viewer.body().cell &&
                viewer.picture().isOccupied({x, y}) != board.occupant(level, cell, friends).has_value())
                return QString("a figure at %1, %2").arg(cell.x).arg(cell.y);
        }
    }
    return {};
}

SeatAction anyAction(Random& random)
{
    const int choice = random.below(7);
    return choice < 4   ? SeatAction(action::Step{allDirections[choice]})
           : choice < 6 ? SeatAction(action::Fire{})
                        : action::Respawn{};
}

const QByteArray gunner =
    "[player]\nweapon = 'Gun'\n[[weapon]]\nname = 'Gun'\nspeed = 20\nrange = 30\ndamage = 100\n";

} // namespace

class PlayerViewTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeLevelOfMobsGivesABrowserThoseThatMatterMost()
    {
        Room room("r", shared(bundledWorld("wilds")), 1);
        Hello browser = richClient;
        browser.limits.width = browser.limits.height = maxLevelSide;
        Viewer ann(room, "ann", browser);
        runRoom(room);
        const auto cellsShown = [&](const Extras& extras) {
            ann.camera = Camera(version, extras);
            ann.scene = {};
            ann.rig = StreamRig(ann.limits);
            for (int tick = 0; tick < 100; ++tick)
                ann.look();
            std::set<std::pair<int, int>> cells;
            for (const Figure& figure : ann.picture().figures)
                cells.emplace(figure.x, figure.y);
            return cells;
        };
        const auto ofAll = cellsShown({});
        QCOMPARE(ofAll.size(), UINT8_MAX);
        QVERIFY(cellsShown(everyExtra) == ofAll);
        QVERIFY(ann.scene.actors.size() < 1000);
    }

    void everyPictureBecomesExactWithinItsBudget_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= 12; ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void everyPictureBecomesExactWithinItsBudget()
    {
        QFETCH(int, seed);
        Random random(seed);
        const auto roomy = [](World world) {
            world.rules.maxPlayers = 8;
            return shared(std::move(world));
        };
        Room room("r", roomy(randomWorld(seed)), seed);
        const std::vector<Hello> hellos{
            {.version = firstVersion, .limits = {.bytesPerSecond = 900}},
            {.limits = {.bytesPerSecond = 1700}, .extras = {Names | Sounds}},
            {.limits = {7, 5, 255, minBudget}, .extras = {everyExtra.abilities, 3}},
            richClient};
        std::deque<Viewer> viewers;
        for (const Hello& hello : hellos) {
            Viewer& viewer = viewers.emplace_back(room, QString("Zoë %1").arg(viewers.size()), hello, seed);
            viewer.rig.link = {0, 40};
        }
        const auto hurt = [&](QByteArray& frame) {
            if (random.below(8) == 0)
                random.below(2) == 0 ? frame.clear()
                                     : void(frame.remove(random.below(static_cast<int>(frame.size())), 1));
        };
        for (int tick = 1; tick <= 240; ++tick) {
            for (const Viewer& viewer : viewers)
                room.act(*viewer.seat, anyAction(random));
            if (tick == 150)
                room.setWorld(roomy(seed % 4 == 0 ? arena({"@..M"}) : randomWorld(seed + 100)));
            runRoom(room);
            for (Viewer& viewer : viewers) {
                viewer.look(hurt);
                QVERIFY(knowsItsTiles(viewer.picture()));
                if (tick % 60 != 0)
                    continue;
                QVERIFY2(viewer.catchUp(), qPrintable(viewer.body().name));
                QCOMPARE(disputedCell(viewer, &viewer != &viewers[0]), "");
            }
            QVERIFY(isWithinVersionOne(viewers[0].picture()));
        }
        for (const Viewer& viewer : viewers) {
            const auto& sent = viewer.rig.sent;
            for (auto first = sent.begin(); first != sent.end(); ++first) {
                QVERIFY(first->second <= viewer.limits.budget);
                int inASecond = 0;
                for (auto each = first; each != sent.end() && each->first < first->first + 1000; ++each)
                    inASecond += each->second;
                QVERIFY(viewer.limits.bytesPerSecond == 0 || inASecond <= viewer.limits.bytesPerSecond);
            }
        }
    }

    void onFormatOneVersionTwoIsSentTheSameBytes()
    {
        std::array<QByteArray, 2> bytes;
        for (const int spoken : {firstVersion, version}) {
            Room room("r", shared(bundledWorld("keep")), 1);
            Viewer ann(room, "ann", {.version = spoken});
            Random random(1);
            for (int tick = 0; tick < 300; ++tick) {
                room.act(*ann.seat, anyAction(random));
                runRoom(room);
                ann.look([&](const QByteArray& frame) { bytes.at(spoken - firstVersion) += frame; });
            }
        }
        QVERIFY(bytes[0].size() > 2000);
        QCOMPARE(bytes[1], bytes[0]);
    }

    void aFlyingShotCostsOneByteAStep()
    {
        Room room("r", shared(arena({'@' + QByteArray(35, '.')}, {}, gunner)), 1);
        Viewer ann(room, "ann", richClient);
        QVERIFY(ann.catchUp());
        ann.look();
        const int emptySize = ann.rig.sent.back().second;
        room.act(*ann.seat, action::Fire{});
        runRoom(room);
        QVERIFY(ann.catchUp());
        const int slot = ann.slotOf(LookClass::OwnShot);
        QVERIFY(slot != 0);
        for (int step = 0; step < 20; ++step) {
            const int x = ann.picture().figures[slot].x;
            runRoom(room);
            ann.look();
            QCOMPARE(ann.picture().figures[slot].x, x + 1);
            QCOMPARE(ann.rig.sent.back().second, emptySize + 1);
        }
    }

    void aRichClientIsToldOfEachThingInVault()
    {
        Room room(
            "r", shared(worldFrom(readAll(fixturePath("worlds/format-2.kzworld")).replace("format = 2", ""))),
            1);
        Viewer zoe(room, "Zoë", richClient);
        Viewer bob(room, "bob", releasedClient);
        runRoom(room);
        QByteArray frames;
        zoe.look([&](const QByteArray& frame) { frames = frame; });
        for (const Field& field : dissect(Protocol::Stream, Flow::ToClient, frames))
            QVERIFY2(field.name != "unknown" && field.value != "unknown", qPrintable(field.name));
        QVERIFY(zoe.catchUp() && bob.catchUp());

        const Picture& picture = zoe.picture();
        QCOMPARE(picture.match, (MatchStatus{Phase::Countdown, MatchResult::None, 1}));
        QVERIFY(picture.status.frozen && !zoe.rig.receiver.mayFire());
        QCOMPARE(zoe.line(BannerLine), "Starting in 1");
        QCOMPARE(bob.line(NoticeLine), "Starting in 1");
        QCOMPARE(picture.counters, (Counters{CountsLives | CountsPoints | InTeam, 3, 0, 1, 0, 0x3c8cf0}));
        QCOMPARE(picture.tileClassAt({16, 2}), TileClass::Door);
        QCOMPARE(picture.tileClassAt({8, 2}), TileClass::Breakable);
        QCOMPARE(picture.tileClassAt({12, 2}), TileClass::Hazard);
        QCOMPARE(bob.picture().terrainAt({16, 2}), Terrain::Wall);
        QCOMPARE(decodeString(picture.string(Record::Name, 0), readNameTag)->name, "Zoë");
        QCOMPARE(
            decodeString(picture.string(Record::Name, zoe.slotOf(LookClass::Teammate)), readNameTag)->name,
            "bob");
        QCOMPARE(decodeString(picture.string(Record::Side), readSideRow),
                 (SideRow{YourSide, 1, 0x3c8cf0, "Party", 0}));

        const auto key =
            std::ranges::find(picture.figures, lookOf(LookClass::Item, ItemShape::Key), &Figure::look);
        QVERIFY(key != picture.figures.end());
        const auto sprite = decodeString(picture.string(Record::Drawing, key->drawing), readSprite);
        QCOMPARE(sprite->name, "Key");
        QCOMPARE(sprite->pixels, findBundledDrawing("key")->pixels);
        QVERIFY(!picture.isOccupied(key->cell()) && bob.picture().isOccupied(key->cell()));

        runRoom(room, 20);
        QVERIFY(zoe.catchUp() && bob.catchUp());
        QCOMPARE(static_cast<Sound>(picture.sound & soundMask), Sound::Start);
        QCOMPARE(bob.line(LevelLine), "3:00  Party 0 of 1");
    }

    void whoeverIsOutWatchesAPlayerWhoIsNot()
    {
        const QByteArray rules = "[match]\nlast_standing = true\ncountdown_ms = 0\n" +
                                 QByteArray(gunner).replace("[player]", "[player]\nlives = 1");
        Room room("r", shared(arena({'@' + QByteArray(18, '.') + '@'}, {}, rules)), 1);
        Viewer ann(room, "ann", richClient);
        const Viewer bob(room, "bob", richClient);
        runRoom(room, 2);
        Viewer late(room, "late", {.limits = {5, 5}});
        Viewer old(room, "old", releasedClient);
        runRoom(room);
        QVERIFY(late.catchUp() && old.catchUp());
        QVERIFY(late.picture().status.out && late.picture().status.mustWait && !late.picture().self());
        QCOMPARE(late.line(BannerLine), "You play next. Watching ann");
        QCOMPARE(old.line(NoticeLine), "You play next. Watching ann");
        QCOMPARE(late.line(LeaderLine), "2 of 4 left");
        QVERIFY(late.picture().view.area.contains(ann.body().cell));

        ann.look();
        room.act(*ann.seat, action::Fire{});
        runRoom(room, 22);
        QVERIFY(ann.catchUp() && late.catchUp());
        QCOMPARE(ann.picture().match.result, MatchResult::Won);
        QCOMPARE(static_cast<Sound>(ann.picture().sound & soundMask), Sound::Win);
        QCOMPARE(ann.line(FightLine), "ann killed bob!");
        QCOMPARE(late.picture().match.result, MatchResult::Lost);
        QCOMPARE(late.line(BannerLine), "ann won!");
        QCOMPARE(late.line(static_cast<Line>(FirstScoreLine + 2)).simplified(), "2 bob 0 0 1 out");
    }

    void aLongHintComesAPartAtATime()
    {
        const QByteArray about =
            "Find the key, open the door, beat the warden and take the crown before the time is up.";
        Room room("r", shared(arena({"@.."}, {}, "about = '" + about + "'")), 1);
        Viewer small(room, "ann", {});
        Viewer rich(room, "bob", richClient);
        QVERIFY(rich.catchUp());
        QCOMPARE(rich.line(HintLine), about);
        QByteArrayList parts;
        for (; small.catchUp() && !small.line(HintLine).isEmpty() && room.game().state().tick < 400;
             runRoom(room, 10)) {
            if (!parts.endsWith(small.line(HintLine)))
                parts << small.line(HintLine);
        }
        QCOMPARE(parts.size(), 3);
        QCOMPARE(parts.join(' '), about);
    }
};

KZ_TEST_SUITE(PlayerViewTest)
#include "player_view_test.moc"
