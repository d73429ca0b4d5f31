#pragma once

#include "atari-client/machine/fujinet/sio.h"

#include <optional>

namespace kz::atari {

/// One unit of N:, for TCP, with the firmware's awkward answers to careless reads.
class NDevice {
public:
    explicit NDevice(const FujiNetContext& context) : m_context(context) {}

    /// How many bytes the Atari must send with this command. Nothing, if the command is refused.
    std::optional<int> payloadSize(const SioCommand& command) const;
    SioReply execute(const SioCommand& command, const QByteArray& payload, Cycle now);
    /// Follows up a `Busy` reply.
    SioReply finishOpening(Cycle now);

    void poll();
    /// While this holds, PROCEED toggles every `interruptMs()`.
    bool wantsAttention() const;
    int interruptMs() const { return m_interruptMs; }

private:
    SioReply open(const SioCommand& command, const QByteArray& payload, Cycle now);
    SioReply failToOpen(Byte code);
    void close();
    SioReply status();
    SioReply read(int count);
    SioReply write(const QByteArray& bytes);
    void refill();
    bool isConnected() const { return m_connection && m_connection->state() == Connection::State::Open; }

    const FujiNetContext& m_context;
    std::unique_ptr<Connection> m_connection;
    /// Bytes in the TCP stack, and bytes that the firmware has taken from it and reported as waiting.
    QByteArray m_arrived;
    QByteArray m_waiting;
    Byte m_code = 1;
    bool m_awaitsFirstStatus = false;
    Cycle m_openDeadline = never;
    int m_interruptMs = 100;
};

} // namespace kz::atari
