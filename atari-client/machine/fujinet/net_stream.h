#pragma once

#include "atari-client/machine/fujinet/sio.h"

#include <deque>

namespace kz::atari {

/// A raw pipe between the serial port and one TCP server, as firmware 1.6.0 has it. The FujiNet uses it
/// only while MOTOR is on.
class NetStream {
public:
    static constexpr int requestSize = 64;

    /// Reads the host, flags and speed that came with command $F0, and connects.
    NetStream(const FujiNetContext& context, const SioCommand& command, const QByteArray& request, Cycle now);

    /// Cycles per byte.
    int speed() const { return m_speed; }
    bool suppliesClock() const { return m_suppliesClock; }
    bool isConnecting() const { return isIn(Connection::State::Connecting); }

    /// Notices that the connection has been made, or has taken too long.
    void followConnection(Cycle now);
    /// Takes in what the server has sent, and silently reconnects if it has gone.
    void poll(Cycle now);

    void takeFromAtari(Byte byte, Cycle now);
    Cycle flushTime() const { return m_flushTime; }
    void flush();

    /// The earliest that the next byte may start towards the Atari.
    Cycle nextByteTime() const { return m_ring.empty() ? never : m_paceTime; }
    Byte takeForAtari();

private:
    void connect(Cycle now);
    bool isIn(Connection::State state) const { return m_connection && m_connection->state() == state; }

    const FujiNetContext& m_context;
    QString m_host;
    quint16 m_port;
    bool m_registers = false;
    bool m_suppliesClock = false;
    int m_speed = 0;
    std::unique_ptr<Connection> m_connection;
    Cycle m_calledAt = 0;
    bool m_greeted = false;
    std::deque<Byte> m_ring;
    Cycle m_paceTime;
    QByteArray m_batch;
    Cycle m_flushTime = never;
};

} // namespace kz::atari
