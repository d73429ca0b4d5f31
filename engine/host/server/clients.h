#pragma once

#include "engine/host/room/broadcast.h"
#include "engine/host/room/seats.h"
#include "engine/host/server/admission/admission.h"
#include "engine/host/server/session.h"

#include <QThreadPool>
#include <QTimer>

namespace kz {

/// Everyone who is connected. It tells from a connection's first bytes which session should serve it.
class Clients {
public:
    Clients(Match& match, Broadcast& broadcast, Admission& admission, const HostOptions& options,
            std::function<Millis()> clock);
    ~Clients();
    Q_DISABLE_COPY_MOVE(Clients)

    using MakeSession = std::function<std::unique_ptr<Session>(Connection&, Millis now)>;

    /// `dialect` is what a classic client on this port is taken to speak. `make`, if given, makes the session
    /// before this returns, unless the socket is turned away. The socket needs a parent.
    void add(QTcpSocket* socket, Protocol dialect, const MakeSession& make = {});

    /// The steps of a beat, in their order. The host ticks before push(), and publishes before broadcast().
    void push();
    /// The totals so far. A connection that has ended is listed one last time, so that none of its bytes go
    /// uncounted.
    std::vector<ClientInfo> census();
    void broadcast();
    void serveAll();

    Tap& tap() { return m_tap; }

    /// Those who have been let in.
    std::vector<Guest> guests() const;
    /// Takes its body out of the game. False if there is no such guest.
    bool remove(ClientId id, Access access);

private:
    struct Client {
        Client(QTcpSocket* socket, ClientId id, int maxRate, Tap& tap) : connection(socket, id, maxRate, tap)
        {}

        Connection connection;
        Protocol dialect = Protocol::Unknown;
        Millis since = 0;
        QByteArray opening;
        std::unique_ptr<Session> session;
        std::unique_ptr<Admission::Pass> pass;
        Access access = Access::Admitted;
        bool queued = false;
    };

    /// At once, unless the client is greedy and must queue.
    void serve(ClientId id);
    void enqueue(Client& client);
    void giveTurn(Client& client);
    void serveQueue();
    std::optional<stream::Refusal> refuseSpectator(const Client& client) const;
    void chooseSession(Client& client, Millis now);

    Match& m_match;
    Broadcast& m_broadcast;
    Admission& m_admission;
    const HostOptions& m_options;
    std::function<Millis()> m_clock;
    Seats m_seats;
    Tap m_tap;
    ClientId m_lastId = 0;
    std::map<ClientId, Client> m_clients;
    std::vector<ClientInfo> m_departed;
    /// Greedy clients. They share the time that nobody else wants.
    std::deque<ClientId> m_queue;
    QTimer m_whenIdle;
    QThreadPool m_pushers;
};

} // namespace kz
