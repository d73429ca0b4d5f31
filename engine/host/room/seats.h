#pragma once

#include "engine/host/room/match.h"
#include "engine/view/stream/sender.h"

namespace kz {

/// A stream player's place in the game, which outlasts any one connection.
struct Seat {
    EntityId player = 0;
    ClientId holder = 0;
    uint8_t lastInput = 0;
    stream::Millis lastHeard = 0;
};

/// The seats, by their secret tokens.
class Seats {
public:
    explicit Seats(Match& match) : m_match(match) {}

    /// Joins the game. Nothing if it is full.
    std::optional<stream::Token> take(const QString& name);
    Seat* find(stream::Token token);
    void release(stream::Token token);
    void releaseHeldBy(ClientId holder);
    /// Removes the players who have been silent too long.
    void expire(stream::Millis now);

private:
    Match& m_match;
    std::unordered_map<stream::Token, Seat> m_seats;
};

} // namespace kz
