#include "atari-client/machine/fujinet/n_device.h"

#include <QRegularExpression>

namespace kz::atari {
namespace {

constexpr int openTimeoutUs = 5'000'000;

using enum SioReply::Kind;

enum Command : Byte { Close = 'C', Open = 'O', Read = 'R', Status = 'S', Write = 'W', InterruptRate = 'Z' };
enum Code : Byte {
    Fine = 1,
    EndOfFile = 136,
    General = 144,
    BadAddress = 165,
    Refused = 200,
    Unreachable = 201,
    TimedOut = 202,
};

constexpr int mostWaiting = 65535;
/// Not zero, so that a program that uses bytes it was never given goes visibly wrong.
constexpr char junk = '\xA5';

QString addressIn(const QByteArray& payload)
{
    const auto end = std::ranges::find_if(payload, [](char byte) { return byte == 0 || byte == '\x9B'; });
    return QString::fromLatin1(payload.first(end - payload.begin()));
}

} // namespace

std::optional<int> NDevice::payloadSize(const SioCommand& command) const
{
    switch (command.code) {
    case Open: return 256;
    case Write: return m_connection && command.aux() > 0 ? std::optional(command.aux()) : std::nullopt;
    case Close:
    case Read:
    case Status:
    case InterruptRate: return 0;
    default: throw command.unmodelled();
    }
}

SioReply NDevice::execute(const SioCommand& command, const QByteArray& payload, Cycle now)
{
    poll();
    switch (command.code) {
    case Open: return open(command, payload, now);
    case Read: return read(command.aux());
    case Write: return write(payload);
    case Status: return status();
    case InterruptRate: m_interruptMs = std::max(command.aux(), 1); return {};
    default: close(); return {};
    }
}

SioReply NDevice::open(const SioCommand& command, const QByteArray& payload, Cycle now)
{
    static const QRegularExpression form(R"(^N[1-8]?:([A-Za-z0-9]+)://([^:/]*)(?::(\d{1,5}))?(/.*)?$)");
    static const QStringList otherSchemes{"UDP", "HTTP", "HTTPS", "TELNET", "TNFS",
                                          "FTP", "SMB",  "SSH",   "SD"};

    close();
    const QString address = addressIn(payload);
    const QRegularExpressionMatch parts = form.match(address);
    if (!parts.hasMatch() || parts.captured(3).toInt() > 0xFFFF)
        return failToOpen(BadAddress);
    const QString scheme = parts.captured(1).toUpper();
    const QString host = parts.captured(2);
    if (otherSchemes.contains(scheme))
        throw Unmodelled{QString("opening %1, which is not TCP,").arg(address)};
    if (scheme != "TCP")
        return failToOpen(General);
    if (host.isEmpty())
        throw Unmodelled{"listening on " + address};
    if (command.aux2 != 0)
        throw Unmodelled{"translating line ends on " + address};

    const quint16 telnetPort = 23;
    m_connection =
        m_context.network.connect(host, parts.hasCaptured(3) ? parts.captured(3).toUShort() : telnetPort);
    m_openDeadline = now + m_context.micros(openTimeoutUs);
    return finishOpening(now);
}

SioReply NDevice::finishOpening(Cycle now)
{
    switch (m_connection->state()) {
    case Connection::State::Connecting: return now < m_openDeadline ? SioReply{Busy} : failToOpen(TimedOut);
    case Connection::State::Refused: return failToOpen(Refused);
    case Connection::State::Unreachable: return failToOpen(Unreachable);
    default:
        ++m_context.counters.connections;
        m_awaitsFirstStatus = true;
        return {};
    }
}

SioReply NDevice::failToOpen(Byte code)
{
    close();
    m_code = code;
    return {Error};
}

void NDevice::close()
{
    m_connection.reset();
    m_arrived.clear();
    m_waiting.clear();
    m_code = Fine;
    m_awaitsFirstStatus = false;
}

void NDevice::poll()
{
    if (m_connection && m_arrived.size() < mostWaiting)
        m_arrived += m_connection->receive();
}

bool NDevice::wantsAttention() const
{
    if (!m_connection || m_connection->state() == Connection::State::Connecting)
        return false;
    return m_awaitsFirstStatus || !isConnected() || !m_waiting.isEmpty() || !m_arrived.isEmpty();
}

/// Newer bytes stay out of sight until the older ones have been read.
void NDevice::refill()
{
    if (!m_waiting.isEmpty() || m_arrived.isEmpty())
        return;
    m_waiting = m_arrived.left(mostWaiting);
    m_arrived.remove(0, m_waiting.size());
    m_code = Fine;
}

SioReply NDevice::status()
{
    refill();
    m_awaitsFirstStatus = false;
    const Byte code = m_connection && !isConnected() ? Byte(EndOfFile) : m_code;
    const std::array bytes{char(m_waiting.size()), char(m_waiting.size() >> 8), char(isConnected()),
                           char(code)};
    return {Complete, QByteArray(bytes.data(), bytes.size())};
}

SioReply NDevice::read(int count)
{
    if (!m_connection)
        return {Silence};
    refill();
    if (m_waiting.isEmpty()) {
        m_code = TimedOut;
        return {Error, QByteArray(count, junk)};
    }
    const QByteArray bytes = m_waiting.leftJustified(count, junk, true);
    m_waiting.remove(0, count);
    return {Complete, bytes};
}

SioReply NDevice::write(const QByteArray& bytes)
{
    if (!isConnected())
        return {Error};
    m_connection->send(bytes);
    return {};
}

} // namespace kz::atari
