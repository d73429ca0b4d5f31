#include "engine/host/server/clients.h"

#include "engine/host/room/rooms.h"
#include "engine/host/server/socket_client.h"

#include <QDeadlineTimer>
#include <QTcpSocket>

namespace kz {
namespace {

/// With the most that Admission lets in, this stays within what a spectator accepts.
constexpr size_t mostDeparted = spectator::maxClients / 4;
constexpr int mostSpectators = 256;
constexpr int queueSliceMs = 2;
/// Making a batch of updates and then sending them keeps the code of each job in the processor's caches.
constexpr size_t sessionsInABatch = 25;
/// Fewer are dealt with sooner than another thread wakes.
constexpr size_t batchesForEachThread = 2;
constexpr size_t viewsForEachThread = 25;

} // namespace

Clients::Clients(Admission& admission, Rooms& rooms, const HostOptions& options,
                 std::function<Millis()> clock, std::function<void(Room&)> onArrival)
    : m_admission(admission)
    , m_hostedRooms(rooms)
    , m_options(options)
    , m_clock(std::move(clock))
    , m_onArrival(std::move(onArrival))
    , m_sockets([this](ClientId id) {
        if (const auto found = m_clients.find(id); found != m_clients.end())
            serve(found->second);
    })
{
    m_whenIdle.callOnTimeout([this] { serveQueue(); });
}

Clients::~Clients()
{
    for (auto& [id, entry] : m_clients)
        entry.client->sayFarewell();
}

void Clients::add(QTcpSocket* socket, Protocol dialect, const MakeSession& make)
{
    auto pass = m_admission.admit(socket->peerAddress(), socket->localAddress());
    if (!pass) {
        socket->abort();
        socket->deleteLater();
        return;
    }
    Arrival arrival{++m_lastId, m_hostedRooms.first(), std::move(pass), m_clock()};
    const quint16 peerPort = socket->peerPort();
    add(std::make_unique<SocketClient>(arrival, m_sockets.adopt(socket, arrival.id), peerPort, dialect, make,
                                       m_options, *this));
}

std::optional<Arrival> Clients::admit(const QHostAddress& peer, Room& room)
{
    auto pass = m_admission.admit(peer, {});
    if (!pass || pass->access() != Access::Admitted)
        return std::nullopt;
    return Arrival{++m_lastId, room, std::move(pass), m_clock()};
}

void Clients::add(std::unique_ptr<Client> client)
{
    const ClientId id = client->account().info().id;
    Room& room = client->room();
    m_rooms[&room].present[id] = &m_clients.emplace(id, Entry{std::move(client)}).first->second;
    m_onArrival(room);
}

void Clients::move(Client& client, Room& room)
{
    if (&room == &client.room())
        return;
    m_rooms[&room].present.insert(m_rooms[&client.room()].present.extract(client.account().info().id));
    client.enter(room);
    client.account().setTap(room.tap());
    m_onArrival(room);
}

bool Clients::identify(Client& client, const QHostAddress& proxy, const QHostAddress& visitor)
{
    // A proxy's loopback is its own machine, which need not be the host's.
    const QHostAddress caller = visitor.isNull() || isLocalHost(visitor) ? proxy : plainAddress(visitor);
    if (caller == client.pass().address())
        return true;
    auto pass = m_admission.admit(caller, client.pass().reachedAt());
    if (!pass)
        return false;
    client.setPass(std::move(pass));
    return true;
}

std::optional<stream::Refusal> Clients::refuseSpectator(const Client& client) const
{
    using stream::Refusal;
    if (!m_options.house.spectators && !client.pass().isOwn())
        return Refusal{Refusal::NotAllowed, "No spectators here"};
    const auto alike = [own = client.pass().isOwn()](const auto& listed) {
        Client& other = *listed.second.client;
        return isSpectator(other.account().info().protocol) && other.pass().isOwn() == own;
    };
    if (std::ranges::count_if(m_clients, alike) >= mostSpectators)
        return Refusal{Refusal::Full, "Too many spectators"};
    return std::nullopt;
}

void Clients::serve(Entry& entry)
{
    entry.client->isGreedy() ? enqueue(entry) : giveTurn(entry);
}

void Clients::enqueue(Entry& entry)
{
    if (std::exchange(entry.queued, true))
        return;
    m_queue.push_back(entry.client->account().info().id);
    if (!m_whenIdle.isActive())
        m_whenIdle.start(0);
}

void Clients::giveTurn(Entry& entry)
{
    Client& client = *entry.client;
    if (client.takeTurn(m_clock()))
        enqueue(entry);
    if (client.isOpen())
        return;
    ClientInfo last = client.account().info();
    last.player.reset();
    Attendance& attendance = m_rooms[&client.room()];
    if (last.bytesIn > 0 && attendance.departed.size() < mostDeparted)
        attendance.departed.push_back(last);
    attendance.present.erase(last.id);
    m_clients.erase(last.id);
}

void Clients::serveQueue()
{
    for (const QDeadlineTimer slice(queueSliceMs, Qt::PreciseTimer);
         !m_queue.empty() && !slice.hasExpired();) {
        const ClientId id = m_queue.front();
        m_queue.pop_front();
        if (const auto found = m_clients.find(id); found != m_clients.end()) {
            found->second.queued = false;
            giveTurn(found->second);
        }
    }
    if (m_queue.empty())
        m_whenIdle.stop();
}

bool Clients::anyIn(const Room& room) const
{
    const auto found = m_rooms.find(&room);
    return found != m_rooms.end() && !(found->second.present.empty() && found->second.departed.empty());
}

std::vector<Guest> Clients::guests() const
{
    std::vector<Guest> all;
    for (const auto& [id, entry] : m_clients) {
        Client& client = *entry.client;
        if (client.access() == Access::Admitted && client.isOpen()) {
            all.push_back({client.account().info(), client.pass().address(), client.pass().isOwn(),
                           client.room().name()});
        }
    }
    std::ranges::sort(all, {}, [](const Guest& guest) { return guest.info.id; });
    return all;
}

bool Clients::remove(ClientId id, Access access)
{
    const auto found = m_clients.find(id);
    if (found == m_clients.end() || found->second.client->access() != Access::Admitted)
        return false;
    Client& client = *found->second.client;
    client.dismiss(access, m_clock());
    // Its body would otherwise outlast its connection.
    for (const SharedSeat& seat : client.room().seats().heldBy(id))
        client.room().remove(*seat);
    return true;
}

void Clients::catchUp()
{
    m_sockets.catchUp();
}

void Clients::serveAll(const Room& room)
{
    const auto& present = m_rooms[&room].present;
    for (auto next = present.begin(); next != present.end();)
        serve(*(next++)->second);
}

void Clients::push(const Room& room)
{
    std::vector<Client*> players;
    std::vector<stream::View> views;
    const auto& present = m_rooms[&room].present;
    players.reserve(present.size());
    views.reserve(present.size());
    for (const auto& [id, entry] : present) {
        const Session* session = entry->client->session();
        if (const auto view = session != nullptr ? session->view() : std::nullopt) {
            players.push_back(entry->client.get());
            views.push_back(*view);
        }
    }
    const stream::ActorsByView actors(room.game().board(), views, [this](size_t count, const auto& work) {
        m_workers.forEach(count, viewsForEachThread, work);
    });
    const size_t batches = (players.size() + sessionsInABatch - 1) / sessionsInABatch;
    m_workers.forEach(batches, batchesForEachThread, [&, now = m_clock()](size_t index) {
        const std::span rest = std::span(players).subspan(index * sessionsInABatch);
        const std::span batch = rest.first(std::min(rest.size(), sessionsInABatch));
        for (Client* player : batch)
            player->session()->push(room, actors, now);
        for (Client* player : batch)
            player->flushFromAnyThread();
    });
    for (Client* player : players)
        player->flush();
}

void Clients::broadcast(const Room& room)
{
    const Millis now = m_clock();
    for (const auto& [id, entry] : m_rooms[&room].present) {
        Client& client = *entry->client;
        if (isSpectator(client.account().info().protocol) && client.session() != nullptr) {
            client.session()->broadcast(now);
            client.flush();
        }
    }
}

ToldPictures Clients::pictures(const Room& room)
{
    ToldPictures all;
    for (const auto& [id, entry] : m_rooms[&room].present) {
        const Session* session = entry->client->session();
        if (const stream::Picture* told = session != nullptr ? session->told() : nullptr)
            all.emplace_back(id, std::make_shared<const stream::Picture>(*told));
    }
    return all;
}

std::vector<ClientInfo> Clients::census(const Room& room)
{
    Attendance& attendance = m_rooms[&room];
    std::vector<ClientInfo> all = std::exchange(attendance.departed, {});
    const bool unordered = !all.empty();
    all.reserve(all.size() + attendance.present.size());
    for (const auto& [id, entry] : attendance.present)
        all.push_back(entry->client->account().info());
    if (unordered)
        std::ranges::sort(all, {}, &ClientInfo::id);
    return all;
}

} // namespace kz
