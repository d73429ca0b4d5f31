#pragma once

#include <QByteArray>

#include <functional>
#include <memory>

class QTcpSocket;

namespace kz {

/// A connected socket that never blocks. Destroying it ends the connection.
class Socket {
public:
    /// The most that one read() gives.
    static constexpr qint64 readSize = 4096;

    Socket() = default;
    virtual ~Socket() = default;
    Q_DISABLE_COPY_MOVE(Socket)

    /// Empty if nothing has arrived.
    virtual QByteArray read() = 0;
    /// Returns how many bytes it took.
    virtual qsizetype write(QByteArrayView bytes) = 0;
    /// Whether another thread may write() while its own leaves it alone.
    virtual bool takesWritesFromAnyThread() const = 0;
    /// Of what it took, how much the system has not.
    virtual qint64 unsent() const = 0;
    virtual bool isOpen() const = 0;
};

/// The portable kind. It takes over `socket`, which needs a parent, and calls `onNews` when bytes have come
/// or the connection has ended. `onNews` may destroy it, and must bear being called after that.
std::unique_ptr<Socket> wrapQtSocket(QTcpSocket* socket, const std::function<void()>& onNews);

} // namespace kz
