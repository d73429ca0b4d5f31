#include "engine/host/clients.h"

#include "engine/host/classic_session.h"
#include "engine/host/stream_session.h"

#include <QTcpSocket>

namespace kz {
namespace {

/// A stock client connects first, and sends nothing until its player has typed a name.
constexpr Millis openingLimitMs = 600'000;
constexpr size_t mostConnections = spectator::maxClients / 2;

} // namespace

Clients::Clients(Match& match, Broadcast& broadcast, const HostOptions& options,
                 std::function<Millis()> clock)
    : m_match(match)
    , m_broadcast(broadcast)
    , m_options(options)
    , m_clock(std::move(clock))
    , m_seats(match)
{}

Clients::~Clients()
{
    const QByteArray farewell =
        toFrame(encode(stream::Greeting(stream::Refusal::because(stream::Refusal::Stopping))));
    for (const auto& [id, client] : m_clients) {
        const Protocol protocol = client->connection.info().protocol;
        if (client->session && !isClassic(protocol) && protocol != Protocol::Http)
            client->connection.send(farewell);
    }
}

void Clients::add(QTcpSocket* socket, Protocol dialect, const MakeSession& make)
{
    if (m_clients.size() >= mostConnections) {
        socket->deleteLater();
        return;
    }
    const ClientId id = ++m_lastId;
    m_clients[id].reset(new Client{{socket, id, m_options.maxRate, m_tap}, dialect, m_clock()});
    if (make)
        m_clients[id]->session = make(m_clients[id]->connection, m_clock());
    QObject::connect(socket, &QTcpSocket::readyRead, socket, [this, id] { serve(id); });
    // Queued, because a failed write reports this in the middle of serving.
    QObject::connect(
        socket, &QTcpSocket::disconnected, socket->parent(), [this, id] { serve(id); }, Qt::QueuedConnection);
}

void Clients::chooseSession(Client& client, Millis now)
{
    client.opening += client.connection.read();
    const Opening opening = recogniseOpening(client.opening);
    client.connection.received(client.opening.first(opening.start));
    client.opening.remove(0, opening.start);
    if (opening.kind == Opening::Classic)
        client.session = std::make_unique<ClassicSession>(client.connection, m_match, m_options,
                                                          client.dialect, client.opening, now);
    else if (opening.kind == Opening::Stream)
        client.session = std::make_unique<StreamSession>(client.connection, m_match, m_seats, m_broadcast,
                                                         client.opening, now);
    else if (now - client.since > openingLimitMs)
        client.connection.close();
}

void Clients::serve(ClientId id)
{
    const auto found = m_clients.find(id);
    if (found == m_clients.end())
        return;
    Client& client = *found->second;
    const Millis now = m_clock();
    if (!client.session)
        chooseSession(client, now);
    if (client.session)
        client.session->serve(now);
    if (client.session && client.session->hasUpgraded()) {
        client.session.reset();
        client.since = now;
    }
    client.connection.flush();
    if (client.connection.isOpen())
        return;
    client.session.reset();
    if (client.connection.info().bytesIn > 0 && m_departed.size() < mostConnections) {
        m_departed.push_back(client.connection.info());
        m_departed.back().player.reset();
    }
    m_clients.erase(found);
}

void Clients::serveAll()
{
    m_seats.expire(m_clock());
    for (auto next = m_clients.begin(); next != m_clients.end();)
        serve((next++)->first);
}

void Clients::forEachSession(void (Session::*step)(Millis))
{
    const Millis now = m_clock();
    for (const auto& [id, client] : m_clients) {
        if (client->session) {
            (*client->session.*step)(now);
            client->connection.flush();
        }
    }
}

void Clients::push()
{
    forEachSession(&Session::push);
}

void Clients::broadcast()
{
    forEachSession(&Session::broadcast);
}

std::vector<ClientInfo> Clients::census()
{
    std::vector<ClientInfo> all = std::exchange(m_departed, {});
    const bool unordered = !all.empty();
    for (const auto& [id, client] : m_clients)
        all.push_back(client->connection.info());
    if (unordered)
        std::ranges::sort(all, {}, &ClientInfo::id);
    return all;
}

} // namespace kz
