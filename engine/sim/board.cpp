#include "engine/sim/board.h"

namespace kz {

Board::Board(GameState state) : m_state(std::move(state)), m_links(world())
{
    for (EntityId id = 0; id < size(); ++id) {
        if ((*this)[id].isPlayer())
            m_playerIds.push_back(id);
        m_bredCount += (*this)[id].parent ? 1 : 0;
    }
    rebuildIndexes(nullptr);
}

void Board::rebuildIndexes(const World* previous)
{
    const bool hadOwnGrids = std::exchange(m_rules, RuleSet::of(m_state.rules, world())).formatTwo;
    m_ground = m_rules.formatTwo ? Ground(m_state, m_links) : Ground();
    std::vector<LevelIndex> levels;
    for (int index = 0; index < std::ssize(world().levels); ++index) {
        const TerrainGrid& grid = terrain(index);
        const bool unchanged = !hadOwnGrids && previous != nullptr && index < std::ssize(previous->levels) &&
                               previous->levels[index].terrain == grid;
        const SpatialIndex empty(grid.bounds());
        levels.push_back({empty, empty, empty,
                          unchanged ? std::move(m_levels[index].mobRegions) : Regions(grid, Walker::Mob),
                          std::vector<uint16_t>(grid.cells().size())});
    }
    m_levels = std::move(levels);
    m_alarms.wakeAll(size());
    for (uint32_t index = 0; index < m_state.items.size(); ++index) {
        if (const Item& lying = item(index); lying.isLying())
            m_levels[lying.level].items.insert(index, lying.cell, m_itemPlaces);
    }
    for (EntityId id = 0; id < size(); ++id) {
        if ((*this)[id].alive)
            enterCell(id);
    }
    m_footprints.reset(world());
    for (const Footprint& print : m_state.footprints)
        m_footprints.pushBack(print);
}

void Board::enterCell(EntityId id)
{
    const Entity& entity = (*this)[id];
    LevelIndex& level = m_levels[entity.level];
    (entity.isPlayer() ? level.players : level.mobs).insert(id, entity.cell, m_bodyPlaces);
    ++level.bodies[terrainOf(entity).indexOf(entity.cell)];
}

void Board::leaveCell(EntityId id)
{
    const Entity& entity = (*this)[id];
    LevelIndex& level = m_levels[entity.level];
    (entity.isPlayer() ? level.players : level.mobs).remove(id, entity.cell, m_bodyPlaces);
    --level.bodies[terrainOf(entity).indexOf(entity.cell)];
}

bool Board::comesFirst(EntityId id, std::optional<EntityId> other) const
{
    const auto order = [this](EntityId which) {
        return std::pair((*this)[which].role, (*this)[which].birth);
    };
    return !other || order(id) < order(*other);
}

std::optional<EntityId> Board::occupant(int level, Cell cell, std::optional<int> friends) const
{
    std::optional<EntityId> found;
    if (!terrain(level).contains(cell) || !isOccupied(level, cell))
        return found;
    const auto consider = [&](EntityId id, Cell) {
        if (comesFirst(id, found) && (!friends || (*this)[id].team != friends))
            found = id;
    };
    players(level).forEachIn(Area::around(cell, 0), consider);
    mobs(level).forEachIn(Area::around(cell, 0), consider);
    return found;
}

std::optional<EntityId> Board::occupantAt(int level, Cell cell, Tick when, EntityId except,
                                          std::optional<int> friends) const
{
    std::optional<EntityId> found = occupant(level, cell, friends);
    if (found && (*this)[*found].arrived > when)
        found.reset();
    m_footprints.forEachNear(level, cell, [&](size_t index) {
        const Footprint& print = m_state.footprints[index];
        const Entity& entity = (*this)[print.id];
        if (print.cell == cell && print.from <= when && when < print.until && print.id != except &&
            entity.alive && entity.birth == print.birth && (!friends || entity.team != friends) &&
            entity.level == level && terrainUnder(entity) != Terrain::Sanctuary &&
            comesFirst(print.id, found))
            found = print.id;
    });
    return found;
}

std::vector<EntityId> Board::occupants(int level, Cell cell) const
{
    std::vector<EntityId> ids;
    const auto add = [&](EntityId id, Cell) { ids.push_back(id); };
    players(level).forEachIn(Area::around(cell, 0), add);
    mobs(level).forEachIn(Area::around(cell, 0), add);
    std::ranges::sort(ids, [this](EntityId a, EntityId b) { return comesFirst(a, b); });
    return ids;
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

std::vector<EntityId> Board::shuffledPlayers()
{
    std::vector<EntityId> ids = m_playerIds;
    Random random(m_state.random);
    random.shuffle(ids);
    m_state.random = random.state();
    return ids;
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

EntityId Board::create(Role role, std::optional<EntityId> parent)
{
    EntityId id = size();
    if (m_state.vacant.empty()) {
        m_state.entities.resize(id + 1);
    } else {
        id = m_state.vacant.front();
        m_state.vacant.pop_front();
    }
    m_alarms.wake(id);
    (*this)[id].role = role;
    (*this)[id].parent = parent;
    m_bredCount += parent ? 1 : 0;
    if (role == Role::Player)
        m_playerIds.insert(std::ranges::lower_bound(m_playerIds, id), id);
    return id;
}

void Board::destroy(EntityId id)
{
    kill(id);
    if ((*this)[id].isPlayer())
        std::erase(m_playerIds, id);
    m_bredCount -= (*this)[id].parent ? 1 : 0;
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
    enterCell(id);
}

void Board::kill(EntityId id)
{
    Entity& entity = (*this)[id];
    if (entity.alive)
        leaveCell(id);
    m_alarms.wake(id);
    entity.alive = false;
    entity.health = 0;
    entity.target.reset();
}

void Board::moveTo(EntityId id, int level, Cell cell)
{
    Entity& entity = (*this)[id];
    const Tick upcoming = m_state.tick + 1;
    if (entity.arrived < upcoming) {
        m_state.footprints.push_back({id, entity.birth, entity.level, entity.cell, entity.arrived, upcoming});
        m_footprints.pushBack(m_state.footprints.back());
    }
    entity.arrived = upcoming;
    if (level != entity.level) {
        leaveCell(id);
        entity.level = static_cast<uint8_t>(level);
        entity.cell = cell;
        enterCell(id);
        return;
    }
    LevelIndex& index = m_levels[level];
    const TerrainGrid& grid = terrain(level);
    (entity.isPlayer() ? index.players : index.mobs).move(id, entity.cell, cell, m_bodyPlaces);
    --index.bodies[grid.indexOf(entity.cell)];
    ++index.bodies[grid.indexOf(cell)];
    entity.cell = cell;
}

void Board::changeCell(const ChangedCell& changed)
{
    // `changed` may be one of the state's own, which the change can remove.
    LevelIndex& level = m_levels[changed.level];
    level.regionsAreStale |= m_ground.change(m_state, m_links, ChangedCell(changed));
}

void Board::layItem(uint32_t index, int level, Cell cell, Item::Where where)
{
    liftItem(index);
    Item& laid = item(index);
    laid.where = where;
    laid.level = static_cast<uint8_t>(level);
    laid.cell = cell;
    m_levels[level].items.insert(index, cell, m_itemPlaces);
}

void Board::liftItem(uint32_t index)
{
    Item& lifted = item(index);
    if (lifted.isLying())
        m_levels[lifted.level].items.remove(index, lifted.cell, m_itemPlaces);
    lifted.where = Item::Where::Awaited;
    lifted.carrier.reset();
}

void Board::removeItem(uint32_t index)
{
    liftItem(index);
    m_state.items.remove(index);
}

void Board::clearThings()
{
    m_state.items = {};
    m_state.shots = {};
    m_state.flames = {};
    m_state.changedCells = {};
    for (const EntityId id : m_playerIds)
        (*this)[id].trail.clear();
    rebuildIndexes(nullptr);
}

void Board::adopt(SharedWorld newWorld, PublicState things)
{
    const SharedWorld previous = std::exchange(m_state.world, std::move(newWorld));
    static_cast<PublicState&>(m_state) = std::move(things);
    m_links = Links(world());
    m_state.footprints.clear();
    m_state.search = {};
    rebuildIndexes(previous.get());
}

void Board::startTick()
{
    for (int index = 0; index < std::ssize(m_levels) && !world().mobs.empty(); ++index) {
        if (std::exchange(m_levels[index].regionsAreStale, false))
            m_levels[index].mobRegions = Regions(terrain(index), Walker::Mob);
    }
    m_state.time += tickTimeOf(world().rules);
}

void Board::finishTick()
{
    ++m_state.tick;
    if (m_state.notice.expires != 0 && m_state.notice.expires <= now())
        m_state.notice = {};
    auto& prints = m_state.footprints;
    const Tick forgotten = m_state.tick - mostRewindTicks();
    for (; !prints.empty() && prints.front().until <= forgotten; prints.pop_front())
        m_footprints.popFront();
}

Party Board::partyOf(EntityId id) const
{
    const Entity& entity = (*this)[id];
    return {id, entity.name, entity.mobType(), entity.health};
}

void Board::report(EventType type, EntityId subject, const QString& text, int amount)
{
    const Entity& entity = (*this)[subject];
    report({.type = type,
            .level = entity.level,
            .cell = entity.cell,
            .subject = partyOf(subject),
            .text = text,
            .amount = amount});
}

} // namespace kz
