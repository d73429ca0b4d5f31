#include "engine/host/server/connection.h"

namespace kz {
namespace {

constexpr qint64 mostUnsentReplies = 64 << 10;
constexpr int64_t secondMs = 1000;
constexpr int requestsPerTurn = 16;
constexpr int joinsPerSecond = 20;
constexpr Millis stallLimitMs = 60'000;

} // namespace

Connection::Connection(std::unique_ptr<Socket> socket, ClientId id, quint16 peerPort, int maxRate, Tap& tap)
    : Account(id, peerPort, tap)
    , m_socket(std::move(socket))
    , m_maxRate(maxRate)
{}

Connection::~Connection()
{
    m_envelope.reset();
    flush();
}

QByteArray Connection::take()
{
    if (m_closed)
        return {};
    return m_givenBack.isEmpty() ? m_socket->read() : std::exchange(m_givenBack, {});
}

void Connection::put(const QByteArray& bytes)
{
    if (!isOpen())
        return;
    m_outbox += bytes;
    m_written += bytes.size();
}

QByteArray Connection::read()
{
    if (m_envelope)
        return m_envelope->read();
    QByteArray bytes = take();
    info().bytesIn += bytes.size();
    return bytes;
}

void Connection::received(QByteArrayView message)
{
    if (!m_envelope)
        tap(info().protocol, Flow::ToHost, message);
}

void Connection::send(const QByteArray& message)
{
    if (!isOpen())
        return;
    if (m_envelope)
        return m_envelope->send(message);
    put(message);
    account(info().protocol, Flow::ToClient, message);
}

void Connection::flushFromAnyThread()
{
    if (!m_envelope && !isTapped() && m_socket->takesWritesFromAnyThread())
        flush();
}

void Connection::flush()
{
    if (!m_deferred.isEmpty())
        send(std::exchange(m_deferred, {}));
    if (m_outbox.isEmpty())
        return;
    if (const qsizetype taken = m_socket->write(m_outbox); taken < m_outbox.size())
        m_outbox.remove(0, taken);
    else
        m_outbox.clear();
}

qint64 Connection::unsent() const
{
    return m_outbox.size() + m_socket->unsent();
}

void Connection::startTurn(Millis now)
{
    m_turnLeft = requestsPerTurn;
    const qint64 gone = m_written - unsent();
    if (std::exchange(m_gone, gone) != gone || unsent() == 0 || m_lastProgress == 0)
        m_lastProgress = now;
    else if (now - m_lastProgress > stallLimitMs)
        close();
}

bool Connection::isGreedy() const
{
    return hasUsedTurn() || (m_refilled && m_requestThousandths < secondMs);
}

bool Connection::mayServe(Millis now)
{
    if (m_closed || hasUsedTurn() || unsent() > mostUnsentReplies)
        return false;
    if (m_maxRate == 0)
        return true;
    const Millis elapsed = now - std::exchange(m_refilled, now).value_or(now - secondMs);
    m_requestThousandths = std::min(m_requestThousandths + elapsed * m_maxRate, m_maxRate * secondMs);
    return m_requestThousandths >= secondMs;
}

void Connection::countRequest()
{
    --m_turnLeft;
    m_requestThousandths -= m_maxRate == 0 ? 0 : secondMs;
}

void Connection::countJoin()
{
    m_turnLeft -= requestsPerTurn / 2;
    m_requestThousandths -= std::max<int64_t>(0, m_maxRate * secondMs / joinsPerSecond - secondMs);
}

void Connection::close()
{
    m_closed = true;
}

bool Connection::isOpen() const
{
    return !m_closed && m_socket->isOpen();
}

} // namespace kz
