#include "engine/host/server/listeners.h"

#include "engine/host/protocols/tnfs/tnfs_server.h"
#include "engine/host/server/admission/descriptors.h"
#include "engine/host/server/port_sharing.h"

#include <QTcpServer>

namespace kz {

std::optional<ListenError> Listeners::openTcp(const QString& kind, quint16 port,
                                              const std::function<void(QTcpSocket*)>& accept)
{
    constexpr int backlog = 1024;
    auto server = std::make_unique<QTcpServer>(m_sockets.get());
    server->setListenBacklogSize(backlog);
    const bool isShared = wouldSharePort(QAbstractSocket::TcpSocket, m_options.address, port);
    if (isShared || !server->listen(m_options.address, port)) {
        const bool inUse = isShared || server->serverError() == QAbstractSocket::AddressInUseError;
        const QString place = Listener{kind, m_options.address, port}.text();
        return ListenError{
            kind, port, inUse,
            inUse ? QString("Port %1 is already in use, perhaps by another KillZone host").arg(port)
                  : QString("Cannot listen on %1: %2").arg(place, server->errorString())};
    }
    QTcpServer* open = server.release();
    const auto acceptAll = [open, accept] {
        while (open->hasPendingConnections())
            accept(open->nextPendingConnection());
    };
    // Queued, so that the server stops at its few pending connections, and a storm of them cannot hold the
    // thread.
    QObject::connect(open, &QTcpServer::newConnection, open, acceptAll, Qt::QueuedConnection);
    m_all.push_back({kind, m_options.address, open->serverPort()});
    return std::nullopt;
}

std::optional<ListenError> Listeners::openTnfs(const Admission& admission, const Rooms& rooms)
{
    return tnfs::listen(m_options, admission, rooms, m_all, m_sockets.get());
}

void Listeners::guardDescriptors(const std::function<void(const QString&)>& report)
{
    pauseWhileOutOfDescriptors(*m_sockets, report);
}

void Listeners::closeAll()
{
    m_sockets = std::make_unique<QObject>();
    m_all.clear();
}

} // namespace kz
