#pragma once

#include "engine/host/room/match.h"
#include "engine/host/server/session.h"
#include "engine/wire/classic/messages.h"

namespace kz {

/// A stock client: every request is answered, in order, from the game as it stands.
class ClassicSession : public Session {
public:
    /// `opening` is what has been read already. `options` is read at each request, so changes to it take
    /// effect.
    ClassicSession(Connection& connection, Match& match, const HostOptions& options, Protocol dialect,
                   QByteArray opening, Millis now);
    ~ClassicSession() override;

    void serve(Millis now) override;

private:
    Protocol dialect() const { return m_connection.info().protocol; }
    std::optional<EntityId> player() const { return m_connection.info().player; }

    void learnDialect(const classic::Request& request);
    bool mustWait(const classic::Request& request) const;
    bool breaksLimits(const classic::Request& request) const;
    void answer(const classic::Request& request);
    void keepInPlay();
    void leave();
    classic::JoinReply join(const QByteArray& sentName);
    classic::MoveReply move(const classic::MoveRequest& request);
    classic::StateReply state() const;

    Connection& m_connection;
    Match& m_match;
    const HostOptions& m_options;
    QByteArray m_unread;
    Millis m_lastHeard;
    bool m_dialectSettled = false;
    bool m_wantsPlace = false; ///< Has asked to join, though the game may have been full.
    QByteArray m_id;
    uint32_t m_fightTold = 0;
};

} // namespace kz
