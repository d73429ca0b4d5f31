#pragma once

#include "engine/wire/discovery.h"
#include "netclient/address.h"

#include <QTimer>
#include <QUdpSocket>

namespace kz {

struct FoundHost {
    Address address;
    QString world;
    int players = 0;
    int maxPlayers = 0;
};

/// Asks who is hosting, and listens for a moment. It sends nothing until search().
class HostFinder : public QObject {
    Q_OBJECT

public:
    struct Scope {
        QList<QHostAddress> targets;
        quint16 port = discovery::defaultPort;
    };

    /// The broadcast address of each network that this machine is on.
    static Scope localNetworks();

    explicit HostFinder(QObject* parent = nullptr);

    void search(const Scope& scope);
    const std::vector<FoundHost>& hosts() const { return m_hosts; }

signals:
    void found(const kz::FoundHost& host);
    void finished();

private:
    void ask();
    void read();

    QUdpSocket m_socket;
    QTimer m_timer;
    Scope m_scope;
    int m_asked = 0;
    uint32_t m_nonce = 0;
    std::vector<FoundHost> m_hosts;
};

} // namespace kz
