#pragma once

#include "engine/host/room/seat.h"

#include <QSet>

#include <unordered_map>

namespace kz {

/// A room's seats, and the ways to find one. It knows nothing of the game.
class Seats {
public:
    /// Gives the seat a token if it is resumable.
    SharedSeat add(Seat seat);
    void place(Seat& seat, EntityId player, const QString& shownName);
    void remove(Seat& seat);

    /// In the order in which they joined.
    const std::vector<SharedSeat>& all() const { return m_all; }
    const std::unordered_map<EntityId, Seat*>& byPlayer() const { return m_byPlayer; }
    /// Null if there is none.
    SharedSeat withToken(stream::Token token) const;
    std::vector<SharedSeat> heldBy(ClientId holder) const;
    /// The abandoned seat of that name, or null.
    SharedSeat abandonedBy(const QString& name) const;
    /// The one that a newcomer may have: an abandoned one, or else the longest idle beyond the limit. Null if
    /// there is none.
    SharedSeat mostIdle(GameTime limit) const;
    /// Whether a player's shown name looks like this one.
    bool hasLookalike(const QString& name) const;
    /// Those past their limit of silence, in the order of their players' ids.
    std::vector<SharedSeat> silent(Millis now) const;

private:
    std::vector<SharedSeat> m_all;
    std::unordered_map<EntityId, Seat*> m_byPlayer;
    std::unordered_map<stream::Token, SharedSeat> m_byToken;
    QSet<QString> m_likenesses;
};

} // namespace kz
