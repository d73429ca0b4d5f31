#include "engine/sim/board.h"

namespace kz {

Board::Board(GameState state) : m_state(std::move(state))
{
    m_playerCount = static_cast<int>(std::ranges::count(m_state.entities, Role::Player, &Entity::role));
    rebuildIndexes(nullptr);
}

void Board::rebuildIndexes(const World* previous)
{
    std::vector<LevelIndex> levels;
    for (const Level& level : world().levels) {
        const size_t index = levels.size();
        const bool unchanged = previous != nullptr && index < previous->levels.size() &&
                               previous->levels[index].terrain == level.terrain;
        const SpatialIndex empty(level.terrain.bounds());
        levels.push_back(
            {empty, empty, empty,
             unchanged ? std::move(m_levels[index].mobRegions) : Regions(level.terrain, Walker::Mob)});
    }
    m_levels = std::move(levels);
    for (EntityId id = 0; id < size(); ++id) {
        if (const Entity& entity = (*this)[id]; entity.alive)
            indexOf(entity).insert(id, entity.cell);
    }
    uint32_t number = m_firstFootprint;
    for (const Footprint& print : m_state.footprints)
        m_levels[print.level].footprints.insert(number++, print.cell);
}

SpatialIndex& Board::indexOf(const Entity& entity)
{
    return entity.isPlayer() ? m_levels[entity.level].players : m_levels[entity.level].mobs;
}

bool Board::comesFirst(EntityId id, std::optional<EntityId> other) const
{
    const auto order = [this](EntityId which) {
        return std::pair((*this)[which].role, (*this)[which].birth);
    };
    return !other || order(id) < order(*other);
}

std::optional<EntityId> Board::occupant(int level, Cell cell) const
{
    std::optional<EntityId> found;
    const auto consider = [&](EntityId id, Cell) {
        if (comesFirst(id, found))
            found = id;
    };
    players(level).forEachIn(Area::around(cell, 0), consider);
    mobs(level).forEachIn(Area::around(cell, 0), consider);
    return found;
}

std::optional<EntityId> Board::occupantAt(int level, Cell cell, Tick when, EntityId except) const
{
    std::optional<EntityId> found = occupant(level, cell);
    if (found && (*this)[*found].arrived > when)
        found.reset();
    m_levels[level].footprints.forEachIn(Area::around(cell, 0), [&](uint32_t number, Cell) {
        const Footprint& print = m_state.footprints[number - m_firstFootprint];
        const Entity& entity = (*this)[print.id];
        if (print.from <= when && when < print.until && print.id != except && entity.alive &&
            entity.birth == print.birth && entity.level == level &&
            terrainUnder(entity) != Terrain::Sanctuary && comesFirst(print.id, found))
            found = print.id;
    });
    return found;
}

int Board::mostRewindTicks() const
{
    constexpr int mostRewindMs = 300;
    return mostRewindMs * world().rules.tickRate / 1000;
}

int Board::randomBetween(int low, int high)
{
    Random random(m_state.random);
    const int value = random.between(low, high);
    m_state.random = random.state();
    return value;
}

FightResult Board::roll(const Weights& weights)
{
    Random random(m_state.random);
    const FightResult result = rollFight(weights, world().rules.rounds, random);
    m_state.random = random.state();
    return result;
}

void Board::stir(uint32_t entropy)
{
    Random random(m_state.random);
    random.stir(entropy);
    m_state.random = random.state();
}

EntityId Board::create(Role role)
{
    EntityId id = size();
    if (m_state.vacant.empty()) {
        m_state.entities.resize(id + 1);
    } else {
        id = m_state.vacant.front();
        m_state.vacant.pop_front();
    }
    (*this)[id].role = role;
    m_playerCount += role == Role::Player ? 1 : 0;
    return id;
}

void Board::destroy(EntityId id)
{
    kill(id);
    m_playerCount -= (*this)[id].isPlayer() ? 1 : 0;
    (*this)[id] = {};
    m_state.vacant.push_back(id);
}

void Board::bringToLife(EntityId id, int level, Cell cell)
{
    kill(id);
    Entity& entity = (*this)[id];
    entity.alive = true;
    entity.health = world().fullHealth(entity.mobType());
    entity.level = static_cast<uint8_t>(level);
    entity.cell = entity.post = cell;
    entity.birth = ++m_state.births;
    entity.arrived = m_state.tick + 1;
    indexOf(entity).insert(id, cell);
}

void Board::kill(EntityId id)
{
    Entity& entity = (*this)[id];
    if (entity.alive)
        indexOf(entity).remove(id, entity.cell);
    entity.alive = false;
    entity.health = 0;
    entity.target.reset();
}

void Board::moveTo(EntityId id, int level, Cell cell)
{
    Entity& entity = (*this)[id];
    const Tick upcoming = m_state.tick + 1;
    if (entity.arrived < upcoming) {
        m_levels[entity.level].footprints.insert(
            m_firstFootprint + static_cast<uint32_t>(m_state.footprints.size()), entity.cell);
        m_state.footprints.push_back({id, entity.birth, entity.level, entity.cell, entity.arrived, upcoming});
    }
    indexOf(entity).remove(id, entity.cell);
    entity.level = static_cast<uint8_t>(level);
    entity.cell = cell;
    entity.arrived = upcoming;
    indexOf(entity).insert(id, cell);
}

void Board::adopt(SharedWorld world, int rules)
{
    m_state.rules = rules;
    const SharedWorld previous = std::exchange(m_state.world, std::move(world));
    m_state.footprints.clear();
    rebuildIndexes(previous.get());
}

void Board::advanceTime()
{
    // Rounded up, so that a whole number of seconds never takes an extra tick.
    const int rate = world().rules.tickRate;
    m_state.time += (milliseconds(1000) + rate - 1) / rate;
}

void Board::finishTick()
{
    ++m_state.tick;
    if (m_state.notice.expires != 0 && m_state.notice.expires <= now())
        m_state.notice = {};
    auto& prints = m_state.footprints;
    for (; !prints.empty() && prints.front().until <= m_state.tick - mostRewindTicks(); prints.pop_front())
        m_levels[prints.front().level].footprints.remove(m_firstFootprint++, prints.front().cell);
}

Party Board::partyOf(EntityId id) const
{
    const Entity& entity = (*this)[id];
    return {id, entity.name, entity.mobType(), entity.health};
}

void Board::report(EventType type, EntityId subject)
{
    report({type, (*this)[subject].level, (*this)[subject].cell, partyOf(subject)});
}

} // namespace kz
