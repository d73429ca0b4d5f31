#pragma once

#include "engine/wire/discovery.h"

#include <QUdpSocket>

namespace kz {

class Host;

/// Answers searches for hosts from the local network. It never speaks first.
class Beacon : public QObject {
public:
    /// Gives a started host a beacon if its game port is open to the network; otherwise returns null.
    static Beacon* addIfOpen(Host& host);

    /// The host owns it.
    Beacon(Host& host, const QHostAddress& address, quint16 port);

    /// 0 if the port could not be had. The game is then simply not listed.
    quint16 port() const { return m_socket.localPort(); }

private:
    void answer();
    bool isNeighbour(const QHostAddress& sender) const;

    Host& m_host;
    QUdpSocket m_socket;
};

} // namespace kz
