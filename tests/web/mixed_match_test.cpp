#include "atari-client/machine/tcp_network.h"
#include "tests/atari/support/atari_player.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"
#include "tests/support/waiting.h"
#include "tests/support/worlds.h"
#include "tests/web/support/browser.h"
#include "tests/web/support/web_host.h"

#include <deque>

using namespace kz;
using namespace kz::test;

namespace mixed {
namespace {

constexpr std::array ways{Direction::Up, Direction::Down, Direction::Left, Direction::Right};

/// A host of `flags` and its three players, each of whom acts only through the keys or the stick. The host's
/// clock follows the Ataris'.
class Club {
public:
    WebHost host{bundledWorld("flags")};
    atari::TcpNetwork network;
    AtariPlayer ann{network, {"127.0.0.1", host.port(), "ann"}};
    Browser zoe;
    std::optional<AtariPlayer> old;

    void bootTheReleasedClient()
    {
        old.emplace(network, atari::ClientSettings{"127.0.0.1", host.port(), "old"}, atari::Settings(),
                    readAll(fixturePath("release-1/killzone.xex")));
    }

    void runFrames(int count)
    {
        for (int frame = 0; frame < count; ++frame) {
            QCoreApplication::processEvents();
            ann.runFrames(1);
            if (old)
                old->runFrames(1);
            for (; m_beats <= ann.machine.seconds() * host.game().world().rules.tickRate; ++m_beats)
                host.beat();
        }
    }

    bool runUntil(const std::function<bool()>& done, double mostSeconds = 20)
    {
        for (const double end = ann.machine.seconds() + mostSeconds; !done(); runFrames(1)) {
            if (ann.machine.seconds() >= end)
                return false;
        }
        return true;
    }

    /// Brings the other team's flag to the player's base, and waits for the point.
    bool captures(const QString& name)
    {
        const Entity before = host.player(name);
        const QString flag = host.game().world().teams[1 - before.team.value()].name + " flag";
        return runUntil([&] { return placeOf(flag).has_value(); }) && walks(name, placeOf(flag).value()) &&
               walks(name, baseThatTakes(flag)) && host.player(name).points == before.points + 1;
    }

    /// Walks into line with the other, and lands a shot.
    bool shoots(const QString& name, const QString& other)
    {
        const Entity target = host.player(other);
        const auto way = std::ranges::find_if(ways, [&](Direction side) {
            return isFree(stepped(target.cell, side)) && isFree(stepped(stepped(target.cell, side), side));
        });
        if (way == ways.end() || !walks(name, stepped(stepped(target.cell, *way), *way)) ||
            !steps(name, opposite(*way)))
            return false;
        const auto isHurt = [&] { return host.player(other).health < target.health; };
        if (name == "zoë") {
            zoe.tapKey("Space");
            return runInRealTimeUntil(isHurt);
        }
        press(name, {.fire = true});
        return runUntil(isHurt);
    }

    /// For the page, whose clock cannot be hurried.
    bool runInRealTimeUntil(const std::function<bool()>& done)
    {
        constexpr int frameMs = 17;
        QDeadlineTimer nextFrame(0);
        return waitUntil([&] {
            if (nextFrame.hasExpired()) {
                nextFrame.setRemainingTime(frameMs);
                runFrames(1);
            }
            return done();
        });
    }

private:
    void press(const QString& name, const atari::Joystick& stick)
    {
        atari::Machine& machine = name == "ann" ? ann.machine : old.value().machine;
        machine.setJoystick(stick);
        runFrames(3);
        machine.setJoystick({});
        runFrames(3);
    }

    bool steps(const QString& name, Direction way)
    {
        const auto hasMoved = [&, goal = stepped(host.player(name).cell, way)] {
            return host.player(name).cell == goal;
        };
        if (name == "zoë") {
            zoe.step(way);
            return runInRealTimeUntil(hasMoved);
        }
        press(name, {way == Direction::Up, way == Direction::Down, way == Direction::Left,
                     way == Direction::Right});
        return runUntil(hasMoved);
    }

    bool walks(const QString& name, Cell goal)
    {
        for (const Direction way : route(host.player(name).cell, goal)) {
            if (!steps(name, way))
                return false;
        }
        return host.player(name).cell == goal;
    }

    bool isFree(Cell cell) const
    {
        const Board& board = host.game().board();
        return board.terrain(0).admits(Walker::Player, cell) && !board.occupant(0, cell);
    }

    std::vector<Direction> route(Cell from, Cell to) const
    {
        std::vector seen{from};
        for (std::deque open{std::pair(from, std::vector<Direction>())}; !open.empty(); open.pop_front()) {
            const auto [cell, path] = open.front();
            if (cell == to)
                return path;
            for (const Direction way : ways) {
                const Cell next = stepped(cell, way);
                if (!isFree(next) || std::ranges::count(seen, next) > 0)
                    continue;
                seen.push_back(next);
                open.emplace_back(next, path).second.push_back(way);
            }
        }
        return {};
    }

    std::optional<Cell> placeOf(const QString& itemName) const
    {
        for (const Item& item : host.game().state().items) {
            if (item.present && item.isLying() && host.game().world().items[item.type].name == itemName)
                return item.cell;
        }
        return std::nullopt;
    }

    /// A free cell of it.
    Cell baseThatTakes(const QString& flag) const
    {
        const World& world = host.game().world();
        const TerrainGrid& map = world.levels[0].terrain;
        for (int y = 0; y < map.height(); ++y) {
            for (int x = 0; x < map.width(); ++x) {
                const TileType* tile = world.tileType(map.tileAt({x, y}).id);
                if (tile != nullptr && tile->takes == flag && isFree({x, y}))
                    return {x, y};
            }
        }
        return {};
    }

    int m_beats = 0;
};

} // namespace
} // namespace mixed

class MixedMatchTest : public QObject {
    Q_OBJECT

private slots:
    void anAtariABrowserAndAReleasedClientPlayFlagsToAWin()
    {
        if (Browser::program().isEmpty())
            QSKIP("Chromium is not installed.");
        mixed::Club club;
        WebHost& host = club.host;
        AtariPlayer& ann = club.ann;
        Browser& zoe = club.zoe;
        QVERIFY2(club.runUntil([&] { return ann.shows("WAITING FOR MORE PLAYERS"); }), ann.dump());
        QVERIFY(zoe.open(host.httpPort()));
        zoe.value("$('name').select()");
        zoe.type("zoë");
        zoe.click("play");
        QVERIFY(club.runInRealTimeUntil([&] { return host.players() == 2; }));
        club.bootTheReleasedClient();
        AtariPlayer& old = club.old.value();
        QVERIFY2(club.runUntil([&] { return ann.shows("STARTING IN") && old.shows("Starting in"); }),
                 old.dump());
        QVERIFY(club.runUntil([&] { return host.game().state().match.phase == Phase::Playing; }));
        QVERIFY2(club.runUntil([&] { return ann.shows("Go!") && old.shows("Go!"); }),
                 ann.dump() + old.dump());
        QVERIFY2(ann.shows("Red (you) 0"), ann.dump());

        QVERIFY2(club.captures("ann"), ann.dump());
        QVERIFY(club.captures("zoë"));
        QVERIFY2(club.captures("old"), old.dump());
        // ann and old are Red, and both at their base. The Atari draws old so, and their flag too.
        QVERIFY2(club.runUntil([&] { return ann.find('P').x() >= 0 && ann.find('F').x() >= 0; }), ann.dump());
        QVERIFY(club.shoots("zoë", "old"));
        QVERIFY2(club.shoots("ann", "zoë"), ann.dump());
        QVERIFY2(club.runUntil([&] { return ann.shows("Red (you) 2  Blue 1"); }), ann.dump());
        for (int points = 2; points < host.game().world().match.value().points; ++points)
            QVERIFY2(club.captures(points % 2 ? "old" : "ann"), ann.dump() + old.dump());

        // The last point counts at once, and the match ends on the next tick.
        QVERIFY(club.runUntil([&] { return host.game().state().match.phase == Phase::Results; }, 1));
        QCOMPARE(host.game().state().match.winner, "Red");
        QVERIFY2(club.runUntil([&] { return ann.shows("RED WON!") && ann.shows("YOU WIN"); }), ann.dump());
        QVERIFY2(club.runUntil([&] { return old.shows("Red won!"); }), old.dump());
        KZ_SHOWS(zoe, "$('results').checkVisibility() && $('winner').innerText.includes('Red')");
        QCOMPARE(zoe.errors, QStringList());
    }
};

KZ_TEST_SUITE(MixedMatchTest)
#include "mixed_match_test.moc"
