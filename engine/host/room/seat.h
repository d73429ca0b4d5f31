#pragma once

#include "engine/view/stream/sender.h"
#include "engine/wire/game_view.h"

#include <memory>

namespace kz {

using stream::Millis;

/// A player's latest fight, kill or death.
struct FightRecord {
    uint32_t number = 0; ///< Counts up through the game; 0 if the player has not fought.
    Phrase phrase;
    Phrase scored;   ///< With the score, for a stream player's screen.
    QByteArray line; ///< The same in ASCII.
    bool wasFight = false;
    bool won = false;
    bool loserIsPlayer = false;
    uint32_t loserBirth = 0;
};

/// What a seat's holder needs of the room, which depends on what its protocol can say.
struct SeatTerms {
    bool waitsForPlace = false; ///< In a full room it queues, rather than being refused.
    bool autoRespawns = false;
    bool resumable = false; ///< It has a token, with which another connection may take it over.
    /// It is given up after this long without being heard from. Without a limit, it lasts until it leaves.
    std::optional<Millis> silenceLimitMs;
    bool isBot = false; ///< It stays out of the ranking and the evening's standings.
    /// Known to be one. A classic or HTTP client may as well be somebody's bot.
    bool isPerson = false;
    bool givesWay = false; ///< It is there only to make up the numbers, and leaves when its place is wanted.
};

/// One player's place in a room, whatever its protocol. It may outlast any one connection.
struct Seat {
    // The holder keeps these up to date.
    SeatTerms terms;
    ClientId holder = 0;
    Millis lastHeard = 0;
    uint8_t lastInput = 0; ///< The number of the last input applied, where the protocol numbers them.

    // Only the room changes these.
    QString name;                   ///< As it was asked for.
    QString shownName;              ///< Its player's, which passes for nobody else's.
    stream::Token token = 0;        ///< Secret. 0 unless the seat is resumable.
    std::optional<EntityId> player; ///< Absent while it waits for a place, and once it has left.
    bool hasLeft = false;
    bool awaitsRespawn = false; ///< It is dead or out, and plays on as soon as the game allows.
    bool awaitsReload = false;  ///< It fires as soon as it can.
    bool hasActed = false;
    bool wasDisplaced = false; ///< It has left because it was idle, and a newcomer wanted its place.
    GameTime idleFor = 0;      ///< Since its last action, counting only the time in which it could act.
    /// Its holder has gone, and the seat only keeps the body in the game, until then at the latest.
    std::optional<GameTime> abandonedUntil;
    FightRecord lastFight;
};

/// Shared between the room and the holder, who may therefore look at a seat that the room has given up.
using SharedSeat = std::shared_ptr<Seat>;

} // namespace kz
