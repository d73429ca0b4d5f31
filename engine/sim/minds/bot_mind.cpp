#include "engine/sim/minds/bot_mind.h"

namespace kz {
namespace {

constexpr int pathEffort = 600;
constexpr int waryDistance = 4;

template <typename Filter>
std::optional<Cell> nearest(const Surroundings& around, const Filter& wanted)
{
    // The distance and then the cell, packed so that the least is found without a branch.
    uint64_t best = UINT64_MAX;
    for (const auto& [cell, threat] : around.others) {
        const auto gap = static_cast<uint64_t>(distance(around.self, cell));
        const uint64_t order =
            gap << 32 | static_cast<uint64_t>(cell.x) << 16 | static_cast<uint64_t>(cell.y);
        const bool counts = gap != 0 && around.terrain->at(cell) != Terrain::Sanctuary;
        best = std::min(best, counts && wanted(threat) ? order : UINT64_MAX);
    }
    if (best == UINT64_MAX)
        return std::nullopt;
    return Cell{static_cast<uint16_t>(best >> 16), static_cast<uint16_t>(best)};
}

} // namespace

Threat threatOf(const World& world, const Body& body)
{
    if (body.isPlayer())
        return Threat::Player;
    return world.mobs[body.type].attacks() ? Threat::Attacker : Threat::Harmless;
}

void Surroundings::observe(const Board& board, EntityId player)
{
    const Entity& body = board[player];
    const Area page = pageAround(body.cell);
    terrain = &board.terrainOf(body);
    self = body.cell;
    wounded = body.health < board.world().player.health;
    others.clear();
    const auto see = [&](EntityId id, Cell cell) {
        if (id != player)
            others.emplace_back() = {cell, threatOf(board.world(), board[id])};
    };
    // A page spans more of the indexes' buckets than a small game has entities.
    if (constexpr EntityId few = 48; board.size() <= few) {
        const uint8_t level = body.level;
        for (EntityId id = 0, count = board.size(); id < count; ++id) {
            if (const Entity& other = board[id];
                other.alive && other.level == level && page.contains(other.cell))
                see(id, other.cell);
        }
    } else {
        board.players(body.level).forEachIn(page, see);
        board.mobs(body.level).forEachIn(page, see);
    }
    exits.clear();
    for (const Portal& portal : board.world().levels[body.level].portals) {
        if (page.contains(portal.at))
            exits.push_back(portal.at);
    }
}

BotStyle BotMind::styleInCrowd(int index)
{
    constexpr std::array crowd{BotStyle::Hunting, BotStyle::Cautious, BotStyle::Hunting, BotStyle::Random};
    return crowd[index % crowd.size()];
}

std::optional<Direction> BotMind::decide(const Surroundings& around, PathFinder& paths)
{
    if (m_style == BotStyle::Random) {
        if (m_random.below(3) == 0 ||
            !around.terrain->admits(Walker::Player, stepped(around.self, m_heading)))
            m_heading = allDirections[m_random.below(4)];
        return m_heading;
    }
    const bool cautious = m_style == BotStyle::Cautious;
    const bool sheltered = around.terrain->at(around.self) == Terrain::Sanctuary;
    if (cautious && sheltered && around.wounded)
        return std::nullopt;
    if (const auto escape = cautious && !sheltered ? evade(around) : std::nullopt)
        return escape;

    constexpr int outingOdds = 80;
    constexpr int outingSteps = 60;
    if (m_outing == 0 && !around.exits.empty() && m_random.below(outingOdds) == 0) {
        m_goal = around.exits[m_random.below(std::ssize(around.exits))];
        m_outing = outingSteps;
    }
    const auto prey = nearest(
        around, [&](Threat threat) { return !cautious || (threat == Threat::Harmless && !around.wounded); });
    // Nobody can be attacked from sanctuary, so a bot that faces its prey there must walk out first.
    if (prey && m_outing == 0 && !(sheltered && touches(*prey, around.self))) {
        if (const auto step =
                paths.firstStep(*around.terrain, Walker::Player, around.self, *prey, pathEffort))
            return step;
    }
    return explore(around, paths);
}

std::optional<Direction> BotMind::evade(const Surroundings& around)
{
    const auto danger = nearest(around, [](Threat threat) { return threat != Threat::Harmless; });
    if (!danger || distance(*danger, around.self) > waryDistance)
        return std::nullopt;
    const int first = m_random.below(4);
    for (int turn = 0; turn < 4; ++turn) {
        const Direction direction = allDirections[(first + turn) % 4];
        const Cell next = stepped(around.self, direction);
        if (around.terrain->admits(Walker::Player, next) &&
            distance(next, *danger) > distance(around.self, *danger))
            return direction;
    }
    return std::nullopt;
}

std::optional<Direction> BotMind::explore(const Surroundings& around, PathFinder& paths)
{
    constexpr int reach = 14;
    constexpr int tries = 4;
    m_outing = std::max(0, m_outing - 1);
    for (int attempt = 0; attempt < tries; ++attempt) {
        const auto step =
            m_goal ? paths.firstStep(*around.terrain, Walker::Player, around.self, *m_goal, pathEffort)
                   : std::nullopt;
        if (step) {
            if (stepped(around.self, *step) == m_goal)
                m_goal.reset();
            return step;
        }
        m_outing = 0;
        m_goal = Cell{around.self.x + m_random.between(-reach, reach),
                      around.self.y + m_random.between(-reach, reach)};
    }
    return allDirections[m_random.below(4)];
}

} // namespace kz
