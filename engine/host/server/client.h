#pragma once

#include "engine/host/room/seat.h"
#include "engine/host/server/account.h"
#include "engine/host/server/admission/admission.h"

namespace kz {

class Room;
class Session;

/// What the server gives a newcomer.
struct Arrival {
    ClientId id = 0;
    Room& room;
    std::unique_ptr<Admission::Pass> pass;
    Millis now = 0;
};

/// Somebody whom the server counts, lists and can remove: a socket, or a player who joined over HTTP. Each is
/// in one room.
class Client {
public:
    /// Takes the pass.
    explicit Client(Arrival& arrival)
        : m_room(&arrival.room)
        , m_pass(std::move(arrival.pass))
        , m_access(m_pass->access())
    {}
    virtual ~Client() = default;
    Q_DISABLE_COPY_MOVE(Client)

    Room& room() const { return *m_room; }
    /// Only for Reception::move().
    void enter(Room& room) { m_room = &room; }
    const Admission::Pass& pass() const { return *m_pass; }
    /// Only for Reception::identify().
    void setPass(std::unique_ptr<Admission::Pass> pass)
    {
        m_pass = std::move(pass);
        m_access = m_pass->access();
    }
    Access access() const { return m_access; }
    virtual Account& account() = 0;
    /// Once it is not, it is destroyed after its next turn.
    virtual bool isOpen() const = 0;

    /// Handles what has arrived and what was held back. True if the turn ran out before that did.
    virtual bool takeTurn(Millis /*now*/) { return false; }
    /// Whether its next turn should wait for time that nobody else wants.
    virtual bool isGreedy() const { return false; }
    /// What sends to it unasked, if anything does. flush() must follow.
    virtual Session* session() { return nullptr; }
    virtual void flush() {}
    /// As much of that as any thread may do.
    virtual void flushFromAnyThread() {}
    /// The host is stopping.
    virtual void sayFarewell() {}

    /// It is no longer admitted, and is told why if its protocol allows.
    void dismiss(Access access, Millis now)
    {
        m_access = access;
        onDismissed(now);
    }

private:
    virtual void onDismissed(Millis now) = 0;

    Room* m_room;
    std::unique_ptr<Admission::Pass> m_pass;
    Access m_access;
};

} // namespace kz
