#pragma once

#include "atari-client/machine/chips/serial_byte.h"
#include "atari-client/machine/fujinet/app_keys.h"
#include "atari-client/machine/fujinet/disk_drive.h"
#include "atari-client/machine/fujinet/n_device.h"
#include "atari-client/machine/fujinet/net_stream.h"

#include <vector>

namespace kz::atari {

/// A FujiNet as the serial cable sees it: SIO frames for devices $31 and $70 to $78, PROCEED, and NetStream.
class FujiNet {
public:
    explicit FujiNet(const FujiNetContext& context);

    void setLines(bool command, bool motor, Cycle now);
    void receive(SerialByte byte, Cycle now);
    void poll(Cycle now);

    Cycle nextEvent() const;
    /// Call at `nextEvent()`. Gives the byte that has just reached the Atari, if one has.
    std::optional<SerialByte> advance(Cycle now);

    /// For a link that paces bytes itself, in place of `advance()`: all that is ready for the Atari, at once.
    QByteArray takeOutput(Cycle now);
    /// Cycles per byte at which it now talks.
    int speed() const { return m_speed; }
    /// The size of the data frame that it waits for, with its checksum, or 0.
    int awaitedBytes() const { return m_phase == Phase::Payload ? m_payloadSize + 1 : 0; }
    const DiskDrive& drive() const { return m_drive; }

    bool assertsProceed() const { return m_proceed; }
    /// Cycles per byte of the clock that it offers POKEY, or 0.
    int suppliedClock() const { return isStreaming() && m_stream->suppliesClock() ? m_stream->speed() : 0; }
    bool isStreaming() const { return m_stream && m_motor; }

private:
    enum class Phase { Idle, Command, Payload, Opening };
    struct Outgoing {
        Byte value;
        Cycle arrival;
    };

    void beginCommand();
    void endCommand(Cycle now);
    void endPayload(Cycle now);
    SioReply executeControl(const QByteArray& payload, Cycle now);
    void execute(const QByteArray& payload, Cycle now);
    void answer(const SioReply& reply, Cycle now);
    void send(Byte value, Cycle now, int gapUs = 0);
    void feedStream(Cycle now);
    void scheduleProceed(Cycle now);
    void keepTime(Cycle now);
    NDevice* addressedUnit();
    std::optional<int> payloadSize();

    const FujiNetContext& m_context;
    std::vector<NDevice> m_units;
    std::optional<NetStream> m_stream;
    AppKeys m_appKeys;
    DiskDrive m_drive;

    bool m_commandLine = false;
    bool m_motor = false;
    bool m_deafUntilMotorOff = false;
    int m_speed;
    int m_badFrames = 0;

    Phase m_phase = Phase::Idle;
    QByteArray m_incoming;
    SioCommand m_command;
    int m_payloadSize = 0;
    std::deque<Outgoing> m_outgoing;

    bool m_proceed = false;
    Cycle m_proceedToggle = never;
};

} // namespace kz::atari
