#pragma once

#include "engine/host/server/admission/admission.h"
#include "engine/host/server/session.h"

namespace kz {

/// Tells a client, in whatever protocol its connection has, why it cannot come in. It holds the line open for
/// a while, and answers slowly, so that a client which redials or repeats itself costs next to nothing.
class RefusedSession : public Session {
public:
    static constexpr Millis holdMs = 30'000;

    /// `opening` is what has been read already.
    RefusedSession(Connection& connection, Access access, QByteArray opening, Millis now);

    void serve(Millis now) override;
    void answerStream();

private:
    void answerClassic();
    void answerHttp();

    Connection& m_connection;
    Access m_access;
    QByteArray m_unread;
    Millis m_since;
    Millis m_nextAnswer = 0;
};

} // namespace kz
