#include "engine/sim/minds/player/footwork.h"

#include <bitset>
#include <climits>

namespace kz {
namespace {

/// A search of the cells round a bot, nearest first.
class NearbyCells {
public:
    struct Reached {
        Cell cell;
        int steps = 0;
        Direction first = Direction::Up;
    };

    explicit NearbyCells(Cell centre) : m_window(Area::around(centre, radius)) { claim(centre); }

    /// False if the cell has been claimed before, or is too far off.
    bool claim(Cell cell)
    {
        const size_t index = (cell.y - m_window.y) * m_window.width + cell.x - m_window.x;
        if (!m_window.contains(cell) || m_seen[index])
            return false;
        m_seen[index] = true;
        return true;
    }

    std::vector<Reached> queue;

private:
    static constexpr int radius = maxBlast + 2;

    Area m_window;
    std::bitset<size_t{2 * radius + 1} * (2 * radius + 1)> m_seen;
};

Direction nthFrom(int first, int turn)
{
    return allDirections[(first + turn) % allDirections.size()];
}

bool isWalkable(const Situation& now, Cell cell)
{
    const Atlas::TileFacts& ground = now.groundAt(cell);
    return ground.standable && ground.damage < now.self.health;
}

/// Whether the bot would be hit on a cell that it reached as its `steps`th, allowing for a step's delay.
bool isBlastedAtStep(const Situation& now, const Dangers& dangers, Cell cell, int steps)
{
    const GameTime arrives = now.view.now + (steps - 1) * now.atlas.stepTime;
    return dangers.isBlastedDuring(cell, arrives, arrives + 2 * now.atlas.stepTime);
}

bool routeClearsBlasts(const Situation& now, const Dangers& dangers, const Route& route)
{
    int steps = 0;
    for (auto leg = route.legs.rbegin(); leg != route.legs.rend(); ++leg) {
        const Cell cell = stepped(leg->from.cell, leg->direction);
        // With time in hand, since anything may hold it up.
        const GameTime leaves = now.view.now + (++steps * 3 / 2 + 3) * now.atlas.stepTime;
        if (!isWalkable(now, cell) || now.blockerAt(cell) != nullptr ||
            dangers.isBlastedDuring(cell, 0, leaves))
            return false;
        if (!dangers.isInBlast(cell) || now.isPortal(cell))
            return true;
    }
    return false;
}

int uneaseAt(const Situation& now, const Dangers& dangers, Cell cell)
{
    if (now.isSheltered(cell))
        return 0;
    constexpr int steps = 3;
    int unease = dangers.isShotDuring(cell, now.view.now, now.view.now + steps * now.atlas.stepTime) &&
                         !now.self.shielded
                     ? 100
                     : 0;
    for (const SeenBody& body : now.view.others) {
        const int gap = distance(cell, body.cell);
        if (gap > 3)
            continue;
        const int berth = now.berthFor(body);
        if (berth > 0 && (body.mob ? touches(cell, body.cell) : gap <= berth))
            unease += 20 * (berth + 2 - gap);
    }
    return unease;
}

int roomBeyond(const Situation& now, Cell first)
{
    NearbyCells cells(now.self.cell);
    cells.claim(first);
    cells.queue.reserve(now.skill.room + 4);
    cells.queue.push_back({first});
    for (size_t next = 0; next < cells.queue.size() && std::ssize(cells.queue) < now.skill.room; ++next) {
        const Cell from = cells.queue[next].cell;
        if (now.isPortal(from))
            return now.skill.room;
        for (const Direction direction : allDirections) {
            if (const Cell cell = stepped(from, direction); isWalkable(now, cell) && cells.claim(cell))
                cells.queue.push_back({cell});
        }
    }
    return std::min(now.skill.room, static_cast<int>(cells.queue.size()));
}

int riskOfHeading(const Situation& now, const Dangers& dangers, Direction direction, bool isWanted)
{
    const Cell cell = stepped(now.self.cell, direction);
    const Atlas::TileFacts& ground = now.groundAt(cell);
    if (ground.damage >= now.self.health)
        return 1000;
    if (!ground.standable)
        return isWanted ? 0 : 500;
    int risk = 600 * (now.skill.room - roomBeyond(now, cell)) / now.skill.room + uneaseAt(now, dangers, cell);
    risk += (isBlastedAtStep(now, dangers, cell, 1) ? 600 : 0) + (ground.damage > 0 && !isWanted ? 50 : 0);
    for (const SeenBody& body : now.view.others) {
        const int gap = distance(cell, body.cell);
        if (gap > 1 || !now.isEnemy(body) || (gap == 1 && body.mob))
            continue;
        // One who is there now will have left a trail; one who is beside it may get there first.
        const bool leavesTrail = !body.mob && now.atlas.links.player.trail;
        if (leavesTrail || !now.wouldFight(body))
            risk += gap == 0 ? 700 : stepped(body.cell, body.facing) == cell ? 300 : 80;
    }
    return risk;
}

} // namespace

std::optional<Direction> wayOutOfBlasts(const Situation& now, const Dangers& dangers, Random& random)
{
    NearbyCells cells(now.self.cell);
    cells.queue.push_back({now.self.cell});
    const int first = random.below(4);
    for (size_t next = 0; next < cells.queue.size(); ++next) {
        const NearbyCells::Reached from = cells.queue[next];
        for (int turn = 0; turn < 4; ++turn) {
            const Direction direction = nthFrom(first, turn);
            const Cell cell = stepped(from.cell, direction);
            if (!isWalkable(now, cell) || !cells.claim(cell) || now.blockerAt(cell) != nullptr)
                continue;
            const Direction start = from.steps == 0 ? direction : from.first;
            if (!dangers.isInBlast(cell) || now.isSheltered(cell) || now.isPortal(cell))
                return start;
            if (!isBlastedAtStep(now, dangers, cell, from.steps + 1))
                cells.queue.push_back({cell, from.steps + 1, start});
        }
    }
    return std::nullopt;
}

std::optional<Direction> chooseStep(const Situation& now, const Dangers& dangers, const Route& route,
                                    std::optional<Direction> wanted, Random& random)
{
    const Cell here = now.self.cell;
    const bool followsRoute = wanted && !route.legs.empty() && route.legs.back().direction == wanted;
    const bool crosses = followsRoute && !dangers.blasts().empty() && routeClearsBlasts(now, dangers, route);
    const bool isTrapped = dangers.isInBlast(here) && !now.isSheltered(here) && !crosses;
    if (const auto out = isTrapped ? wayOutOfBlasts(now, dangers, random) : std::nullopt)
        return out;

    const auto riskOf = [&](Direction direction) {
        const Cell cell = stepped(here, direction);
        const Atlas::TileFacts& ground = now.groundAt(cell);
        const bool isWanted = direction == wanted;
        if (ground.damage >= now.self.health || (!ground.standable && !isWanted))
            return INT_MAX;
        if (const SeenBody* body = now.blockerAt(cell)) {
            const bool attacks =
                isTrapped || (isWanted && now.wouldFight(*body, ground.like == Terrain::Cover));
            return attacks && now.isEnemy(*body) && !now.isSheltered(here) ? 0 : INT_MAX;
        }
        const bool entersBlast = ground.standable && dangers.isInBlast(cell) && !(isWanted && crosses);
        return uneaseAt(now, dangers, ground.standable ? cell : here) + (entersBlast ? 300 : 0) +
               (!(isWanted && followsRoute) && (ground.damage > 0 || now.isPortal(cell)) ? 70 : 0);
    };
    const int wantedRisk = wanted ? riskOf(*wanted) : INT_MAX;
    if (wantedRisk == 0)
        return wanted;
    // Two who wait for each other would wait for ever.
    const bool sidesteps = wanted && wantedRisk == INT_MAX && random.below(3) == 0;
    int least = uneaseAt(now, dangers, here) + (isTrapped ? 400 : 0) +
                (now.groundAt(here).damage > 0 ? 80 : 0) + (sidesteps ? 1 : 0);
    std::optional<Direction> best;
    if (wantedRisk <= least) {
        least = wantedRisk;
        best = wanted;
    }
    for (int turn = 0, first = least > 0 ? random.below(4) : 0; turn < 4 && least > 0; ++turn) {
        if (const int risk = riskOf(nthFrom(first, turn)); risk < least) {
            least = risk;
            best = nthFrom(first, turn);
        }
    }
    return best;
}

Direction chooseHeading(const Situation& now, const Dangers& dangers, std::optional<Direction> wanted,
                        Random& random)
{
    const Direction back = opposite(now.self.facing);
    const Direction preferred = wanted && wanted != back ? *wanted : now.self.facing;
    Direction best = preferred;
    int least = riskOfHeading(now, dangers, preferred, preferred == wanted);
    for (int turn = 0, first = random.below(4); turn < 4 && least > 0; ++turn) {
        const Direction direction = nthFrom(first, turn);
        if (direction == back || direction == preferred)
            continue;
        if (const int risk = riskOfHeading(now, dangers, direction, false); risk < least) {
            least = risk;
            best = direction;
        }
    }
    return best;
}

} // namespace kz
