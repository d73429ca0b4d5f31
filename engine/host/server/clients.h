#pragma once

#include "engine/host/server/client.h"
#include "engine/host/server/reception.h"
#include "engine/host/server/session.h"
#include "engine/host/server/sockets.h"
#include "engine/host/server/workers.h"

#include <QTimer>

#include <deque>
#include <map>
#include <unordered_map>

namespace kz {

/// Everyone who has come to the server, by room. It decides whose turn it is.
class Clients : public Reception {
public:
    /// `onArrival` is called whenever somebody comes to a room.
    Clients(Admission& admission, Rooms& rooms, const HostOptions& options, std::function<Millis()> clock,
            std::function<void(Room&)> onArrival);
    ~Clients() override;
    Q_DISABLE_COPY_MOVE(Clients)

    /// `dialect` is what a classic client on this port is taken to speak. `make`, if given, makes the first
    /// session. The socket needs a parent. It starts in the first room.
    void add(QTcpSocket* socket, Protocol dialect, const MakeSession& make = {});
    /// For a client that has no socket of its own. Nothing if it is not admitted; otherwise add() it.
    std::optional<Arrival> admit(const QHostAddress& peer, Room& room);
    void add(std::unique_ptr<Client> client);

    Rooms& rooms() const override { return m_hostedRooms; }
    void move(Client& client, Room& room) override;
    bool identify(Client& client, const QHostAddress& proxy, const QHostAddress& visitor) override;
    std::optional<stream::Refusal> refuseSpectator(const Client& client) const override;

    /// The steps of a room's beat, in their order. The room advances before push(), and publishes before
    /// broadcast().
    void catchUp();
    void push(const Room& room);
    /// The totals so far. A client that has gone is listed one last time, so that none of its bytes go
    /// uncounted.
    std::vector<ClientInfo> census(const Room& room);
    void broadcast(const Room& room);
    void serveAll(const Room& room);

    ToldPictures pictures(const Room& room);
    /// Whether the room's next census would list anybody.
    bool anyIn(const Room& room) const;
    /// Those who have been let in, to any room, in the order in which they came.
    std::vector<Guest> guests() const;
    /// Takes its body out of the game. False if there is no such guest.
    bool remove(ClientId id, Access access);
    const Workers& workers() const { return m_workers; }

private:
    struct Entry {
        std::unique_ptr<Client> client;
        bool queued = false;
    };

    struct Attendance {
        std::map<ClientId, Entry*> present;
        std::vector<ClientInfo> departed;
    };

    /// At once, unless the client is greedy and must queue.
    void serve(Entry& entry);
    void enqueue(Entry& entry);
    void giveTurn(Entry& entry);
    void serveQueue();

    Admission& m_admission;
    Rooms& m_hostedRooms;
    const HostOptions& m_options;
    std::function<Millis()> m_clock;
    std::function<void(Room&)> m_onArrival;
    Sockets m_sockets;
    ClientId m_lastId = 0;
    std::unordered_map<ClientId, Entry> m_clients;
    std::map<const Room*, Attendance> m_rooms;
    /// Greedy clients. They share the time that nobody else wants.
    std::deque<ClientId> m_queue;
    QTimer m_whenIdle;
    Workers m_workers;
};

} // namespace kz
