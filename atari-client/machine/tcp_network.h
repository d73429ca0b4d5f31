#pragma once

#include "atari-client/machine/network.h"

#include <functional>

namespace kz::atari {

/// Real IPv4 sockets, which belong to whichever thread runs the machine.
///
/// Data moves inside the machine's own calls, with no event loop, and a loopback address connects at once.
/// So whatever a local host has flushed before a frame is seen in that frame. Only connecting to another
/// computer needs the thread's event loop to turn; a thread that has none waits instead.
class TcpNetwork : public Network {
public:
    /// With `Never`, loopback too connects through the event loop. Windows takes seconds to refuse.
    enum class Waits { ForLoopback, Never };

    explicit TcpNetwork(Waits waits = Waits::ForLoopback) : m_waits(waits) {}

    std::unique_ptr<Connection> connect(const QString& host, quint16 port) override;

    /// Sends every connection here, whatever address the program asks for.
    void redirect(const QString& host, quint16 port);

    /// Called with the port at our end of each new connection, by which a host can tell which client this is.
    std::function<void(quint16 localPort)> onConnected;

private:
    Waits m_waits;
    QString m_host;
    quint16 m_port = 0;
};

} // namespace kz::atari
