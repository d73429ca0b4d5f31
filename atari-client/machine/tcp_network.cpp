#include "atari-client/machine/tcp_network.h"

#include <QAbstractEventDispatcher>
#include <QHostAddress>
#include <QNetworkProxy>
#include <QTcpSocket>

namespace kz::atari {
namespace {

/// The ESP32's TCP window, and its send buffer.
constexpr qint64 bufferSize = 65534;
constexpr int connectTimeoutMs = 5000;

class TcpConnection : public Connection {
public:
    TcpConnection(const QString& host, quint16 port, TcpNetwork::Waits waits,
                  const std::function<void(quint16)>& onConnected)
    {
        m_socket.setProxy(QNetworkProxy::NoProxy);
        m_socket.setReadBufferSize(bufferSize);
        QObject::connect(&m_socket, &QTcpSocket::connected, &m_socket, [this, onConnected] {
            m_wasOpen = true;
            m_socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
            if (onConnected)
                onConnected(m_socket.localPort());
        });
        const bool isLocalhost = host.compare("localhost", Qt::CaseInsensitive) == 0;
        const QString name = isLocalhost ? QString("127.0.0.1") : host;
        m_socket.connectToHost(name, port, QIODevice::ReadWrite, QAbstractSocket::IPv4Protocol);
        const bool mayWait = QHostAddress(name).isLoopback() || !QAbstractEventDispatcher::instance();
        if (waits == TcpNetwork::Waits::ForLoopback && mayWait)
            m_socket.waitForConnected(connectTimeoutMs);
    }

    State state() const override
    {
        if (m_socket.state() == QAbstractSocket::ConnectedState)
            return State::Open;
        if (m_wasOpen)
            return State::Closed;
        if (m_socket.state() != QAbstractSocket::UnconnectedState)
            return State::Connecting;
        return m_socket.error() == QAbstractSocket::ConnectionRefusedError ? State::Refused
                                                                           : State::Unreachable;
    }

    QByteArray receive() override
    {
        // The second round notices a close that came right behind the data.
        for (int round = 0; round < 2 && state() == State::Open && m_socket.waitForReadyRead(0); ++round) {
        }
        return m_socket.bytesAvailable() > 0 ? m_socket.readAll() : QByteArray();
    }

    void send(const QByteArray& bytes) override
    {
        if (state() != State::Open || m_socket.bytesToWrite() > bufferSize)
            return;
        m_socket.write(bytes);
        m_socket.flush();
    }

private:
    bool m_wasOpen = false;
    QTcpSocket m_socket;
};

} // namespace

std::unique_ptr<Connection> TcpNetwork::connect(const QString& host, quint16 port)
{
    if (!m_host.isEmpty())
        return std::make_unique<TcpConnection>(m_host, m_port, m_waits, onConnected);
    return std::make_unique<TcpConnection>(host, port, m_waits, onConnected);
}

void TcpNetwork::redirect(const QString& host, quint16 port)
{
    m_host = host;
    m_port = port;
}

} // namespace kz::atari
