#include "atari-client/machine/fujinet/net_stream.h"

namespace kz::atari {
namespace {

enum Flag : Byte { Tcp = 0x01, Register = 0x02, ExternalClocks = 0x0C, PalClock = 0x10 };

constexpr size_t ringSize = 2048;
/// The firmware sets no timeout, so this is the longest that its TCP stack tries.
constexpr int longestConnectUs = 120'000'000;
/// Ours, so that a host which is down is not called hundreds of times a second.
constexpr int redialUs = 250'000;
constexpr int batchUs = 3000;
/// From the start of the stream, the firmware averages at most one byte in this time, at any baud. What a
/// pause has saved up goes out back to back.
constexpr int paceUs = 520;
constexpr int midiPaceUs = 320;
constexpr quint16 midiPort = 5004;

int speedFor(Byte divisor, Byte flags, const FujiNetContext& context)
{
    using Divisors = std::array<Byte, 7>;
    const Divisors slow = flags & PalClock ? Divisors{85, 106, 132, 151, 177, 190, 219}
                                           : Divisors{86, 109, 159, 162, 179, 204, 226};
    if (std::ranges::count(slow, divisor) > 0)
        throw Unmodelled{QString("NetStream below 19200 baud (AUDF3 = %1)").arg(divisor)};
    if (divisor > 16 && divisor != 21 && divisor != 39)
        return context.standardSpeed();
    const Video assumed = flags & PalClock ? Video::Pal : Video::Ntsc;
    return int(Cycle(20) * (divisor + 7) * cyclesPerSecond(context.settings.video) /
               cyclesPerSecond(assumed));
}

} // namespace

NetStream::NetStream(const FujiNetContext& context, const SioCommand& command, const QByteArray& request,
                     Cycle now)
    : m_context(context)
    , m_host(QString::fromLatin1(request.constData()))
    , m_port(command.aux1 << 8 | command.aux2)
    , m_paceTime(now)
{
    const QByteArray options = request.mid(m_host.size() + 1).leftJustified(2, '\0');
    const auto flags = Byte(options[0]);
    if (!(flags & Tcp))
        throw Unmodelled{"NetStream over UDP, to " + m_host + ','};
    m_registers = flags & Register;
    m_suppliesClock = flags & ExternalClocks;
    m_speed = speedFor(Byte(options[1]), flags, context);
    connect(now);
}

void NetStream::connect(Cycle now)
{
    m_connection.reset();
    m_connection = m_context.network.connect(m_host, m_port);
    m_calledAt = now;
    m_greeted = false;
    followConnection(now);
}

void NetStream::followConnection(Cycle now)
{
    if (isConnecting() && now >= m_calledAt + m_context.micros(longestConnectUs))
        m_connection.reset();
    if (m_greeted || !isIn(Connection::State::Open))
        return;
    m_greeted = true;
    ++m_context.counters.connections;
    if (m_registers)
        m_connection->send("REGISTER");
}

void NetStream::poll(Cycle now)
{
    const QByteArray arrived = m_connection ? m_connection->receive() : QByteArray();
    m_ring.insert(m_ring.end(), arrived.begin(), arrived.end());
    if (m_ring.size() > ringSize) {
        const auto excess = std::ptrdiff_t(m_ring.size() - ringSize);
        m_context.counters.streamBytesDropped += excess;
        m_ring.erase(m_ring.begin(), m_ring.begin() + excess);
    }
    const bool mayCall = m_greeted || now >= m_calledAt + m_context.micros(redialUs);
    if (!isIn(Connection::State::Open) && !isConnecting() && mayCall)
        connect(now);
}

void NetStream::takeFromAtari(Byte byte, Cycle now)
{
    if (m_batch.isEmpty())
        m_flushTime = now + m_context.micros(batchUs);
    m_batch += char(byte);
}

void NetStream::flush()
{
    followConnection(m_flushTime);
    if (isIn(Connection::State::Open))
        m_connection->send(m_batch);
    m_batch.clear();
    m_flushTime = never;
}

Byte NetStream::takeForAtari()
{
    m_paceTime += m_context.micros(m_port == midiPort ? midiPaceUs : paceUs);
    const Byte byte = m_ring.front();
    m_ring.pop_front();
    return byte;
}

} // namespace kz::atari
