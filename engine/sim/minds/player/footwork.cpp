#include "engine/sim/minds/player/footwork.h"

#include <bitset>
#include <climits>
#include <ranges>
#include <span>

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
        const size_t index = m_window.indexOf(cell);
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
    for (const auto& leg : std::views::reverse(route.legs)) {
        const Cell cell = stepped(leg.from.cell, leg.direction);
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

/// How far a rival may have come by the time that the bot's next step is taken.
int rivalsReach(const Situation& now)
{
    return 1 + static_cast<int>((now.lag + now.atlas.stepTime - 1) / now.atlas.stepTime);
}

/// Whether a rival could step onto the cell just before the bot does, and so draw it into a bad fight.
bool mayCollideAt(const Situation& now, Cell cell)
{
    const int reach = rivalsReach(now);
    const bool onCover = now.groundAt(cell).like == Terrain::Cover;
    return std::ranges::any_of(now.view.others, [&](const SeenBody& body) {
        const int gap = distance(cell, body.cell);
        return !body.mob && gap <= reach && gap < distance(now.self.cell, body.cell) && now.isEnemy(body) &&
               !now.wouldFight(body, onCover) && (now.self.lives || now.chanceAgainst(body, onCover) < 300);
    });
}

/// The free cells that a step opens up, to at most `wanted`. One that a rival could reach first is not free.
int roomBeyond(const Situation& now, Cell first, int wanted, std::span<const Cell> rivals = {})
{
    NearbyCells cells(now.self.cell);
    cells.claim(first);
    cells.queue.reserve(wanted + 4);
    cells.queue.push_back({first});
    for (size_t next = 0; next < cells.queue.size() && std::ssize(cells.queue) < wanted; ++next) {
        const NearbyCells::Reached from = cells.queue[next];
        if (now.isPortal(from.cell))
            return wanted;
        for (const Direction direction : allDirections) {
            const Cell cell = stepped(from.cell, direction);
            const auto isNearer = [&](Cell rival) { return distance(rival, cell) <= from.steps + 2; };
            if (cells.claim(cell) && isWalkable(now, cell) && std::ranges::none_of(rivals, isNearer))
                cells.queue.push_back({cell, from.steps + 1});
        }
    }
    return std::min(wanted, static_cast<int>(cells.queue.size()));
}

/// Whether the ways on from here are parted, so that some may have less room than others.
bool isAtFork(const Situation& now)
{
    constexpr std::array<Cell, 8> ring{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};
    const auto isFree = [&](size_t index) {
        const Cell offset = ring[index % ring.size()];
        return isWalkable(now, {now.self.cell.x + offset.x, now.self.cell.y + offset.y});
    };
    int ways = 0;
    for (size_t side = 0; side < ring.size(); side += 2)
        ways += isFree(side) && !(isFree(side + 1) && isFree(side + 2)) ? 1 : 0;
    return ways > 1;
}

int riskOfBeingShutIn(const Situation& now, Cell cell)
{
    if (!now.atlas.links.player.trail)
        return 0;
    constexpr int near = 10;
    const int wanted = now.skill.room;
    std::vector<Cell> rivals;
    for (const SeenBody& body : now.view.others) {
        if (now.skill.looksAhead && !body.mob && distance(cell, body.cell) <= near)
            rivals.push_back(body.cell);
    }
    const int wantedOwn = std::min(wanted / 3, 40);
    const int own = rivals.empty() ? wantedOwn : roomBeyond(now, cell, wantedOwn, rivals);
    const int room = isAtFork(now) ? roomBeyond(now, cell, wanted) : wanted;
    return 600 * (wanted - room) / wanted + 200 * (wantedOwn - own) / wantedOwn;
}

int riskOfHeading(const Situation& now, const Dangers& dangers, Direction direction, bool isWanted)
{
    const Cell cell = stepped(now.self.cell, direction);
    const Atlas::TileFacts& ground = now.groundAt(cell);
    if (ground.damage >= now.self.health)
        return 1000;
    if (!ground.standable)
        return isWanted ? 0 : 500;
    int risk = riskOfBeingShutIn(now, cell) + uneaseAt(now, dangers, cell);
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

struct Escape {
    std::optional<Direction> step; ///< None to stay.
    GameTime safeUntil = 0;        ///< `never` if it leads out of every blast.
};

/// The nearest cell out of every blast or, if there is none, the one that is reached last. The way does not
/// close on a rival to within `berth` cells.
Escape findEscape(const Situation& now, const Dangers& dangers, int berth, Random& random)
{
    const auto isBarred = [&](Cell cell) {
        const auto isNear = [&](const SeenBody& body) {
            const int gap = distance(body.cell, cell);
            return !body.mob && now.isEnemy(body) && gap <= berth && gap < distance(body.cell, now.self.cell);
        };
        return now.blockerAt(cell) != nullptr || (berth > 0 && std::ranges::any_of(now.view.others, isNear));
    };
    NearbyCells cells(now.self.cell);
    cells.queue.push_back({now.self.cell});
    Escape best{std::nullopt, dangers.firstBlastAt(now.self.cell)};
    const int first = random.below(4);
    for (size_t next = 0; next < cells.queue.size(); ++next) {
        const NearbyCells::Reached from = cells.queue[next];
        for (int turn = 0; turn < 4; ++turn) {
            const Direction direction = nthFrom(first, turn);
            const Cell cell = stepped(from.cell, direction);
            if (!isWalkable(now, cell) || !cells.claim(cell) || isBarred(cell))
                continue;
            const Escape escape{from.steps == 0 ? direction : from.first, dangers.firstBlastAt(cell)};
            if (escape.safeUntil == never || now.isSheltered(cell) || now.isPortal(cell))
                return {escape.step, never};
            if (isBlastedAtStep(now, dangers, cell, from.steps + 1))
                continue;
            cells.queue.push_back({cell, from.steps + 1, *escape.step});
            if (escape.safeUntil > best.safeUntil)
                best = escape;
        }
    }
    return best;
}

} // namespace

std::optional<Direction> wayOutOfOwnBomb(const Situation& now, const Dangers& dangers, Random& random)
{
    if (now.skill.timesBlasts && dangers.isInBlast(now.self.cell))
        return std::nullopt;
    const int berth = std::max(now.skill.timesBlasts ? 2 : 0, now.lag > 0 ? rivalsReach(now) : 0);
    const Escape escape = findEscape(now, dangers.withBombUnderfoot(now), berth, random);
    return escape.safeUntil == never ? escape.step : std::nullopt;
}

std::optional<Direction> chooseStep(const Situation& now, const Dangers& dangers, const Route& route,
                                    std::optional<Direction> wanted, Random& random)
{
    const Cell here = now.self.cell;
    const bool followsRoute = wanted && !route.legs.empty() && route.legs.back().direction == wanted;
    const bool crosses = followsRoute && !dangers.blasts().empty() && routeClearsBlasts(now, dangers, route);
    const bool isTrapped = dangers.isInBlast(here) && !now.isSheltered(here) && !crosses;
    if (isTrapped) {
        Escape escape = findEscape(now, dangers, now.lag > 0 ? rivalsReach(now) : 0, random);
        if (escape.safeUntil != never && now.lag > 0)
            escape = findEscape(now, dangers, 0, random);
        const bool hasTime = escape.safeUntil > now.view.now + 2 * now.atlas.stepTime;
        if (escape.safeUntil == never || (now.skill.timesBlasts && hasTime))
            return escape.step;
    }

    const auto riskOf = [&](Direction direction) {
        const Cell cell = stepped(here, direction);
        const Atlas::TileFacts& ground = now.groundAt(cell);
        const bool isWanted = direction == wanted;
        if (ground.damage >= now.self.health || (!ground.standable && !isWanted))
            return INT_MAX;
        if (const SeenBody* body = now.blockerAt(cell)) {
            const bool onCover = ground.like == Terrain::Cover;
            const bool attacks = isTrapped ? now.chanceAgainst(*body, onCover) >= 100
                                           : isWanted && now.wouldFight(*body, onCover);
            return attacks && now.isEnemy(*body) && !now.isSheltered(here) ? 0 : INT_MAX;
        }
        const bool entersBlast = ground.standable && dangers.isInBlast(cell) && !(isWanted && crosses);
        return uneaseAt(now, dangers, ground.standable ? cell : here) + (entersBlast ? 300 : 0) +
               (ground.standable && mayCollideAt(now, cell) ? 10 : 0) +
               (!(isWanted && followsRoute) && (ground.damage > 0 || now.isPortal(cell)) ? 70 : 0);
    };
    const int wantedRisk = wanted ? riskOf(*wanted) : INT_MAX;
    if (wantedRisk == 0)
        return wanted;
    // Two who wait for each other would wait for ever.
    const bool sidesteps = wanted && random.below(3) == 0;
    int least = uneaseAt(now, dangers, here) + (isTrapped ? 400 : 0) +
                (now.groundAt(here).damage > 0 ? 80 : 0) +
                (sidesteps && !dangers.isInBlast(stepped(here, *wanted)) ? 1 : 0);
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
