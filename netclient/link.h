#pragma once

#include "netclient/address.h"
#include "netclient/link_simulator.h"

#include <QElapsedTimer>
#include <QTcpSocket>
#include <QTimer>

namespace kz {

/// A client's connection: it dials, redials, counts bytes at the socket, and can imitate a bad line.
class Link : public QObject {
    Q_OBJECT

public:
    explicit Link(uint64_t seed = 0);
    ~Link() override;

    /// Keeps dialling, with growing pauses, until close().
    void open(const Address& address);
    /// Sends `farewell` at once, past any simulated faults.
    void close(const QByteArray& farewell = {});
    /// Gives up on this connection and dials again.
    void fail(const QString& cause);
    void send(const QByteArray& bytes);
    void setProfile(const LinkProfile& profile) { m_profile = profile; }

    bool isConnected() const { return m_socket.state() == QAbstractSocket::ConnectedState; }
    const Address& address() const { return m_address; }
    quint16 localPort() const { return m_socket.localPort(); }
    qint64 bytesReceived() const { return m_bytesReceived; }
    qint64 bytesSent() const { return m_bytesSent; }

signals:
    void connected();
    void received(const QByteArray& bytes);
    /// In plain words, with the address.
    void lost(const QString& cause);

private:
    void dial();
    void read();
    void write(const QByteArray& bytes);
    void runLine();
    void hangUp();
    QString explain(QAbstractSocket::SocketError error) const;
    double now() const;

    Address m_address;
    QTcpSocket m_socket;
    QTimer m_redial;
    QTimer m_dialLimit;
    int m_failures = 0;
    bool m_active = false;
    LinkProfile m_profile;
    LinkSimulator m_down;
    LinkSimulator m_up;
    QTimer m_lineTimer;
    QElapsedTimer m_clock;
    qint64 m_bytesReceived = 0;
    qint64 m_bytesSent = 0;
};

} // namespace kz
