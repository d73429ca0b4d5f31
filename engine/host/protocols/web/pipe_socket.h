#pragma once

#include <QTcpSocket>

namespace kz::web {

/// A connected socket whose other end is this process. Qt's servers read whatever a socket offers, without
/// limit, so they are given one of these and only the bytes that the host has admitted.
class PipeSocket : public QTcpSocket {
public:
    explicit PipeSocket(QObject* parent, const QHostAddress& peer = QHostAddress::LocalHost);
    ~PipeSocket() override;
    Q_DISABLE_COPY_MOVE(PipeSocket)

    /// The bytes arrive, and readyRead() is emitted.
    void feed(const QByteArray& bytes);
    QByteArray takeWritten() { return std::exchange(m_written, {}); }

    qint64 bytesAvailable() const override { return m_unread.size() + QTcpSocket::bytesAvailable(); }
    void disconnectFromHost() override { close(); }
    void close() override;

protected:
    qint64 readData(char* data, qint64 most) override;
    qint64 writeData(const char* data, qint64 size) override;

private:
    QByteArray m_unread;
    QByteArray m_written;
};

} // namespace kz::web
