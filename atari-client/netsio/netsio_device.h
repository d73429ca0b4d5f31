#pragma once

#include "atari-client/machine/fujinet/fujinet.h"

#include <QByteArrayList>

namespace kz::atari {

/// The machine's FujiNet at the end of a NetSIO link in place of a cable: datagrams in, datagrams out. It has
/// no socket and reads no clock. Making one switches the FujiNet on.
class NetSioDevice {
public:
    /// The first byte of each datagram.
    enum Message : Byte {
        DataByte = 0x01,
        DataBlock = 0x02,
        DataByteAndSync = 0x09,
        CommandOff = 0x10,
        CommandOn = 0x11,
        CommandOffAndSync = 0x18,
        MotorOff = 0x20,
        MotorOn = 0x21,
        ProceedOff = 0x30,
        ProceedOn = 0x31,
        SyncResponse = 0x81,
        Disconnect = 0xC0,
        Connect = 0xC1,
        AliveRequest = 0xC4,
        CreditRequest = 0xC6,
        CreditGrant = 0xC7,
        ColdStart = 0xFF,
    };

    /// The network must outlive it.
    NetSioDevice(Network& network, const Settings& settings);
    Q_DISABLE_COPY_MOVE(NetSioDevice)

    /// Times are milliseconds since it was made.
    void receive(const QByteArray& datagram, qint64 ms);
    /// Lets the FujiNet look at its sockets.
    void poll(qint64 ms);
    /// What may be sent now, in order.
    QByteArrayList takeDatagrams();

    const DiskDrive& drive() const { return m_fujiNet.drive(); }
    const Counters& counters() const { return m_counters; }

private:
    void setTime(qint64 ms);
    void takeBytes(QByteArrayView bytes);
    void setLines(bool command, bool motor);
    bool isHastyRetry(const QByteArray& frame, qint64 ms);
    void answerSync(char number, const QByteArray& output);
    void passOn(const QByteArray& output);

    Counters m_counters;
    FujiNetContext m_context;
    FujiNet m_fujiNet;
    Cycle m_now = 0;
    bool m_command = false;
    bool m_motor = false;
    bool m_proceed = false;
    QByteArray m_frame; ///< Of the command that is coming in.
    QByteArray m_answeredFrame;
    qint64 m_answeredAt = 0;
    QByteArrayList m_waiting;
    /// How many datagrams the emulator can take. No limit, until it names one.
    std::optional<int> m_credit;
};

} // namespace kz::atari
