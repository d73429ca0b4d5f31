#include "engine/host/server/connection.h"

#include <QTcpSocket>

#ifdef Q_OS_LINUX
#include <sys/socket.h>
#endif

namespace kz {
namespace {

constexpr qint64 readSize = 4096;
constexpr qint64 mostUnsentReplies = 64 << 10;
constexpr int64_t secondMs = 1000;
constexpr int requestsPerTurn = 16;
constexpr int joinsPerSecond = 20;
constexpr Millis stallLimitMs = 60'000;
/// The system would otherwise hold megabytes for each client.
constexpr int systemSendBytes = 128 << 10;
constexpr int systemReceiveBytes = 64 << 10;

/// Returns how many bytes the system took. Qt has no way to write from another thread or without a buffer,
/// and writing is most of a busy host's work.
qsizetype sendPastQt([[maybe_unused]] qintptr descriptor, [[maybe_unused]] QByteArrayView bytes)
{
#ifdef Q_OS_LINUX
    return std::max<qsizetype>(
        0, ::send(static_cast<int>(descriptor), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL));
#else
    return 0;
#endif
}

} // namespace

Connection::Connection(QTcpSocket* socket, ClientId id, int maxRate, Tap& tap)
    : Account(id, socket->peerPort(), tap)
    , m_socket(socket)
    , m_maxRate(maxRate)
{
    socket->setReadBufferSize(readSize);
    socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    socket->setSocketOption(QAbstractSocket::KeepAliveOption, 1);
    socket->setSocketOption(QAbstractSocket::SendBufferSizeSocketOption, systemSendBytes);
    socket->setSocketOption(QAbstractSocket::ReceiveBufferSizeSocketOption, systemReceiveBytes);
}

Connection::~Connection()
{
    m_envelope.reset();
    m_socket->disconnect();
    flush();
    m_socket->abort();
    m_socket->deleteLater();
}

QByteArray Connection::take()
{
    if (m_closed || m_socket->bytesAvailable() == 0)
        return {};
    return m_socket->read(std::min(readSize, m_socket->bytesAvailable()));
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

void Connection::sendFromAnyThread(const QByteArray& message)
{
    // These two belong to the socket's thread.
    if (m_envelope || isTapped()) {
        m_deferred = message;
        return;
    }
    send(message);
    handToSystem();
}

void Connection::handToSystem()
{
    if (!m_outbox.isEmpty() && m_socket->bytesToWrite() == 0)
        m_outbox = m_outbox.mid(sendPastQt(m_socket->socketDescriptor(), m_outbox));
}

void Connection::flush()
{
    if (!m_deferred.isEmpty())
        send(std::exchange(m_deferred, {}));
    handToSystem();
    if (!m_outbox.isEmpty() && m_socket->isWritable())
        m_socket->write(m_outbox);
    m_outbox.clear();
    if (m_socket->bytesToWrite() > 0)
        m_socket->flush();
}

qint64 Connection::unsent() const
{
    return m_outbox.size() + m_socket->bytesToWrite();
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
    return !m_closed && m_socket->state() == QAbstractSocket::ConnectedState;
}

} // namespace kz
