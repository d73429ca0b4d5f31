#pragma once

#include "engine/world/world.h"

namespace kz {

/// An index into the game's entities. It lasts through death and respawn, and is reused after a player has
/// left.
using EntityId = uint32_t;
inline constexpr EntityId maxEntities = 2 * (maxMobs + maxPlayersLimit);

/// The longest name that a spectator accepts.
inline constexpr int maxNameBytes = 256;

using Tick = int64_t;
/// Game time in microseconds, which keeps its meaning when the tick rate is edited.
using GameTime = int64_t;

inline constexpr GameTime never = GameTime{1} << 60;

constexpr GameTime milliseconds(int64_t count)
{
    return count * 1000;
}

/// Rounded up, so that a whole number of seconds never takes an extra tick.
constexpr GameTime tickTimeOf(const Rules& rules)
{
    return (milliseconds(1000) + rules.tickRate - 1) / rules.tickRate;
}

enum class Role : uint8_t { Vacant, Player, Mob };

struct Score {
    int kills = 0;
    int deaths = 0;
    int streak = 0;
    int bestStreak = 0;

    bool operator==(const Score&) const = default;
};

struct Holding {
    uint8_t item = 0; ///< Its index in World::items.
    int count = 0;
    GameTime ends = 0; ///< 0 if it lasts.

    bool operator==(const Holding&) const = default;
};

/// What anyone may see of an entity.
struct Body {
    Role role = Role::Vacant;
    bool alive = false;
    uint8_t type = 0; ///< A mob's index in World::mobs.
    uint8_t level = 0;
    Cell cell;
    int health = 0;
    std::optional<EntityId> target; ///< The player whom a mob is after.
    Score score;                    ///< Kept for players only.
    QString name;
    std::optional<int> team;
    Direction facing = Direction::Up;
    uint8_t colour = 0;    ///< A number for playerColour(), which as few other players have as can be.
    bool shielded = false; ///< Within `protected_ms` of spawning.
    int points = 0;
    std::optional<int> lives;   ///< With the present one; `nullopt` if there is no limit.
    std::vector<Holding> holds; ///< The latest picked up is last.

    /// It has no life left, and watches until the next match.
    bool isOut() const { return lives == 0; }
    int held(int item) const
    {
        const auto found = std::ranges::find(holds, item, &Holding::item);
        return found != holds.end() ? found->count : 0;
    }
    bool isPlayer() const { return role == Role::Player; }
    std::optional<int> mobType() const { return role == Role::Mob ? std::optional<int>(type) : std::nullopt; }
    /// Whether its type and cell are in the world, given that its level is.
    bool fits(const World& world) const;

    bool operator==(const Body&) const = default;
};

/// What a sparing mob keeps of its last search.
struct RememberedWay {
    Cell from; ///< Where the next step starts.
    Cell goal;
    /// The next step is in the lowest two bits of the last word, and a 1 bit lies above each word's steps.
    std::vector<int> steps;
    GameTime nextTry = 0; ///< After a search that found nothing.

    bool operator==(const RememberedWay&) const = default;
};

struct Timers {
    Tick arrived = 0; ///< The first tick that shows it on its cell.
    /// When a mob next steps of its own accord, or a player in sanctuary next heals. When either may
    /// respawn, if dead.
    GameTime nextAction = 0;
    GameTime nextLook = 0;
    int closingMs = 0;  ///< Time spent at close range since its last step.
    uint32_t birth = 0; ///< Counts up through the game with each spawn, so the lower is the older.

    bool operator==(const Timers&) const = default;
};

inline constexpr size_t cacheLineBytes = 64;

/// Its timers and its body as far as `target` are all that a roaming mob or a viewer reads, and share one
/// cache line. Ten thousand mobs then fit in a core's own cache, so add new fields after those.
struct alignas(cacheLineBytes) Entity : Timers, Body {
    int stepCredit = 0; ///< A player gains steps_per_second each tick, and a step costs tick_rate.
    int spawn = 0;      ///< A mob's index in its level's spawns.
    int waypoint = 0;
    Cell post;
    GameTime nextShot = 0;

    // A player's.
    Direction heading =
        Direction::Up; ///< Of its last step. One who keeps moving may already face another way.
    GameTime shieldEnds = 0;
    GameTime nextBurn = 0;
    uint64_t scoredTiles = 0; ///< A bit for each TileId that has given its points in this match.
    std::optional<int> checkpointLevel;
    Cell checkpoint;
    std::vector<Cell> trail; ///< The oldest first.

    // A mob's.
    GameTime nextYoung = 0;
    int young = 0;
    std::optional<EntityId> parent; ///< Of a bred mob. The id may have passed to another since.
    uint32_t parentBirth = 0;
    RememberedWay way;

    bool operator==(const Entity&) const = default;
};

} // namespace kz
