#pragma once

#include "engine/host/server/socket.h"
#include "engine/wire/game_view.h"

namespace kz {

/// Watches a server's sockets, and must outlive them. Qt asks the system about every socket each time that it
/// waits, which in a crowd costs more than the game does. On Linux this therefore takes them away from Qt,
/// and gives it one epoll descriptor to watch in their place.
class Sockets {
public:
    /// `onNews` is called when a client's socket has bytes, has room again or has ended. It may destroy the
    /// socket, and may be called for one that is gone.
    explicit Sockets(std::function<void(ClientId)> onNews);
    ~Sockets();
    Q_DISABLE_COPY_MOVE(Sockets)

    /// `socket` needs a parent, and is not to be used again.
    std::unique_ptr<Socket> adopt(QTcpSocket* socket, ClientId client);
    /// In a crowd, news is left to gather for a few milliseconds. This tells of it at once.
    void catchUp();

private:
    class Poller;

    std::function<void(ClientId)> m_onNews;
    std::unique_ptr<Poller> m_poller;
};

} // namespace kz
