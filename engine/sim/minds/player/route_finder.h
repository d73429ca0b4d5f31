#pragma once

#include "engine/sim/minds/player/bot_memory.h"
#include "engine/sim/random.h"

namespace kz {

struct Goal {
    enum class Kind : uint8_t {
        Place,
        Item,
        Tile,
        Body,     ///< To walk into it, or cut it off.
        FiringAt, ///< A cell from which to shoot or bomb it.
    };

    Kind kind = Kind::Place;
    Spot spot;
    int worth = 0;
    int delay = 0; ///< In steps: the time that it takes once there.
    std::optional<EntityId> target;
    Cell targetCell;
};

/// A step of a route. One into a door or a crate is repeated until the way is clear.
struct Leg {
    Spot from;
    Direction direction = Direction::Up;
};

struct Route {
    Goal goal;
    std::vector<Leg> legs; ///< The next is last.
};

/// What a search weighs.
struct Wishes {
    struct Toll {
        Cell cell; ///< On the level where the search starts.
        int steps = 0;
    };
    struct Passage {
        uint8_t steps = 0;    ///< The cost of entering; 0 if there is no way in.
        bool leadsOn = false; ///< False for what can only be touched.
    };

    std::vector<Goal> goals;
    std::vector<Toll> tolls;
    std::array<Passage, maxTileIds> passages{};
    std::vector<std::array<int, maxTileIds>> tileWorth; ///< By level. Every cell of such a tile is a goal.
    std::vector<int> pageWorth;                         ///< The same for a page.
    std::optional<Direction> barred;                    ///< As a first step.
};

/// Finds the goal that is worth most for its distance, across levels, and the way there. It keeps scratch
/// memory, so one serves all the bots on a thread; no result depends on an earlier one.
class RouteFinder {
public:
    static constexpr int dearestStep = 63;

    Wishes wishes;

    /// False if no goal can be reached.
    bool find(const Atlas& atlas, const BotMemory& memory, Spot start, Random& random, Route& route);
    /// The cells that the last search examined.
    int effort() const { return m_effort; }

private:
    struct Node {
        uint32_t search = 0;
        int cost = 0;
        uint32_t from = 0;
        uint16_t goal = 0; ///< 0, or one more than its index.
        uint8_t toll = 0;
        Direction direction = Direction::Up;
    };
    /// A level, and a cell's index in its map.
    using Key = uint32_t;

    Node& nodeAt(int cell);
    void prepare(const Atlas& atlas, Spot start);
    void expand(const Atlas& atlas, const BotMemory& memory, Key key, int cost,
                std::optional<Direction> barred);
    std::optional<Goal> goalAt(const Atlas& atlas, const BotMemory& memory, Key key, int cost,
                               int64_t toBeat);
    int costLimit(int64_t best) const;

    std::vector<Node> m_nodes;
    uint32_t m_search = 0;
    std::array<std::vector<Key>, dearestStep + 1> m_queue; ///< A ring, by cost.
    int m_queued = 0;
    std::array<Direction, 4> m_directions = allDirections;
    std::vector<int> m_leastCosts; ///< Of each goal, were there nothing in the way.
    int m_topAreaWorth = 0;        ///< Of tiles and pages.
    int m_effort = 0;
};

} // namespace kz
