#include "engine/host/server/socket.h"

#include <QTcpSocket>

namespace kz {
namespace {

class QtSocket : public Socket {
public:
    QtSocket(QTcpSocket* socket, const std::function<void()>& onNews) : m_socket(socket), m_onNews(onNews)
    {
        socket->setReadBufferSize(readSize);
        // Queued, because on Windows no timer fires until every socket has fallen quiet. One that is left
        // unread does so.
        QObject::connect(socket, &QTcpSocket::readyRead, socket->parent(), onNews, Qt::QueuedConnection);
        // Queued, because a failed write reports this in the middle of serving.
        QObject::connect(socket, &QTcpSocket::disconnected, socket->parent(), onNews, Qt::QueuedConnection);
        // Either may have happened while it waited to be accepted.
        tellLater();
    }

    ~QtSocket() override
    {
        m_socket->disconnect();
        m_socket->abort();
        m_socket->deleteLater();
    }

    QByteArray read() override
    {
        const qint64 available = m_socket->bytesAvailable();
        // Qt tells only of bytes that are new.
        if (available > readSize)
            tellLater();
        return available > 0 ? m_socket->read(std::min(readSize, available)) : QByteArray();
    }

    qsizetype write(QByteArrayView bytes) override
    {
        if (m_socket->isWritable()) {
            m_socket->write(bytes.data(), bytes.size());
            m_socket->flush();
        }
        return bytes.size();
    }

    bool takesWritesFromAnyThread() const override { return false; }
    qint64 unsent() const override { return m_socket->bytesToWrite(); }
    /// An end comes after the bytes that were sent before it.
    bool isOpen() const override
    {
        return m_socket->state() == QAbstractSocket::ConnectedState || m_socket->bytesAvailable() > 0;
    }

private:
    void tellLater() { QMetaObject::invokeMethod(m_socket->parent(), m_onNews, Qt::QueuedConnection); }

    QTcpSocket* m_socket;
    std::function<void()> m_onNews;
};

} // namespace

std::unique_ptr<Socket> wrapQtSocket(QTcpSocket* socket, const std::function<void()>& onNews)
{
    return std::make_unique<QtSocket>(socket, onNews);
}

} // namespace kz
