#include "engine/sim/minds/mob_mind.h"

#include "engine/sim/rules/fight.h"
#include "engine/world/sight.h"

namespace kz {
namespace {

RememberedWay rememberWay(const std::vector<Direction>& wayBack, Cell from, Cell goal)
{
    constexpr size_t stepsInAWord = 14;
    constexpr size_t mostWords = 32;
    RememberedWay way{from, goal};
    const size_t count = std::min(wayBack.size(), stepsInAWord * mostWords);
    for (size_t index = 0; index < count; ++index) {
        if (index % stepsInAWord == 0)
            way.steps.push_back(1);
        way.steps.back() = way.steps.back() << 2 | static_cast<int>(wayBack[wayBack.size() - count + index]);
    }
    return way;
}

/// Takes the way's next step, if it starts here and still leads near enough to the goal.
std::optional<Direction> recallStep(RememberedWay& way, const TerrainGrid& terrain, Cell from, Cell goal)
{
    if (way.steps.empty() || way.from != from || 4 * distance(way.goal, goal) > distance(from, goal))
        return std::nullopt;
    const Direction step = allDirections[way.steps.back() & 3];
    if (from == goal || !terrain.admits(Walker::Mob, stepped(from, step)))
        return std::nullopt;
    way.from = stepped(from, step);
    way.steps.back() >>= 2;
    if (way.steps.back() <= 1)
        way.steps.pop_back();
    return step;
}

} // namespace

MobMind::MobMind(Board& board, PathFinder& paths, SearchBudget& budget, EntityId id)
    : m_board(board)
    , m_paths(paths)
    , m_budget(budget)
    , m_id(id)
    , m_self(board[id])
    , m_type(board.world().mobs[m_self.type])
    , m_terrain(board.terrainOf(m_self))
{}

void MobMind::act()
{
    if (m_self.nextLook <= m_board.now() && m_budget.mayLook())
        look();
    if (m_self.alive && m_self.nextAction <= m_board.now()) {
        wind(m_self.nextAction, m_board.randomBetween(m_type.stepMinMs, m_type.stepMaxMs));
        const bool hasMoved = m_self.arrived > m_board.state().tick;
        if (!m_self.target && !hasMoved)
            roam();
    }
}

void MobMind::wind(GameTime& timer, int periodMs) const
{
    timer = std::max(timer + milliseconds(periodMs), m_board.now());
}

void MobMind::look()
{
    if (m_type.behaviour == Behaviour::Idle || m_type.behaviour == Behaviour::Wander) {
        constexpr int dayMs = 86'400'000;
        wind(m_self.nextLook, dayMs);
        return;
    }
    m_self.target = choosePrey();
    if (m_self.target && m_type.attacks()) {
        chase(*m_self.target);
        return;
    }
    wind(m_self.nextLook, m_type.chaseMs);
    m_self.closingMs = 0;
    if (m_self.target)
        fleeFrom(m_board[*m_self.target].cell);
}

bool MobMind::canAttack(const Entity& player) const
{
    return touches(m_self.cell, player.cell) && m_terrain.hasLineOfSight(m_self.cell, player.cell);
}

bool MobMind::notices(const Entity& player) const
{
    if (m_terrain.at(player.cell) == Terrain::Sanctuary || player.shielded ||
        (player.team && player.team == m_self.team))
        return false;
    if (m_type.behaviour == Behaviour::Patrol)
        return canAttack(player);
    if (m_type.behaviour == Behaviour::Guard && distance(m_self.post, player.cell) > m_type.sight &&
        !canAttack(player))
        return false;
    return canSense(m_type, m_terrain, m_board.mobRegions(m_self.level), m_self.cell, player.cell);
}

std::optional<EntityId> MobMind::choosePrey()
{
    std::optional<EntityId> prey;
    const auto order = [this](EntityId id) {
        return std::pair(distance(m_self.cell, m_board[id].cell), m_board[id].birth);
    };
    const int reach = m_type.behaviour == Behaviour::Patrol ? 1 : m_type.sight;
    const Area square = Area::around(m_self.cell, reach);
    int playersNear = 0;
    const auto consider = [&](EntityId id, Cell) {
        ++playersNear;
        if ((!prey || order(id) < order(*prey)) && notices(m_board[id]))
            prey = id;
    };
    // Far sight spans more of the index's buckets than most games have players.
    if (reach * reach / 16 > m_board.playerCount()) {
        for (const EntityId id : m_board.playerIds()) {
            if (const Entity& player = m_board[id];
                player.alive && player.level == m_self.level && square.contains(player.cell))
                consider(id, player.cell);
        }
    } else {
        m_board.players(m_self.level).forEachIn(square, consider);
    }
    m_budget.chargeLook(costOfLook(reach, playersNear));
    if (prey || !m_self.target || m_type.behaviour != Behaviour::Hunt)
        return prey;

    // The way round a wall may lead out of range. A hunter keeps to it so long as the prey is where it could
    // be noticed from the place where the hunter last had it in range.
    const Entity& old = m_board[*m_self.target];
    const bool stillThere = old.alive && old.isPlayer() && !old.shielded &&
                            (!old.team || old.team != m_self.team) && old.level == m_self.level &&
                            distance(m_self.post, old.cell) <= m_type.sight &&
                            m_board.mobRegions(m_self.level).connects(m_self.cell, old.cell);
    return stillThere ? m_self.target : std::nullopt;
}

void MobMind::chase(EntityId prey)
{
    const Cell goal = m_board[prey].cell;
    const int gap = distance(m_self.cell, goal);
    const bool close = gap <= m_type.closeRange;
    const int periodMs = close ? std::min(m_type.chaseMs, m_type.closeMs) : m_type.chaseMs;
    wind(m_self.nextLook, periodMs);
    if (canAttack(m_board[prey])) {
        fight(m_board, m_id, prey);
        return;
    }
    if (m_type.behaviour == Behaviour::Hunt && gap <= m_type.sight)
        m_self.post = m_self.cell;
    m_self.closingMs = close ? m_self.closingMs + periodMs : 0;
    if (close && m_self.closingMs < m_type.closeMs)
        return;
    m_self.closingMs %= m_type.closeMs;
    if (stepTowards(goal, chaseEffort))
        return;
    // No way is known, as across a moat: come as near as the ground allows.
    if (const Cell next = stepped(m_self.cell, towards(m_self.cell, goal)); isFree(next))
        stepTo(next);
}

void MobMind::fleeFrom(Cell threat)
{
    const auto squaredGap = [threat](Cell cell) {
        return (cell.x - threat.x) * (cell.x - threat.x) + (cell.y - threat.y) * (cell.y - threat.y);
    };
    Cell best = m_self.cell;
    for (const Direction direction : allDirections) {
        const Cell next = stepped(m_self.cell, direction);
        if (squaredGap(next) > squaredGap(best) && isFree(next))
            best = next;
    }
    if (best != m_self.cell)
        stepTo(best);
}

void MobMind::roam()
{
    switch (m_type.behaviour) {
    case Behaviour::Idle: break;
    case Behaviour::Patrol: patrol(); break;
    case Behaviour::Guard: stepTowards(m_self.post, INT_MAX); break;
    case Behaviour::Wander:
    case Behaviour::Hunt:
    case Behaviour::Flee: wander(); break;
    }
}

void MobMind::wander()
{
    if (const Cell next = stepped(m_self.cell, allDirections[m_board.randomBetween(0, 3)]); isFree(next))
        stepTo(next);
}

void MobMind::patrol()
{
    const std::vector<Cell>& route = m_board.world().levels[m_self.level].spawns[m_self.spawn].route;
    // Waypoints that are reached, or cannot be, are passed over.
    for (size_t tried = 0; tried < route.size(); ++tried) {
        m_self.waypoint %= static_cast<int>(route.size());
        if (stepTowards(route[m_self.waypoint], INT_MAX))
            return;
        ++m_self.waypoint;
    }
}

bool MobMind::stepTowards(Cell goal, int effort)
{
    if (!m_board.mobRegions(m_self.level).connects(m_self.cell, goal))
        return false;
    const auto step = findStep(goal, effort);
    // One that must wait for its turn to search has not given its goal up.
    if (!step)
        return effort == INT_MAX && m_self.cell != goal && !m_budget.maySearch();
    // Mobs with a purpose pass through other mobs, or one idler could stop a corridor for good. They wait for
    // players.
    const Cell next = stepped(m_self.cell, *step);
    bool blocked = false;
    m_board.players(m_self.level).forEachIn(Area::around(next, 0), [&](EntityId id, Cell) {
        blocked = blocked || !m_self.team || m_board[id].team != m_self.team;
    });
    if (!blocked)
        stepTo(next);
    return true;
}

std::optional<Direction> MobMind::findStep(Cell goal, int effort)
{
    RememberedWay& way = m_self.way;
    if (const auto step = recallStep(way, m_terrain, m_self.cell, goal))
        return step;
    if (!m_budget.maySearch() || (effort != INT_MAX && way.nextTry > m_board.now()))
        return std::nullopt;
    const auto step = m_paths.firstStep(m_terrain, Walker::Mob, m_self.cell, goal, effort);
    m_budget.chargeSearch(m_paths.examined());
    if (m_budget.isSparing()) {
        // The farther off its prey, the less a mob loses by not asking again.
        constexpr int msForEachCell = 50;
        way = step ? rememberWay(m_paths.wayBack(), m_self.cell, goal)
                   : RememberedWay{.nextTry = m_board.now() +
                                              milliseconds(msForEachCell * distance(m_self.cell, goal))};
        recallStep(way, m_terrain, m_self.cell, goal);
    }
    return step;
}

void MobMind::stepTo(Cell cell)
{
    if (m_board.rules().formatTwo)
        m_self.facing = towards(m_self.cell, cell);
    m_board.moveTo(m_id, m_self.level, cell);
}

bool MobMind::isFree(Cell cell) const
{
    return m_terrain.admits(Walker::Mob, cell) && !m_board.isOccupied(m_self.level, cell);
}

} // namespace kz
