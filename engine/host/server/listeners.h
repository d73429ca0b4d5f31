#pragma once

#include "engine/host/host_options.h"

#include <QObject>

class QTcpSocket;

namespace kz {

class Admission;
class Rooms;

/// A server's open ports. It owns their sockets, and so must outlive the connections.
class Listeners {
public:
    explicit Listeners(const HostOptions& options) : m_options(options) {}

    std::optional<ListenError> openTcp(const QString& kind, quint16 port,
                                       const std::function<void(QTcpSocket*)>& accept);
    /// If the options ask for it. It names the first listener to its visitors.
    std::optional<ListenError> openTnfs(const Admission& admission, const Rooms& rooms);
    /// The ports that are open by now stop accepting while the process is out of descriptors.
    void guardDescriptors(const std::function<void(const QString&)>& report);
    void closeAll();

    const std::vector<Listener>& all() const { return m_all; }

private:
    const HostOptions& m_options;
    std::unique_ptr<QObject> m_sockets = std::make_unique<QObject>();
    std::vector<Listener> m_all;
};

} // namespace kz
