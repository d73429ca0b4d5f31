#include "engine/host/server/clients.h"

#include "engine/host/protocols/classic/classic_session.h"
#include "engine/host/protocols/stream/stream_session.h"
#include "engine/host/server/admission/refused_session.h"
#include "engine/host/server/share_out.h"

#include <QDeadlineTimer>
#include <QTcpSocket>

namespace kz {
namespace {

/// A stock client connects first, and sends nothing until its player has typed a name.
constexpr Millis openingLimitMs = 600'000;
constexpr int64_t mostOpeningBytes = 64 << 10;
/// With the most that Admission lets in, this stays within what a spectator accepts.
constexpr size_t mostDeparted = spectator::maxClients / 4;
constexpr int mostSpectators = 256;
constexpr int queueSliceMs = 2;
/// Fewer are served sooner than another thread wakes.
constexpr size_t clientsForEachThread = 50;

} // namespace

Clients::Clients(Match& match, Broadcast& broadcast, Admission& admission, const HostOptions& options,
                 std::function<Millis()> clock)
    : m_match(match)
    , m_broadcast(broadcast)
    , m_admission(admission)
    , m_options(options)
    , m_clock(std::move(clock))
    , m_seats(match)
{
    m_whenIdle.callOnTimeout([this] { serveQueue(); });
}

Clients::~Clients()
{
    const QByteArray farewell =
        toFrame(encode(stream::Greeting(stream::Refusal::because(stream::Refusal::Stopping))));
    for (auto& [id, client] : m_clients) {
        const Protocol protocol = client.connection.info().protocol;
        if (client.session && !isClassic(protocol) && protocol != Protocol::Http)
            client.connection.send(farewell);
    }
}

void Clients::add(QTcpSocket* socket, Protocol dialect, const MakeSession& make)
{
    auto pass = m_admission.admit(*socket);
    if (!pass) {
        socket->abort();
        socket->deleteLater();
        return;
    }
    const ClientId id = ++m_lastId;
    Client& client = m_clients.try_emplace(id, socket, id, m_options.maxRate, m_tap).first->second;
    client.dialect = dialect;
    client.since = m_clock();
    client.access = pass->access();
    client.pass = std::move(pass);
    if (make && client.access == Access::Admitted) {
        client.session = make(client.connection, m_clock());
    } else if (make) {
        client.connection.info().protocol = Protocol::Http;
        client.session =
            std::make_unique<RefusedSession>(client.connection, client.access, QByteArray(), m_clock());
    }
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, id] { serve(id); });
    // Queued, because a failed write reports this in the middle of serving.
    QObject::connect(
        socket, &QTcpSocket::disconnected, socket->parent(), [this, id] { serve(id); }, Qt::QueuedConnection);
}

std::optional<stream::Refusal> Clients::refuseSpectator(const Client& client) const
{
    using stream::Refusal;
    if (!m_options.house.spectators && !client.pass->isOwn())
        return Refusal{Refusal::NotAllowed, "No spectators here"};
    const auto alike = [own = client.pass->isOwn()](const auto& entry) {
        return isSpectator(entry.second.connection.info().protocol) && entry.second.pass->isOwn() == own;
    };
    if (std::ranges::count_if(m_clients, alike) >= mostSpectators)
        return Refusal{Refusal::Full, "Too many spectators"};
    return std::nullopt;
}

void Clients::chooseSession(Client& client, Millis now)
{
    client.opening += client.connection.read();
    const Opening opening = recogniseOpening(client.opening);
    client.connection.received(client.opening.first(opening.start));
    client.opening.remove(0, opening.start);
    const bool admitted = client.access == Access::Admitted;
    if (opening.kind == Opening::Undecided) {
        if (now - client.since > (admitted ? openingLimitMs : RefusedSession::holdMs) ||
            client.connection.info().bytesIn > mostOpeningBytes)
            client.connection.close();
    } else if (!admitted) {
        client.connection.info().protocol =
            opening.kind == Opening::Classic ? client.dialect : Protocol::Stream;
        client.session =
            std::make_unique<RefusedSession>(client.connection, client.access, client.opening, now);
    } else if (opening.kind == Opening::Classic) {
        client.session = std::make_unique<ClassicSession>(client.connection, m_match, m_options,
                                                          client.dialect, client.opening, now);
    } else {
        client.session = std::make_unique<StreamSession>(
            client.connection, m_match, m_seats, m_broadcast,
            [this, &client] { return refuseSpectator(client); }, client.opening, now);
    }
}

void Clients::serve(ClientId id)
{
    const auto found = m_clients.find(id);
    if (found == m_clients.end())
        return;
    Client& client = found->second;
    client.connection.isGreedy() ? enqueue(client) : giveTurn(client);
}

void Clients::enqueue(Client& client)
{
    if (std::exchange(client.queued, true))
        return;
    m_queue.push_back(client.connection.info().id);
    if (!m_whenIdle.isActive())
        m_whenIdle.start(0);
}

void Clients::giveTurn(Client& client)
{
    const Millis now = m_clock();
    client.connection.startTurn(now);
    if (!client.session)
        chooseSession(client, now);
    if (client.session)
        client.session->serve(now);
    if (client.session && client.session->hasUpgraded()) {
        client.session.reset();
        client.since = now;
    }
    client.connection.flush();
    if (client.connection.hasUsedTurn())
        enqueue(client);
    if (client.connection.isOpen())
        return;
    client.session.reset();
    if (client.connection.info().bytesIn > 0 && m_departed.size() < mostDeparted) {
        m_departed.push_back(client.connection.info());
        m_departed.back().player.reset();
    }
    m_clients.erase(ClientId{client.connection.info().id});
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

std::vector<Guest> Clients::guests() const
{
    std::vector<Guest> all;
    for (const auto& [id, client] : m_clients) {
        if (client.access == Access::Admitted && client.connection.isOpen())
            all.push_back({client.connection.info(), client.pass->address(), client.pass->isOwn()});
    }
    return all;
}

bool Clients::remove(ClientId id, Access access)
{
    const auto found = m_clients.find(id);
    if (found == m_clients.end() || found->second.access != Access::Admitted)
        return false;
    Client& client = found->second;
    client.access = access;
    client.session.reset();
    m_seats.releaseHeldBy(id);
    // Only the stream can be told unasked, and only its clients redial by themselves.
    const Protocol protocol = client.connection.info().protocol;
    if (protocol == Protocol::Stream || isSpectator(protocol)) {
        auto refused = std::make_unique<RefusedSession>(client.connection, access, QByteArray(), m_clock());
        refused->answerStream();
        client.session = std::move(refused);
        client.connection.flush();
    } else {
        client.connection.close();
    }
    return true;
}

void Clients::serveAll()
{
    m_seats.expire(m_clock());
    for (auto next = m_clients.begin(); next != m_clients.end();)
        serve((next++)->first);
}

void Clients::push()
{
    std::vector<Client*> served;
    for (auto& [id, client] : m_clients) {
        if (client.session)
            served.push_back(&client);
    }
    shareOut(m_pushers, served.size(), clientsForEachThread,
             [&served, now = m_clock()](size_t index) { served[index]->session->push(now); });
    for (Client* client : served)
        client->connection.flush();
}

void Clients::broadcast()
{
    const Millis now = m_clock();
    for (auto& [id, client] : m_clients) {
        if (client.session && isSpectator(client.connection.info().protocol)) {
            client.session->broadcast(now);
            client.connection.flush();
        }
    }
}

std::vector<ClientInfo> Clients::census()
{
    std::vector<ClientInfo> all = std::exchange(m_departed, {});
    const bool unordered = !all.empty();
    for (auto& [id, client] : m_clients)
        all.push_back(client.connection.info());
    if (unordered)
        std::ranges::sort(all, {}, &ClientInfo::id);
    return all;
}

} // namespace kz
