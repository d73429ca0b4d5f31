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

constexpr GameTime milliseconds(int64_t count)
{
    return count * 1000;
}

enum class Role : uint8_t { Vacant, Player, Mob };

struct Score {
    int kills = 0;
    int deaths = 0;
    int streak = 0;
    int bestStreak = 0;

    bool operator==(const Score&) const = default;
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

    bool isPlayer() const { return role == Role::Player; }
    std::optional<int> mobType() const { return role == Role::Mob ? std::optional<int>(type) : std::nullopt; }
    /// Whether its type and cell are in the world, given that its level is.
    bool fits(const World& world) const;

    bool operator==(const Body&) const = default;
};

struct Entity : Body {
    uint32_t birth = 0; ///< Counts up through the game with each spawn, so the lower is the older.
    Tick arrived = 0;   ///< The first tick that shows it on its cell.
    /// When a mob next steps of its own accord, or respawns if dead; when a player in sanctuary next heals.
    GameTime nextAction = 0;
    GameTime nextLook = 0;
    int closingMs = 0;  ///< Time spent at close range since its last step.
    int stepCredit = 0; ///< A player gains steps_per_second each tick, and a step costs tick_rate.
    int spawn = 0;      ///< A mob's index in its level's spawns.
    int waypoint = 0;
    Cell post;

    bool operator==(const Entity&) const = default;
};

} // namespace kz
