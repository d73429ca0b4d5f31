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
enum class EventType : uint8_t { Join, Rejoin, Leave, Spawn, Fight, Portal, Edit, Announcement };

inline constexpr std::array eventTypeNames{"join",  "rejoin", "leave", "spawn",
                                           "fight", "portal", "edit",  "announcement"};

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

    const Party& winner() const { return result.attackerWon() ? subject : defender; }
    const Party& loser() const { return result.attackerWon() ? defender : subject; }
    /// A line for a log.
    QString describe() const;

    bool operator==(const Event&) const = default;
};

} // namespace kz
