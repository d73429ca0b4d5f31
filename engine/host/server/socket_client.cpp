#include "engine/host/server/socket_client.h"

#include "engine/host/protocols/classic/classic_session.h"
#include "engine/host/protocols/stream/stream_session.h"
#include "engine/host/server/admission/proxies.h"
#include "engine/host/server/admission/refused_session.h"

namespace kz {
namespace {

/// A stock client connects first, and sends nothing until its player has typed a name.
constexpr Millis openingLimitMs = 600'000;
constexpr int64_t mostOpeningBytes = 64 << 10;

} // namespace

SocketClient::SocketClient(Arrival& arrival, std::unique_ptr<Socket> socket, quint16 peerPort,
                           Protocol dialect, MakeSession make, const HostOptions& options,
                           Reception& reception)
    : Client(arrival)
    , m_options(options)
    , m_reception(reception)
    , m_connection(std::move(socket), arrival.id, peerPort, options.maxRate, arrival.room.tap())
    , m_dialect(dialect)
    , m_make(std::move(make))
    , m_awaitsProxy(isAmong(pass().address(), options.trustedProxies))
    , m_since(arrival.now)
{
    if (!m_awaitsProxy)
        makeFirstSession(m_since);
}

void SocketClient::makeFirstSession(Millis now)
{
    if (m_make && access() == Access::Admitted) {
        m_session = m_make(m_connection, *this, now);
    } else if (m_make) {
        m_connection.info().protocol = Protocol::Http;
        m_session = std::make_unique<RefusedSession>(m_connection, access(), QByteArray(), now);
    }
}

void SocketClient::hearProxy(Millis now)
{
    m_opening += m_connection.take();
    const ProxyHeader header = readProxyHeader(m_opening);
    if (header.kind == ProxyHeader::Incomplete) {
        const bool mayBeSilent = !m_make && m_opening.isEmpty() && access() == Access::Admitted;
        if (now - m_since > (mayBeSilent ? openingLimitMs : RefusedSession::holdMs))
            m_connection.close();
        return;
    }
    // The header may be absent, since the Studio and the bots share their address with a local proxy.
    const bool mayBeNamed = access() == Access::Admitted;
    if (header.kind == ProxyHeader::Broken ||
        (mayBeNamed && !m_reception.identify(*this, pass().address(), header.visitor)))
        return m_connection.close();
    m_awaitsProxy = false;
    m_connection.giveBack(std::exchange(m_opening, {}).sliced(header.size));
    makeFirstSession(now);
}

bool SocketClient::takeTurn(Millis now)
{
    m_connection.startTurn(now);
    if (m_awaitsProxy)
        hearProxy(now);
    if (!m_session && !m_awaitsProxy)
        chooseSession(now);
    if (m_session)
        m_session->serve(now);
    if (m_session && m_session->hasUpgraded()) {
        m_session.reset();
        m_since = now;
    }
    m_connection.flush();
    // Before the last census, since a session may count bytes as it ends.
    if (!m_connection.isOpen())
        m_session.reset();
    return m_connection.hasUsedTurn();
}

void SocketClient::chooseSession(Millis now)
{
    m_opening += m_connection.read();
    const Opening opening = recogniseOpening(m_opening);
    m_connection.received(m_opening.first(opening.start));
    m_opening.remove(0, opening.start);
    const bool admitted = access() == Access::Admitted;
    if (opening.kind == Opening::Undecided) {
        if (now - m_since > (admitted ? openingLimitMs : RefusedSession::holdMs) ||
            m_connection.info().bytesIn > mostOpeningBytes)
            m_connection.close();
    } else if (!admitted) {
        m_connection.info().protocol = opening.kind == Opening::Classic ? m_dialect : Protocol::Stream;
        m_session = std::make_unique<RefusedSession>(m_connection, access(), m_opening, now);
    } else if (opening.kind == Opening::Classic) {
        m_session =
            std::make_unique<ClassicSession>(m_connection, room(), m_options, m_dialect, m_opening, now);
    } else {
        m_session = std::make_unique<StreamSession>(m_connection, *this, m_reception, m_opening, now);
    }
}

void SocketClient::onDismissed(Millis now)
{
    m_session.reset();
    // Only the stream can be told unasked, and only its clients redial by themselves.
    const Protocol protocol = m_connection.info().protocol;
    if (protocol != Protocol::Stream && !isSpectator(protocol))
        return m_connection.close();
    auto refused = std::make_unique<RefusedSession>(m_connection, access(), QByteArray(), now);
    refused->answerStream();
    m_session = std::move(refused);
    m_connection.flush();
}

void SocketClient::sayFarewell()
{
    using stream::Refusal;
    const Protocol protocol = m_connection.info().protocol;
    if (m_session && !isClassic(protocol) && protocol != Protocol::Http)
        m_connection.send(toFrame(encode(stream::Greeting(Refusal::because(Refusal::Stopping)))));
}

} // namespace kz
