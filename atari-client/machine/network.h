#pragma once

#include <QByteArray>
#include <QString>

#include <memory>

namespace kz::atari {

/// One TCP connection of the FujiNet's. Destroying it closes it. No call waits.
class Connection {
public:
    enum class State { Connecting, Open, Closed, Refused, Unreachable };

    virtual ~Connection() = default;

    virtual State state() const = 0;
    /// Everything that has arrived since the last call, even if the peer has closed since.
    virtual QByteArray receive() = 0;
    virtual void send(const QByteArray& bytes) = 0;
};

/// The world beyond the FujiNet: `TcpNetwork` for real sockets, or whatever a test puts in its place.
class Network {
public:
    virtual ~Network() = default;

    /// Never null: a failure shows in the connection's state.
    virtual std::unique_ptr<Connection> connect(const QString& host, quint16 port) = 0;
};

} // namespace kz::atari
