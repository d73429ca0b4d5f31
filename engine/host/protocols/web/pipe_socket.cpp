#include "engine/host/protocols/web/pipe_socket.h"

namespace kz::web {

PipeSocket::PipeSocket(QObject* parent, const QHostAddress& peer) : QTcpSocket(parent)
{
    setPeerAddress(peer);
    setSocketState(ConnectedState);
    QIODevice::open(ReadWrite);
}

PipeSocket::~PipeSocket()
{
    setSocketState(UnconnectedState);
}

void PipeSocket::feed(const QByteArray& bytes)
{
    m_unread += bytes;
    emit readyRead();
}

void PipeSocket::close()
{
    if (state() == UnconnectedState)
        return;
    setSocketState(UnconnectedState);
    emit disconnected();
}

qint64 PipeSocket::readData(char* data, qint64 most)
{
    const qint64 size = std::min<qint64>(most, m_unread.size());
    std::copy_n(m_unread.constData(), size, data);
    m_unread.remove(0, size);
    return size;
}

qint64 PipeSocket::writeData(const char* data, qint64 size)
{
    m_written.append(data, size);
    return size;
}

} // namespace kz::web
