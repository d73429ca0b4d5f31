#pragma once

#include "engine/sim/alarms.h"
#include "engine/sim/event.h"
#include "engine/sim/footprint_index.h"
#include "engine/sim/ground.h"
#include "engine/sim/spatial_index.h"
#include "engine/world/regions.h"

namespace kz {

/// A game's state with its indexes kept in step. Players' inputs, mobs and edits all act through these few
/// operations.
class Board {
public:
    explicit Board(GameState state);

    const GameState& state() const { return m_state; }
    const World& world() const { return *m_state.world; }
    const Links& links() const { return m_links; }
    const RuleSet& rules() const { return m_rules; }
    GameTime now() const { return m_state.time; }
    const Entity& operator[](EntityId id) const { return m_state.entities[id]; }
    /// Change `alive`, `level` and `cell` only through the functions below.
    Entity& operator[](EntityId id) { return m_state.entities[id]; }
    EntityId size() const { return static_cast<EntityId>(m_state.entities.size()); }
    int playerCount() const { return static_cast<int>(m_playerIds.size()); }
    /// In order, the dead included.
    const std::vector<EntityId>& playerIds() const { return m_playerIds; }
    int bredCount() const { return m_bredCount; }

    /// As it is now, which in format 2 may differ from the world's.
    const TerrainGrid& terrain(int level) const
    {
        return m_rules.formatTwo ? m_ground.terrain(level) : world().levels[level].terrain;
    }
    const TerrainGrid& terrainOf(const Body& body) const { return terrain(body.level); }
    Terrain terrainUnder(const Body& body) const { return terrainOf(body).at(body.cell); }
    /// As of the start of the tick.
    const Regions& mobRegions(int level) const { return m_levels[level].mobRegions; }
    const SpatialIndex& players(int level) const { return m_levels[level].players; }
    const SpatialIndex& mobs(int level) const { return m_levels[level].mobs; }
    /// Those that lie on the level, by their places in the state's items.
    const SpatialIndex& items(int level) const { return m_levels[level].items; }

    /// For a cell of the level. It is quick however many are there.
    bool isOccupied(int level, Cell cell) const
    {
        return m_levels[level].bodies[terrain(level).indexOf(cell)] > 0;
    }
    /// Whoever a step onto the cell would meet: players before mobs, then the oldest. The team `friends` is
    /// passed over.
    std::optional<EntityId> occupant(int level, Cell cell, std::optional<int> friends = {}) const;
    /// The same, as tick `when` showed it, among those still alive on that level and out of sanctuary.
    std::optional<EntityId> occupantAt(int level, Cell cell, Tick when, EntityId except,
                                       std::optional<int> friends = {}) const;
    /// All of them, in that order.
    std::vector<EntityId> occupants(int level, Cell cell) const;
    int mostRewindTicks() const;

    int randomBetween(int low, int high);
    std::vector<EntityId> shuffledPlayers();
    FightResult roll(const Weights& weights);
    void stir(uint32_t entropy);

    /// References to other entities stay good, so these may be called in mid-tick.
    EntityId create(Role role, std::optional<EntityId> parent = {});
    void destroy(EntityId id);
    /// Brings an entity to life on a cell, at full health.
    void bringToLife(EntityId id, int level, Cell cell);
    void kill(EntityId id);
    /// Birth, death and edits wake an entity.
    Alarms& alarms() { return m_alarms; }
    void moveTo(EntityId id, int level, Cell cell);

    ChangedCell cellAt(int level, Cell cell) const { return m_ground.at(m_state, level, cell); }
    void changeCell(const ChangedCell& changed);
    /// Change `where`, `level` and `cell` of one that lies, or is to, only through the functions below.
    Item& item(uint32_t index) { return m_state.items[index]; }
    uint32_t addItem(const Item& awaited) { return m_state.items.add(awaited); }
    void layItem(uint32_t index, int level, Cell cell, Item::Where where);
    /// It is Awaited after this.
    void liftItem(uint32_t index);
    void removeItem(uint32_t index);
    Pool<Shot>& shots() { return m_state.shots; }
    Pool<Flame>& flames() { return m_state.flames; }
    SearchState& search() { return m_state.search; }
    MatchState& match() { return m_state.match; }
    std::vector<int>& teamPoints() { return m_state.teamPoints; }
    /// Removes all items, shots and trails, and puts every tile back.
    void clearThings();

    /// Takes a new world, for which the caller has already fitted the entities and `things`.
    void adopt(SharedWorld newWorld, PublicState things);
    void startTick();
    void finishTick();

    Party partyOf(EntityId id) const;
    void report(EventType type, EntityId subject, const QString& text = {}, int amount = 0);
    void report(Event event) { m_events.push_back(std::move(event)); }
    void post(Phrase phrase) { m_state.notice = {std::move(phrase), now() + noticeLifetime}; }
    std::vector<Event>& events() { return m_events; }

private:
    struct LevelIndex {
        SpatialIndex players;
        SpatialIndex mobs;
        SpatialIndex items;
        Regions mobRegions;
        std::vector<uint16_t> bodies; ///< How many stand on each cell.
        bool regionsAreStale = false;
    };

    void rebuildIndexes(const World* previous);
    void enterCell(EntityId id);
    void leaveCell(EntityId id);
    bool comesFirst(EntityId id, std::optional<EntityId> other) const;

    GameState m_state;
    Links m_links;
    RuleSet m_rules;
    Ground m_ground;
    std::vector<LevelIndex> m_levels;
    Alarms m_alarms;
    SpatialIndex::Places m_bodyPlaces;
    SpatialIndex::Places m_itemPlaces;
    FootprintIndex m_footprints;
    std::vector<EntityId> m_playerIds;
    int m_bredCount = 0;
    std::vector<Event> m_events;
};

} // namespace kz
