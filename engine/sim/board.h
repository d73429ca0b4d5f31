#pragma once

#include "engine/sim/event.h"
#include "engine/sim/game_state.h"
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
    GameTime now() const { return m_state.time; }
    const Entity& operator[](EntityId id) const { return m_state.entities[id]; }
    /// Change `alive`, `level` and `cell` only through the functions below.
    Entity& operator[](EntityId id) { return m_state.entities[id]; }
    EntityId size() const { return static_cast<EntityId>(m_state.entities.size()); }
    int playerCount() const { return m_playerCount; }

    const TerrainGrid& terrainOf(const Body& body) const { return world().levels[body.level].terrain; }
    Terrain terrainUnder(const Body& body) const { return terrainOf(body).at(body.cell); }
    const Regions& mobRegions(int level) const { return m_levels[level].mobRegions; }
    const SpatialIndex& players(int level) const { return m_levels[level].players; }
    const SpatialIndex& mobs(int level) const { return m_levels[level].mobs; }

    /// Whoever a step onto the cell would meet: players before mobs, then the oldest.
    std::optional<EntityId> occupant(int level, Cell cell) const;
    /// The same, as tick `when` showed it, among those still alive on that level and out of sanctuary.
    std::optional<EntityId> occupantAt(int level, Cell cell, Tick when, EntityId except) const;
    int mostRewindTicks() const;

    int randomBetween(int low, int high);
    FightResult roll(const Weights& weights);
    void stir(uint32_t entropy);

    /// References to other entities stay good, so these may be called in mid-tick.
    EntityId create(Role role);
    void destroy(EntityId id);
    /// Brings an entity to life on a cell, at full health.
    void bringToLife(EntityId id, int level, Cell cell);
    void kill(EntityId id);
    void moveTo(EntityId id, int level, Cell cell);
    /// Takes a new world, for which the caller has already fitted every entity's level, type and cell.
    void adopt(SharedWorld world, int rules);
    void advanceTime();
    void finishTick();

    Party partyOf(EntityId id) const;
    void report(EventType type, EntityId subject);
    void report(Event event) { m_events.push_back(std::move(event)); }
    void post(Phrase phrase) { m_state.notice = {std::move(phrase), now() + noticeLifetime}; }
    std::vector<Event>& events() { return m_events; }

private:
    struct LevelIndex {
        SpatialIndex players;
        SpatialIndex mobs;
        SpatialIndex footprints; ///< By their running number.
        Regions mobRegions;
    };

    void rebuildIndexes(const World* previous);
    SpatialIndex& indexOf(const Entity& entity);
    bool comesFirst(EntityId id, std::optional<EntityId> other) const;

    GameState m_state;
    std::vector<LevelIndex> m_levels;
    uint32_t m_firstFootprint = 0; ///< The running number of the oldest.
    int m_playerCount = 0;
    std::vector<Event> m_events;
};

} // namespace kz
