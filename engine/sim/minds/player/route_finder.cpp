#include "engine/sim/minds/player/route_finder.h"

#include <climits>

namespace kz {
namespace {

constexpr int levelShift = 24;
constexpr uint32_t cellMask = (1U << levelShift) - 1;
constexpr int mostEffort = 150'000;

// A goal's appeal is its worth over its remoteness. That starts above zero, so that a trifle underfoot does
// not outweigh everything, and grows slowly far off, so that a distant prize still draws.
constexpr int nearby = 8;
constexpr int farOff = 48;
constexpr int farDiscount = 4;
constexpr int64_t appealScale = 1 << 16;

int64_t appealOf(int worth, int cost)
{
    return worth * appealScale / (nearby + (cost < farOff ? cost : farOff + (cost - farOff) / farDiscount));
}

/// The cost beyond which this worth has less than that appeal.
int64_t costAtAppeal(int worth, int64_t appeal)
{
    const int64_t remoteness = worth * appealScale / appeal - nearby;
    return remoteness < farOff ? remoteness : farOff + (remoteness - farOff + 1) * farDiscount;
}

uint32_t keyOf(const Atlas& atlas, Spot spot)
{
    return static_cast<uint32_t>(spot.level) << levelShift | atlas.maps[spot.level].indexOf(spot.cell);
}

Spot spotOf(const Atlas& atlas, uint32_t key)
{
    const auto level = static_cast<int>(key >> levelShift);
    return {level, atlas.maps[level].cellOf(static_cast<int>(key & cellMask))};
}

int cellNumber(const Atlas& atlas, uint32_t key)
{
    return atlas.maps[key >> levelShift].firstCell + static_cast<int>(key & cellMask);
}

} // namespace

RouteFinder::Node& RouteFinder::nodeAt(int cell)
{
    Node& node = m_nodes[cell];
    if (node.search != m_search)
        node = {m_search, INT_MAX};
    return node;
}

void RouteFinder::prepare(const Atlas& atlas, Spot start)
{
    if (++m_search == 0 || std::ssize(m_nodes) < atlas.cellCount) {
        m_nodes.assign(atlas.cellCount, {});
        m_search = 1;
    }
    for (size_t cost = 0; m_queued > 0; ++cost) {
        m_queued -= static_cast<int>(m_queue[cost].size());
        m_queue[cost].clear();
    }
    for (const Wishes::Toll& toll : wishes.tolls) {
        Node& node = nodeAt(cellNumber(atlas, keyOf(atlas, {start.level, toll.cell})));
        node.toll = static_cast<uint8_t>(std::min(dearestStep, node.toll + toll.steps));
    }

    int toPortal = INT_MAX / 2;
    for (const Cell entrance : atlas.maps[start.level].entrances)
        toPortal = std::min(toPortal, distance(start.cell, entrance));
    wishes.goals.resize(std::min<size_t>(wishes.goals.size(), UINT16_MAX));
    m_leastCosts.clear();
    for (const Goal& goal : wishes.goals) {
        const int direct = goal.spot.level == start.level ? distance(start.cell, goal.spot.cell) : toPortal;
        m_leastCosts.push_back(std::min(direct, toPortal));
        Node& node = nodeAt(cellNumber(atlas, keyOf(atlas, goal.spot)));
        const auto merit = [](const Goal& each) { return std::pair(each.worth, -each.delay); };
        if (node.goal == 0 || merit(wishes.goals[node.goal - 1]) < merit(goal))
            node.goal = static_cast<uint16_t>(m_leastCosts.size());
    }
    m_topAreaWorth = std::ranges::max(wishes.pageWorth);
    for (const auto& worths : wishes.tileWorth)
        m_topAreaWorth = std::max(
            m_topAreaWorth, *std::max_element(worths.begin(), worths.begin() + std::ssize(atlas.tiles)));
}

int RouteFinder::costLimit(int64_t best) const
{
    int64_t limit = costAtAppeal(m_topAreaWorth, best);
    int topWorth = m_topAreaWorth;
    for (size_t index = 0; index < wishes.goals.size(); ++index) {
        const Goal& goal = wishes.goals[index];
        if (goal.worth > topWorth && appealOf(goal.worth, m_leastCosts[index] + goal.delay) > best) {
            topWorth = goal.worth;
            limit = costAtAppeal(topWorth, best);
        }
    }
    return static_cast<int>(std::min<int64_t>(limit, INT_MAX));
}

std::optional<Goal> RouteFinder::goalAt(const Atlas& atlas, const BotMemory& memory, Key key, int cost,
                                        int64_t toBeat)
{
    const auto level = static_cast<int>(key >> levelShift);
    const Atlas::Map& map = atlas.maps[level];
    const uint32_t index = key & cellMask;
    // A tile is touched by stepping onto it, so the one underfoot does not count.
    const int ofTile = cost > 0 ? wishes.tileWorth[level][memory.tiles(level)[index]] : 0;
    const int ofArea = std::max(ofTile, wishes.pageWorth[map.firstPage + map.pages[index]]);
    if (const uint16_t listed = m_nodes[map.firstCell + index].goal) {
        const Goal& goal = wishes.goals[listed - 1];
        if (goal.worth >= ofArea && appealOf(goal.worth, cost + goal.delay) > toBeat)
            return goal;
    }
    if (ofArea > 0 && appealOf(ofArea, cost) > toBeat)
        return Goal{ofTile == ofArea ? Goal::Kind::Tile : Goal::Kind::Place, spotOf(atlas, key), ofArea};
    return std::nullopt;
}

void RouteFinder::expand(const Atlas& atlas, const BotMemory& memory, Key key, int cost,
                         std::optional<Direction> barred)
{
    const auto level = static_cast<int>(key >> levelShift);
    const Atlas::Map& map = atlas.maps[level];
    const TileId* tiles = memory.tiles(level).data();
    if (cost > 0 && !wishes.passages[tiles[key & cellMask]].leadsOn)
        return;
    const std::array offsets{-map.stride, map.stride, -1, 1};
    for (const Direction direction : m_directions) {
        Key next = key + offsets[static_cast<size_t>(direction)];
        const Wishes::Passage passage = wishes.passages[tiles[next & cellMask]];
        if (passage.steps == 0 || direction == barred)
            continue;
        int cell = map.firstCell + static_cast<int>(next & cellMask);
        // A portal's own tile may be the goal, and then the search stops on it.
        if (const uint16_t portal = map.portals[next & cellMask];
            portal != 0 && passage.leadsOn && wishes.tileWorth[level][tiles[next & cellMask]] == 0) {
            next = keyOf(atlas, map.arrivals[portal - 1]);
            cell = cellNumber(atlas, next);
        }
        Node& node = nodeAt(cell);
        if (const int total = cost + std::min(dearestStep, passage.steps + node.toll); total < node.cost) {
            node.cost = total;
            node.from = key;
            node.direction = direction;
            m_queue[total % m_queue.size()].push_back(next);
            ++m_queued;
        }
    }
}

bool RouteFinder::find(const Atlas& atlas, const BotMemory& memory, Spot start, Random& random, Route& route)
{
    prepare(atlas, start);
    // Ties go by chance, so that no side of a map is favoured and a crowd does not walk in file.
    m_directions = allDirections;
    random.shuffle(m_directions);

    const Key first = keyOf(atlas, start);
    nodeAt(cellNumber(atlas, first)).cost = 0;
    m_queue[0].push_back(first);
    m_queued = 1;
    m_effort = 0;
    int64_t best = 0;
    Key last = first;
    for (int cost = 0, limit = INT_MAX; m_queued > 0 && cost <= limit && m_effort < mostEffort; ++cost) {
        std::vector<Key>& bucket = m_queue[cost % m_queue.size()];
        for (const Key key : bucket) {
            if (m_nodes[cellNumber(atlas, key)].cost != cost)
                continue;
            ++m_effort;
            if (const auto goal = goalAt(atlas, memory, key, cost, best)) {
                route.goal = *goal;
                last = key;
                best = appealOf(goal->worth, cost + goal->delay);
                limit = costLimit(best);
            }
            expand(atlas, memory, key, cost, cost == 0 ? wishes.barred : std::nullopt);
        }
        m_queued -= static_cast<int>(bucket.size());
        bucket.clear();
    }

    route.legs.clear();
    for (Key key = last; key != first;) {
        const Node& node = m_nodes[cellNumber(atlas, key)];
        route.legs.push_back({spotOf(atlas, node.from), node.direction});
        key = node.from;
    }
    return best > 0;
}

} // namespace kz
