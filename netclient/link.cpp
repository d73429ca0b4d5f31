#include "netclient/link.h"

#include <QNetworkProxy>

#include <cmath>

namespace kz {
namespace {

constexpr int dialLimitMs = 5000;
constexpr int firstPauseMs = 250;
constexpr int mostDoublings = 4;
constexpr qint64 readBufferSize = 1 << 20;

} // namespace

Link::Link(uint64_t seed) : m_down(2 * seed), m_up(2 * seed + 1)
{
    m_clock.start();
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.setReadBufferSize(readBufferSize);
    for (QTimer* timer : {&m_redial, &m_dialLimit, &m_lineTimer})
        timer->setSingleShot(true);
    m_lineTimer.setTimerType(Qt::PreciseTimer);
    connect(&m_redial, &QTimer::timeout, this, &Link::dial);
    connect(&m_dialLimit, &QTimer::timeout, this, [this] { fail(m_address.text() + " does not answer"); });
    connect(&m_lineTimer, &QTimer::timeout, this, &Link::runLine);
    connect(&m_socket, &QTcpSocket::readyRead, this, &Link::read);
    connect(&m_socket, &QTcpSocket::errorOccurred, this, [this](auto error) { fail(explain(error)); });
    connect(&m_socket, &QTcpSocket::connected, this, [this] {
        m_dialLimit.stop();
        m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
        emit connected();
    });
}

Link::~Link()
{
    m_socket.disconnect(this);
}

void Link::open(const Address& address)
{
    hangUp();
    m_address = address;
    m_failures = 0;
    m_redial.start(0);
}

void Link::dial()
{
    m_active = true;
    m_dialLimit.start(dialLimitMs);
    m_socket.connectToHost(m_address.host, m_address.port);
}

void Link::hangUp()
{
    m_active = false;
    for (QTimer* timer : {&m_redial, &m_dialLimit, &m_lineTimer})
        timer->stop();
    m_down.clear();
    m_up.clear();
    m_socket.abort();
}

void Link::close(const QByteArray& farewell)
{
    m_active = false;
    write(farewell);
    hangUp();
}

void Link::fail(const QString& cause)
{
    if (!m_active)
        return;
    hangUp();
    m_redial.start(firstPauseMs << std::min(m_failures++, mostDoublings));
    emit lost(cause);
}

QString Link::explain(QAbstractSocket::SocketError error) const
{
    switch (error) {
    case QAbstractSocket::ConnectionRefusedError:
        return "Nothing is listening at " + m_address.text() + ": the connection was refused";
    case QAbstractSocket::HostNotFoundError: return "No host is named " + m_address.host;
    case QAbstractSocket::RemoteHostClosedError:
        return "The host at " + m_address.text() + " closed the connection";
    default: return m_address.text() + ": " + m_socket.errorString();
    }
}

double Link::now() const
{
    return static_cast<double>(m_clock.nsecsElapsed()) / 1e6;
}

void Link::read()
{
    const QByteArray bytes = m_socket.readAll();
    m_bytesReceived += bytes.size();
    m_failures = 0;
    if (m_profile.isPerfect() && !m_down.nextArrival()) {
        emit received(bytes);
        return;
    }
    m_down.put(m_profile, bytes, now());
    runLine();
}

void Link::send(const QByteArray& bytes)
{
    if (m_profile.isPerfect() && !m_up.nextArrival()) {
        write(bytes);
    } else if (isConnected()) {
        m_up.put(m_profile, bytes, now());
        m_lineTimer.start(0);
    }
}

void Link::write(const QByteArray& bytes)
{
    if (!isConnected() || bytes.isEmpty())
        return;
    m_bytesSent += bytes.size();
    m_socket.write(bytes);
    m_socket.flush();
}

void Link::runLine()
{
    write(m_up.take(now()));
    const QByteArray arrived = m_down.take(now());
    const double next =
        std::min(m_up.nextArrival().value_or(HUGE_VAL), m_down.nextArrival().value_or(HUGE_VAL));
    if (next != HUGE_VAL)
        m_lineTimer.start(static_cast<int>(std::ceil(std::max(0.0, next - now()))));
    if (!arrived.isEmpty())
        emit received(arrived);
}

} // namespace kz
