#pragma once

#include "engine/sim/minds/player/situation.h"
#include "engine/sim/random.h"

namespace kz {

/// The shots and bombs that a bot has noticed, and where and when they will strike. Nobody is told a fuse:
/// the bot counts from when it first saw the bomb.
class Dangers {
public:
    /// Cells reached from a centre, between two times.
    struct Cross {
        Cell centre;
        std::array<int, 4> arms{}; ///< By Direction.
        GameTime earliest = 0;
        GameTime latest = 0;

        bool covers(Cell cell) const
        {
            return cell == centre ||
                   ((cell.x == centre.x || cell.y == centre.y) &&
                    distance(centre, cell) <= arms[static_cast<size_t>(towards(centre, cell))]);
        }
    };

    void see(const Situation& now, Random& random);
    /// As if the bot had just laid its own bomb.
    Dangers withBombUnderfoot(const Situation& now) const;

    const std::vector<Cross>& blasts() const { return m_blasts; }
    /// The earliest that a blast may reach the cell, or `never`.
    GameTime firstBlastAt(Cell cell) const;
    bool isInBlast(Cell cell) const { return firstBlastAt(cell) != never; }
    /// Whether a blast may reach the cell between these times.
    bool isBlastedDuring(Cell cell, GameTime from, GameTime until) const;
    /// The same for a flying shot.
    bool isShotDuring(Cell cell, GameTime from, GameTime until) const;

private:
    struct Tracked {
        SeenShot shot;
        GameTime firstSeen = 0;
        GameTime laidAfter = 0;
        bool overlooked = false;
    };
    struct Flight {
        Cell from;
        Direction heading = Direction::Up;
        int cells = 0;
        GameTime perCell = 0;
        GameTime start = 0;
    };

    void track(const Situation& now, Random& random);
    void chainBlasts();

    std::vector<Tracked> m_tracked;
    std::vector<Tracked> m_before;
    std::optional<Spot> m_lastPage;
    GameTime m_lastLook = 0;
    std::vector<Cross> m_blasts;
    std::vector<Flight> m_flights;
};

} // namespace kz
