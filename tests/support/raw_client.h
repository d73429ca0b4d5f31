#pragma once

#include "tests/support/waiting.h"

#include <QRect>
#include <QTcpSocket>
#include <QTest>

namespace kz::test {

/// A bare socket on loopback that counts its own bytes. Events are handled while it waits, so its host may be
/// on this thread.
class RawClient {
public:
    explicit RawClient(quint16 port, const QHostAddress& from = {})
    {
        if (!from.isNull())
            socket.bind(from);
        socket.connectToHost(QHostAddress::LocalHost, port);
        if (!socket.waitForConnected())
            qFatal("Nothing listens on port %d", port);
        socket.setSocketOption(QAbstractSocket::LowDelayOption, 1);
    }

    void send(const QByteArray& bytes)
    {
        sent += socket.write(bytes);
        socket.flush();
    }

    /// Fewer than `size` only if the connection ends or the host stays silent.
    QByteArray read(qint64 size)
    {
        waitUntil([&] {
            return socket.bytesAvailable() >= size || socket.state() != QAbstractSocket::ConnectedState;
        });
        QByteArray bytes = socket.read(size);
        received += bytes.size();
        return bytes;
    }

    int byte() { return static_cast<uint8_t>(read(1).append('\xff').front()); }
    QByteArray str() { return read(byte()); }

    QTcpSocket socket;
    qint64 sent = 0;
    qint64 received = 0;
};

/// Reads classic replies field by field as a stock client does, without the project's codec.
class StockClient : public RawClient {
public:
    using RawClient::RawClient;

    struct Reply {
        int type = 0;
        int x = 0;
        int y = 0;
        int health = 0;
        bool fought = false;
        int tick = 0;
        QByteArray message; ///< In a join reply, the server's version.
        QByteArray id;      ///< The player's, or the loser's.
        QByteArray kinds;
        QList<QPoint> cells;

        /// Within what the Long client can take.
        bool isWellFormed() const
        {
            const auto onScreen = [](QPoint cell) { return QRect(0, 0, 40, 20).contains(cell); };
            return type >= 1 && type <= 3 && onScreen({x, y}) && std::ranges::all_of(cells, onScreen) &&
                   id.size() <= 31 && message.size() <= (type == 1 ? 7 : 39) &&
                   (type != 1 || !id.isEmpty()) && kinds.lastIndexOf('M') <= 0;
        }
    };

    Reply reply()
    {
        Reply got{byte()};
        if (got.type == 3) {
            const int count = byte();
            got.tick = byte();
            got.tick += 256 * byte();
            got.message = str();
            for (int entity = 0; entity < count; ++entity) {
                got.kinds += read(1);
                got.cells << QPoint{byte(), byte()};
            }
            return got;
        }
        got.id = got.type == 1 ? str() : QByteArray();
        got.x = byte();
        got.y = byte();
        got.health = byte();
        got.fought = got.type == 2 && byte() != 0;
        got.message = str();
        got.id = got.type == 2 && speaksLong ? str() : got.id;
        return got;
    }

    Reply ask(const QByteArray& request)
    {
        send(request);
        return reply();
    }

    Reply join(const QByteArray& name)
    {
        return ask('\1' + QByteArray(1, static_cast<char>(name.size())) + name);
    }
    Reply move(char key) { return ask('\2' + QByteArray(1, key)); }
    Reply state() { return ask("\3"); }

    bool speaksLong = true;
};

/// The client's writes in a capture: lines of "ms C>S size hex |text|".
inline QByteArrayList requestsInCapture(const QByteArray& capture)
{
    QByteArrayList requests;
    for (const QByteArray& line : capture.split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        if (words.size() > 3 && words[1] == "C>S" && !line.startsWith('#'))
            requests << QByteArray::fromHex(words.mid(3, words[2].toInt()).join());
    }
    return requests;
}

} // namespace kz::test
