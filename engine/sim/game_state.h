#pragma once

#include "engine/sim/notice.h"
#include "engine/sim/rules_version.h"
#include "engine/sim/things.h"

#include <deque>

namespace kz {

/// A cell that an entity stood on lately, in ticks `from` up to but not including `until`.
struct Footprint {
    EntityId id = 0;
    uint32_t birth = 0;
    uint8_t level = 0;
    Cell cell;
    Tick from = 0;
    Tick until = 0;

    bool operator==(const Footprint&) const = default;
};

/// See SearchBudget.
struct SearchState {
    int64_t debt = 0;
    bool sparing = false;
};

/// What anyone may see of a game, besides its world and its bodies.
struct PublicState {
    int rules = firstRules;
    MatchState match;
    std::vector<int> teamPoints;
    Pool<Item> items;
    Pool<Shot> shots;
    Pool<Flame> flames;
    Pool<ChangedCell> changedCells;

    /// Whether its cells and spawns are in the world, given that all that it refers to is.
    bool fits(const World& world) const;

    bool operator==(const PublicState&) const = default;
};

/// All that a game's future depends on, besides its inputs. Indexes and caches are derived from it.
/// state_fields.h describes it.
struct GameState : PublicState {
    SharedWorld world;
    Tick tick = 0;
    GameTime time = 0;
    uint64_t random = 0;
    uint32_t births = 0;
    Notice notice;
    StableList<Entity> entities;
    std::deque<EntityId> vacant;      ///< Ids to reuse, the longest unused first.
    std::deque<Footprint> footprints; ///< The last 300 ms, oldest first.
    SearchState search;

    uint32_t checksum() const;
    /// Whether a game can safely run on from here. For states that come from outside.
    bool isSound() const;
};

} // namespace kz
