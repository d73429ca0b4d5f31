#pragma once

#include "engine/sim/combat.h"
#include "engine/sim/entity.h"

namespace kz {

/// Someone in an event, as they were when it happened.
struct Party {
    EntityId id = 0;
    QString name;
    std::optional<int> mob; ///< Its index in World::mobs; `nullopt` is a player.
    int health = 0;

    bool operator==(const Party&) const = default;
};

/// The values are those of the stream protocol.
enum class EventType : uint8_t {
    Join,
    Rejoin,
    Leave,
    Spawn,
    Fight,
    Portal,
    Edit,
    Announcement,
    Pickup, ///< `text` is the item.
    Kill,   ///< A death other than by a fight. `subject` is the killer, if any; `text` the weapon or tile.
    MatchStart, ///< `amount` is the match's number.
    MatchEnd,   ///< `text` is the winner, or empty.
    Score,      ///< `amount` is the points.
    Open,       ///< `text` is the tile that was opened.
    Return,     ///< `text` is the flag that was sent home.
    Says,       ///< `text` is what a tile says to `subject`.
    Fire,       ///< `text` is the weapon.
    Hit,        ///< As a Kill, but survived. Without a `defender`, `text` is a tile that was worn.
    Blast,      ///< `text` is the weapon.
    Break,      ///< `text` is the tile.
};

inline constexpr std::array eventTypeNames{"join",        "rejoin",    "leave",        "spawn",  "fight",
                                           "portal",      "edit",      "announcement", "pickup", "kill",
                                           "match_start", "match_end", "score",        "open",   "return",
                                           "says",        "fire",      "hit",          "blast",  "break"};

/// Whether it belongs in a log. The others are for sounds and for the player concerned.
constexpr bool isNews(EventType type)
{
    return type < EventType::Says;
}

struct Event {
    EventType type = EventType::Join;
    int level = 0;
    Cell cell;     ///< In a fight, the defender's.
    Party subject; ///< In a fight, the attacker.
    QString text;  ///< What an Edit changed, or an Announcement's words.

    Party defender;
    int attackerWeight = 0; ///< In thousandths.
    int defenderWeight = 0;
    FightResult result;
    int amount = 0;

    bool isDeath() const { return type == EventType::Fight || type == EventType::Kill; }
    /// Of a death. A tile kills with no winner, and a player may be its own.
    bool hasWinner() const { return !winner().name.isEmpty(); }
    const Party& winner() const
    {
        return type != EventType::Fight || result.attackerWon() ? subject : defender;
    }
    const Party& loser() const { return &winner() == &subject ? defender : subject; }
    /// A line for a log.
    QString describe() const;

    bool operator==(const Event&) const = default;
};

} // namespace kz
