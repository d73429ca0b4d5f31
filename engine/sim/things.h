#pragma once

#include "engine/sim/entity.h"
#include "engine/sim/stable_list.h"

/// What a game holds besides players and mobs. None of it appears in a world of format 1.
namespace kz {

/// Things keep their places in the list, so that a spectator is told only of those that change.
template <typename Thing>
class Pool : public StableList<Thing> {
public:
    /// Takes the first free place, which depends on nothing but the list.
    uint32_t add(Thing thing)
    {
        while (m_firstMaybeFree < this->size() && (*this)[m_firstMaybeFree].present)
            ++m_firstMaybeFree;
        this->resize(std::max<size_t>(this->size(), m_firstMaybeFree + 1));
        thing.present = true;
        (*this)[m_firstMaybeFree] = std::move(thing);
        return m_firstMaybeFree++;
    }

    void remove(uint32_t index)
    {
        (*this)[index] = {};
        m_firstMaybeFree = std::min(m_firstMaybeFree, index);
    }

    bool hasSpace(size_t most) const
    {
        size_t index = m_firstMaybeFree;
        while (index < this->size() && (*this)[index].present)
            ++index;
        return index < most;
    }

private:
    uint32_t m_firstMaybeFree = 0;
};

struct Item {
    enum class Where : uint8_t { Awaited, AtSpawn, Dropped, Carried };

    bool present = false;
    Where where = Where::Awaited; ///< Only a flag is ever Carried; other items are gone once picked up.
    uint8_t type = 0;
    uint8_t level = 0;
    Cell cell;
    int amount = 0;
    std::optional<int> spawn; ///< Its index in the spawns of `spawnLevel`, if it has one.
    uint8_t spawnLevel = 0;
    std::optional<EntityId> carrier;
    GameTime returns = 0; ///< When its spawn replaces it, if it is Awaited.

    bool isLying() const { return where == Where::AtSpawn || where == Where::Dropped; }

    bool operator==(const Item&) const = default;
};

/// Those of spawns, and those dropped.
inline constexpr int maxItemsInPlay = 2 * maxItems;

/// Who answers for some harm. For a tile's, nobody does.
struct Culprit {
    std::optional<EntityId> player; ///< Absent too once the player has left.
    std::optional<int> mob;         ///< A mob's type.
    std::optional<int> team;

    bool operator==(const Culprit&) const = default;
};

/// In flight, or laid.
struct Shot {
    bool present = false;
    uint8_t weapon = 0;
    uint8_t level = 0;
    Cell cell;
    Direction heading = Direction::Up;
    int flown = 0;
    GameTime fired = 0;
    Culprit owner;

    bool operator==(const Shot&) const = default;
};

/// A cell that a blast has just reached. It is there to be seen, and harms nobody.
struct Flame {
    bool present = false;
    uint8_t level = 0;
    Cell cell;
    GameTime ends = 0;

    bool operator==(const Flame&) const = default;
};

inline constexpr int maxFlames = 4096;
inline constexpr int maxChangedCells = maxLevels * maxLevelSide * maxLevelSide;

/// A cell that is not as the world has it.
struct ChangedCell {
    bool present = false;
    uint8_t level = 0;
    Cell cell;
    TileId tile = 0;      ///< Beneath any trail.
    int wear = 0;         ///< Health that shots have taken from the tile.
    GameTime returns = 0; ///< When it turns back into `returnsTo`; 0 is never.
    TileId returnsTo = 0;
    std::optional<EntityId> trailOwner;

    bool operator==(const ChangedCell&) const = default;
};

enum class Phase : uint8_t { Endless, Waiting, Countdown, Playing, Results };

inline constexpr std::array phaseNames{"endless", "waiting", "countdown", "playing", "results"};

struct MatchState {
    Phase phase = Phase::Endless;
    int number = 0;                 ///< Of countdowns so far.
    GameTime since = 0;             ///< When the phase began.
    std::optional<int> secondsLeft; ///< Of the phase, rounded up, if time ends it.
    int secondsPlayed = 0;
    QString winner; ///< During the results: a team's or a player's name, or empty if nobody won.
    std::optional<int> winningTeam;
    std::optional<EntityId> winningPlayer;
    bool startedByHost = false; ///< The countdown goes on with too few players.
    bool teamsByHost = false;   ///< Countdowns do not even the teams out.

    bool isFrozen() const { return phase == Phase::Countdown || phase == Phase::Results; }
    bool countsPoints() const { return phase == Phase::Endless || phase == Phase::Playing; }

    bool operator==(const MatchState&) const = default;
};

} // namespace kz
