#include "engine/host/room/room.h"
#include "engine/view/player_text.h"
#include "engine/wire/spectator/view_codec.h"
#include "netclient/player_client.h"
#include "tests/network/support/stepped_host.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace kz;
using namespace kz::test;

namespace {

const QByteArray pistol =
    "[[weapon]]\nname = 'Pistol'\nreload_ms = 1000\nrange = 20\nspeed = 5\ndamage = 100\n";
const QByteArray armedPlayer = "[player]\nweapon = 'Pistol'\nrespawn_ms = 1000\n" + pistol;
const QByteArray pit = "[[tile]]\nname = 'Pit'\nmark = 'x'\ndamage = 1000\n";

/// "@kD.": a player, a key, a door and floor.
World lockedCorridor()
{
    World world = arena({"@.D."}, {},
                        "[[tile]]\nname = 'Door'\nmark = 'D'\nlike = 'wall'\ntakes = 'Key'\nopens = 'Door'\n"
                        "[[item]]\nname = 'Key'\ncarry = 1\n");
    world.levels[0].spawns.push_back({.what = "Key", .area = Area{1, 0, 1, 1}, .respawns = false});
    return world;
}

void beatRoom(Room& room, int beats)
{
    for (; beats > 0; --beats) {
        room.advance();
        room.publish({});
        room.tendSeats(0);
    }
}

/// Says Hello as the release does, and keeps what it is told.
class ReleasedSpectator {
public:
    ReleasedSpectator(quint16 port, stream::ClientRole role) : m_client(port)
    {
        m_client.send('\0' + toFrame(encode(stream::Hello{.version = stream::firstVersion, .role = role})));
    }

    /// Always true, so that it can open a condition.
    bool read()
    {
        m_frames.append(m_client.socket.readAll());
        while (const auto frame = m_frames.next()) {
            const QByteArray payload = fromFrame(*frame).value_or("?");
            if (const auto greeting = stream::decodeGreeting(payload)) {
                if (const auto* refused = std::get_if<stream::Refusal>(&*greeting))
                    refusal = refused->text;
            } else if (++frames; spectator::applyFrame(view, payload)) {
                for (const Event& event : view.events)
                    news << event.describe();
            }
        }
        return true;
    }

    int living() const { return static_cast<int>(std::ranges::count(view.bodies, true, &Body::alive)); }

    GameView view;
    QStringList news;
    QByteArray refusal;
    int frames = 0;

private:
    RawClient m_client;
    FrameSplitter m_frames{spectator::maxFrame};
};

} // namespace

class FormatTwoHostTest : public QObject {
    Q_OBJECT

private slots:
    void aFireThatIsALittleEarlyIsKeptAndHoldsUpNoStep()
    {
        Room room("r", shared(arena({'@' + QByteArray(30, '.')}, {}, armedPlayer)), 1);
        const SharedSeat ann = room.join("ann", {}, 0, 0);
        const auto shots = [&] {
            return std::ranges::count(room.game().state().shots, true, &Shot::present);
        };
        QCOMPARE(room.act(*ann, action::Fire{}), ActResult::Done);
        beatRoom(room, 10);
        QCOMPARE(room.act(*ann, action::Fire{}), ActResult::Ignored);
        beatRoom(room, 6);
        QCOMPARE(room.act(*ann, action::Fire{}), ActResult::Done);
        QCOMPARE(room.act(*ann, action::Step{Direction::Right}), ActResult::Done);
        beatRoom(room, 3);
        QCOMPARE(shots(), 1);
        beatRoom(room, 1);
        QCOMPARE(shots(), 2);
        beatRoom(room, 30);
        QCOMPARE(shots(), 2);
    }

    void deathsByShotAndByTileReachTheScores()
    {
        Room room("r", shared(arena({"x@..@x"}, {}, armedPlayer + pit)), 1);
        const SharedSeat ann = room.join("ann", {}, 0, 0);
        const SharedSeat bob = room.join("bob", {}, 0, 0);
        const Entity& shooter = room.game().entity(ann->player.value());
        const Direction back = opposite(shooter.facing);
        room.act(*ann, action::Fire{});
        beatRoom(room, 10);
        QCOMPARE(bob->lastFight.line, "ann killed bob!");
        QCOMPARE(room.act(*ann, action::Step{back}), ActResult::Done);
        QCOMPARE(ann->lastFight.line, "ann was killed by Pit");
        const std::vector<Bout> bouts = room.takeBouts();
        QCOMPARE(bouts.size(), 2U);
        QCOMPARE(bouts[0].winner + '/' + bouts[0].loser + ' ' + bouts[1].winner + '/' + bouts[1].loser,
                 "ann/bob /ann");

        room.act(*ann, action::Respawn{});
        beatRoom(room, 19);
        QVERIFY(!shooter.alive);
        beatRoom(room, 1);
        QVERIFY(shooter.alive && !room.game().entity(bob->player.value()).alive);
    }

    void theLastOneStandingHeadsTheTableAndTheNextMatchStartsClean()
    {
        const QByteArray match = "[match]\nlast_standing = true\ncountdown_ms = 0\nresults_ms = 2000\n"
                                 "[player]\nlives = 1\n[[tile]]\nname = 'Exit'\nmark = 'E'\npoints = 1\n";
        Room room("r", shared(arena({"@Ex", "###", "@Ex"}, {}, match + pit)), 1);
        const SharedSeat ann = room.join("ann", {}, 0, 0);
        room.join("bob", {}, 0, 0);
        beatRoom(room, 3);
        for (int step = 0; step < 2; ++step)
            room.act(*ann, action::Step{Direction::Right});
        beatRoom(room, 3);
        const std::vector<ScoreTable::Row>& rows = room.notices().table().rows;
        QCOMPARE(rows.size(), 2U);
        QCOMPARE(rows[0].name + rows[0].figures[0] + rows[1].name + rows[1].figures[0], "bob0ann1");
        QCOMPARE(ann->lastFight.line, "ann was killed by Pit");
        beatRoom(room, 45);
        QCOMPARE(room.game().state().match.phase, Phase::Playing);
        QCOMPARE(ann->lastFight.line, "");
    }

    void thoseWhoAreLevelShareAPlace()
    {
        const QByteArray match = "[match]\nlast_standing = true\ncountdown_ms = 0\n[player]\nlives = 1\n";
        Room room("r", shared(arena({"@x", "##", "@x", "##", "@x"}, {}, match + pit)), 1);
        const SharedSeat ann = room.join("ann", {}, 0, 0);
        const SharedSeat bob = room.join("bob", {}, 0, 0);
        room.join("cy", {}, 0, 0);
        const auto places = [&] {
            beatRoom(room, 3);
            QStringList rows;
            for (const ScoreTable::Row& row : room.notices().table().rows)
                rows << QString::number(row.place) + row.name;
            return rows.join(' ');
        };
        QCOMPARE(places(), "1ann 1bob 1cy");
        room.act(*ann, action::Step{Direction::Right});
        QCOMPARE(places(), "1bob 1cy 3ann");
        room.act(*bob, action::Step{Direction::Right});
        QCOMPARE(places(), "1cy 2ann 2bob");
    }

    void aMatchThatIsLeftToBotsIsEnded_data()
    {
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<bool>("othersAreBots");
        QTest::addColumn<bool>("isEnded");
        const QByteArray party = "[[team]]\nname = 'Heroes'\n";
        QTest::newRow("a contest") << QByteArray("last_standing = true\n") << true << true;
        QTest::newRow("people play on") << QByteArray("last_standing = true\n") << false << false;
        QTest::newRow("a quest") << "points = 1\n" + party << true << true;
        QTest::newRow("ending would win it") << "seconds = 60\n" + party << true << false;
    }

    void aMatchThatIsLeftToBotsIsEnded()
    {
        QFETCH(const QByteArray, more);
        QFETCH(const bool, othersAreBots);
        SteppedHost host(arena({"@x", "##", "@x", "##", "@x"}, {},
                               "[player]\nlives = 1\n[match]\ncountdown_ms = 0\n" + more + pit));
        Room& room = host.firstRoom();
        const SharedSeat ann = room.join("ann", {}, 0, 0);
        for (const char* name : {"one", "two"})
            room.join(name, {.isBot = othersAreBots}, 0, 0);
        host.run(3);
        room.act(*ann, action::Step{Direction::Right});
        QVERIFY(host.game().entity(ann->player.value()).isOut());
        const int second = host.game().world().rules.tickRate;
        const MatchState& match = host.game().state().match;
        host.run(4 * second);
        QCOMPARE(match.phase, Phase::Playing);
        QTEST(room.notices().announcements().isShowing(), "isEnded");
        host.run(3 * second);
        QVERIFY(!room.notices().announcements().isShowing());
        QTEST(match.phase == Phase::Results, "isEnded");
        QCOMPARE(match.winner, "");
    }

    void aNewcomerAmongBotsIsNotToldOfAnEnd()
    {
        SteppedHost host(bundledWorld("bombs"), {.house = {.fill = 4}});
        const MatchState& match = host.game().state().match;
        for (int beat = 0; beat < 200 && match.phase != Phase::Playing; ++beat)
            host.run(1);
        QCOMPARE(match.phase, Phase::Playing);
        host.run(10 * host.game().world().rules.tickRate);
        host.firstRoom().join("ann", {}, 0, 0);
        host.run(3);
        QCOMPARE(match.phase, Phase::Countdown);
        QVERIFY(!host.firstRoom().notices().announcements().isShowing());
    }

    void aLoneTeamThatMissesItsGoalIsToldThatItLost()
    {
        const QByteArray quest = "[match]\npoints = 1\ncountdown_ms = 0\n[player]\nlives = 1\n"
                                 "[[team]]\nname = 'Heroes'\n";
        Room room("r", shared(arena({"@x"}, {}, quest + pit)), 1);
        const SharedSeat ann = room.join("ann", {}, 0, 0);
        beatRoom(room, 3);
        room.act(*ann, action::Step{Direction::Right});
        beatRoom(room, 3);
        const Board& board = room.game().board();
        QCOMPARE(stream::bannerFor(board, ann->player.value()).text(), "Heroes lost");
        QCOMPARE(board.state().notice.phrase.text(), "Heroes lost");
        QCOMPARE(stream::resultFor(board, ann->player.value()), stream::MatchResult::Lost);
    }

    void aPlayerFiresOnceAndSeesTheShotAsItsOwn()
    {
        SteppedHost host(arena({"@.......M"}, "behaviour = 'idle'", armedPlayer));
        PlayerClient ann;
        const QSignalSpy heard(&ann, &PlayerClient::heard);
        ann.open(host.address(), "ann", {}, {stream::Sounds});
        QVERIFY(host.runUntil([&] { return ann.mayFire(); }));
        QVERIFY(ann.step(Direction::Right) && ann.fire());
        QVERIFY(!ann.fire());
        const uint8_t look = stream::lookOf(stream::LookClass::OwnShot, Direction::Right);

        QVERIFY(host.runUntil([&] { return ann.receiver().pendingInputs() == 0; }));
        QCOMPARE(std::ranges::count(ann.picture().figures, look, &stream::Figure::look), 1);
        QVERIFY(host.runUntil([&] { return !heard.isEmpty(); }));
        QCOMPARE(heard[0][0].value<stream::Sound>(), stream::Sound::Kill);
    }

    void aClassicClientPicksUpAndOpensByWalking()
    {
        SteppedHost host(lockedCorridor());
        host.run(1);
        StockClient ann(host.port());
        ann.join("ann");
        QCOMPARE(ann.state().kinds, "ME");
        for (const int x : {1, 1, 2, 3}) {
            const StockClient::Reply moved = ann.move('r');
            QVERIFY(moved.x == x && !moved.fought);
        }
        QCOMPARE(ann.state().kinds, "M");
    }

    void aClassicClientDiesOnceAndThenWaitsInPeace()
    {
        for (const bool speaksLong : {true, false}) {
            SteppedHost host(arena({".@x"}, {}, "[player]\nrespawn_ms = 2000\n" + pit));
            StockClient ann(speaksLong ? host.port() : host.port("short"));
            ann.speaksLong = speaksLong;
            const QByteArray id = ann.join("ann").id;
            const StockClient::Reply death = ann.move('r');
            QVERIFY(death.fought && death.isWellFormed());
            if (speaksLong) {
                QCOMPARE(death.id, id);
                QCOMPARE(death.message, "ann was killed by Pit");
                QCOMPARE(ann.join("ann").id, id);
            }
            QVERIFY(!ann.move('l').fought);
            QCOMPARE(ann.state().message, "Respawn in 2");
            host.run(40);
            const StockClient::Reply back = ann.move('l');
            QVERIFY(!back.fought && back.x == 0 && back.health == 100);
        }
    }

    void aReleasedSpectatorSeesTheGroundAsItIsNow()
    {
        SteppedHost host(lockedCorridor());
        ReleasedSpectator watcher(host.port(), stream::ClientRole::Spectator);
        QVERIFY(host.runUntil([&] { return watcher.read() && watcher.living() == 1; }));
        const auto door = [&] { return watcher.view.world->levels[0].terrain.at({2, 0}); };
        QCOMPARE(watcher.view.world->format(), 1);
        QCOMPARE(watcher.view.rules, firstRules);
        QCOMPARE(watcher.view.bodies.back().name, "Key");
        QCOMPARE(door(), Terrain::Wall);

        StockClient ann(host.port());
        ann.join("ann");
        ann.move('r');
        ann.move('r');
        QVERIFY(host.runUntil([&] { return watcher.read() && door() == Terrain::Floor; }));
        QVERIFY(watcher.news.contains("ann picks up Key"));
        QCOMPARE(watcher.living(), 1);

        host.setWorld(shared(arena({"@M"}, still)));
        QVERIFY(host.runUntil(
            [&] { return watcher.read() && watcher.view.world->levels[0].terrain.width() == 2; }));
        QCOMPARE(watcher.living(), 2);
    }

    void aReleasedFollowerIsRefusedInWords()
    {
        SteppedHost host(arena({"@..."}));
        ReleasedSpectator early(host.port(), stream::ClientRole::Lockstep);
        QVERIFY(host.runUntil([&] { return early.read() && early.frames > 1; }));
        QVERIFY(early.refusal.isEmpty());
        host.setWorld(shared(lockedCorridor()));
        QVERIFY(host.runUntil([&] { return early.read() && early.refusal.contains("newer rules"); }));

        ReleasedSpectator late(host.port(), stream::ClientRole::Lockstep);
        QVERIFY(host.runUntil([&] { return late.read() && late.refusal.contains("newer rules"); }));
        QCOMPARE(late.frames, 0);
    }
};

KZ_TEST_SUITE(FormatTwoHostTest)
#include "format_two_host_test.moc"
