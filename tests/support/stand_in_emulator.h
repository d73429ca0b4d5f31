#pragma once

#include "tests/support/waiting.h"

#include <QNetworkDatagram>
#include <QUdpSocket>

#include <optional>
#include <utility>

namespace kz::test {

/// Speaks NetSIO on a free loopback port as atari800 does, with the test in the place of its Atari.
class StandInEmulator {
public:
    explicit StandInEmulator(quint16 port = 0)
    {
        if (!m_socket.bind(QHostAddress::LocalHost, port))
            qFatal("%s", qPrintable(m_socket.errorString()));
        QObject::connect(&m_socket, &QUdpSocket::readyRead, &m_socket, [this] {
            while (m_socket.hasPendingDatagrams())
                take(m_socket.receiveDatagram());
        });
    }

    quint16 port() const { return m_socket.localPort(); }
    quint16 devicePort() const { return m_devicePort; }
    void send(const QByteArray& bytes)
    {
        m_socket.writeDatagram(bytes, QHostAddress::LocalHost, m_devicePort);
    }

    /// Waits for a device, and gives the cold start that follows.
    bool switchOn()
    {
        if (!waitUntil([this] { return isConnected; }))
            return false;
        send("\xFF");
        return true;
    }

    /// One SIO command, given in hex without its checksum. Gives the acknowledgements, the completion and the
    /// data with no checksum, as in "AC...". That is empty if no device answered.
    QByteArray sio(const QByteArray& hex, int replySize = 0, const QByteArray& payload = {})
    {
        const QByteArray frame = QByteArray::fromHex(hex);
        received.clear();
        send("\x11");
        send('\x02' + frame + checksum(frame) + '\xFF');
        const int wanted = sync("\x18");
        if (!received.startsWith('A'))
            return received;
        if (wanted != (payload.isEmpty() ? 0 : payload.size() + 1))
            return "wrong size";
        for (int offset = 0; offset < payload.size(); offset += 65)
            send('\x02' + payload.mid(offset, 65) + '\xFF');
        if (!payload.isEmpty())
            sync(QByteArray("\x09") + checksum(payload));
        const int size = (payload.isEmpty() ? 2 : 3) + replySize;
        waitUntil([&] { return received.size() >= size + (replySize > 0); });
        if (replySize > 0 && received.back() != checksum(received.mid(2, replySize)))
            return "wrong checksum";
        return std::exchange(received, {}).left(size);
    }

    /// Every sector of drive 1.
    QByteArray readDisk()
    {
        QByteArray disk;
        for (int sector = 1;; ++sector) {
            const QByteArray reply =
                sio("3152" + (QByteArray(1, char(sector)) + char(sector >> 8)).toHex(), 128);
            if (!reply.startsWith("AC"))
                return disk;
            disk += reply.mid(2);
        }
    }

    /// The bytes that the boot disk loads, end to end.
    QByteArray readProgram()
    {
        const QByteArray disk = readDisk();
        QByteArray program;
        for (int offset = 256; offset < disk.size(); offset += 128)
            program += disk.mid(offset + 5, disk[offset + 2]);
        return program;
    }

    /// Asks for NetStream to a port of this computer, and switches MOTOR on.
    bool startStream(quint16 port)
    {
        const QByteArray request = QByteArray("127.0.0.1\0\x07\x27", 12).leftJustified(64, '\0');
        const bool isAccepted =
            sio("70f0" + QByteArray::number(port, 16).rightJustified(4, '0'), 0, request) == "AAC";
        send("\x21");
        return isAccepted;
    }

    bool isConnected = false;
    /// What a request for credit is answered with, if it is.
    std::optional<char> credit = 3;
    int creditRequests = 0;
    /// The bytes that would reach POKEY.
    QByteArray received;

private:
    static char checksum(const QByteArray& bytes)
    {
        int sum = 0;
        for (const char byte : bytes)
            sum += quint8(byte);
        return char(sum == 0 ? 0 : (sum - 1) % 255 + 1);
    }

    /// Gives the size of the write that the device expects.
    int sync(const QByteArray& message)
    {
        m_writeSize.reset();
        send(message + char(++m_syncNumber));
        waitUntil([this] { return m_writeSize.has_value(); });
        return m_writeSize.value_or(0);
    }

    void take(const QNetworkDatagram& datagram)
    {
        const QByteArray bytes = datagram.data();
        m_devicePort = quint16(datagram.senderPort());
        if (bytes == "\xC0" || bytes == "\xC1") {
            isConnected = bytes == "\xC1";
        } else if (bytes == "\xC4") {
            send("\xC5");
        } else if (bytes.startsWith('\xC6')) {
            ++creditRequests;
            if (credit)
                send(QByteArray("\xC7") + *credit);
        } else if (bytes.startsWith('\x02')) {
            received += bytes.mid(1);
        } else if (bytes.startsWith('\x81') && bytes.size() == 6 && quint8(bytes[1]) == m_syncNumber) {
            received += bytes.mid(3, bytes[2]);
            m_writeSize = quint8(bytes[4]) | quint8(bytes[5]) << 8;
        }
    }

    QUdpSocket m_socket;
    quint16 m_devicePort = 0;
    quint8 m_syncNumber = 0;
    std::optional<int> m_writeSize;
};

} // namespace kz::test
