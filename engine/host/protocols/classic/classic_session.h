#pragma once

#include "engine/host/room/room.h"
#include "engine/host/server/session.h"
#include "engine/wire/classic/messages.h"

namespace kz {

/// A stock client: every request is answered, in order, from the game as it stands.
class ClassicSession : public Session {
public:
    /// `opening` is what has been read already. `options` is read at each request, so changes to it take
    /// effect.
    ClassicSession(Connection& connection, Room& room, const HostOptions& options, Protocol dialect,
                   QByteArray opening, Millis now);
    ~ClassicSession() override;

    void serve(Millis now) override;

private:
    Protocol dialect() const { return m_connection.info().protocol; }
    std::optional<EntityId> player() const { return m_seat ? m_seat->player : std::nullopt; }

    void learnDialect(const classic::Request& request);
    /// Replies to the first step of a client that may be Short or Long.
    QByteArray answerInDoubt(classic::MoveReply reply);
    /// Settles the doubt, if the client has asked again or has waited long enough.
    void endDoubt(Millis now);
    bool breaksLimits(const classic::Request& request) const;
    /// Empty if the request has no reply, and nothing if it must wait its turn.
    std::optional<QByteArray> answer(const classic::Request& request);
    SeatTerms terms() const;
    void catchUp();
    void leave();
    classic::JoinReply join(const QByteArray& sentName);
    std::optional<classic::MoveReply> move(const classic::MoveRequest& request);
    classic::StateReply state() const;

    Connection& m_connection;
    Room& m_room;
    const HostOptions& m_options;
    QByteArray m_unread;
    Millis m_lastHeard;
    bool m_keysAreKnown = false;
    bool m_isBot = false;
    bool m_mayBeShort; ///< Taken for Long, but it has not said so, nor yet had a reply that they differ on.
    QByteArray m_longEnding; ///< What only a Long client still waits for, of the reply to its first step.
    SharedSeat m_seat;       ///< Null until it asks to join.
    QByteArray m_id;
    uint32_t m_fightTold = 0;
};

} // namespace kz
