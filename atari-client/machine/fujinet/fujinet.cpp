#include "atari-client/machine/fujinet/fujinet.h"

#include <utility>

namespace kz::atari {
namespace {

constexpr Byte controlDevice = 0x70;
constexpr int unitCount = 8;
constexpr int commandFrameSize = 5;
enum ControlCommand : Byte {
    HighSpeedIndex = 0x3F,
    AdapterConfig = 0xE8,
    EnableStream = 0xF0,
    WifiStatus = 0xFA
};

constexpr int ackGapUs = 150;
constexpr int payloadAckGapUs = 850;
constexpr int completeGapUs = 250;

Byte checksum(QByteArrayView bytes)
{
    int sum = 0;
    for (const char byte : bytes) {
        sum += Byte(byte);
        sum = (sum & 0xFF) + (sum >> 8);
    }
    return Byte(sum);
}

bool endsWithItsChecksum(const QByteArray& frame)
{
    return checksum(QByteArrayView(frame).chopped(1)) == Byte(frame.back());
}

/// The network's name, the FujiNet's own, its four addresses and two MACs, then the firmware's version.
QByteArray adapterConfig(Firmware firmware)
{
    const auto field = [](const char* text, int size) { return QByteArray(text).leftJustified(size, '\0'); };
    return field("KillZone", 33) + field("fujinet", 64) + QByteArray::fromHex("7f000001") + field("", 24) +
           field(firmware == Firmware::V15 ? "v1.5.2" : "v1.6.1", 15);
}

} // namespace

FujiNet::FujiNet(const FujiNetContext& context)
    : m_context(context)
    , m_appKeys(context.settings.card)
    , m_drive(context.settings.disk)
    , m_speed(context.standardSpeed())
{
    for (int unit = 0; unit < unitCount; ++unit)
        m_units.emplace_back(context);
}

void FujiNet::setLines(bool command, bool motor, Cycle now)
{
    if (std::exchange(m_motor, motor) != motor) {
        m_deafUntilMotorOff = false;
        if (isStreaming())
            m_speed = m_stream->speed(); // It stays so after MOTOR goes off, until bad frames change it.
        feedStream(now);
    }
    if (std::exchange(m_commandLine, command) == command)
        return;
    if (command)
        beginCommand();
    else if (m_phase == Phase::Command)
        endCommand(now);
}

void FujiNet::beginCommand()
{
    const bool isCalling = m_stream && m_stream->isConnecting();
    if (m_phase == Phase::Opening || (isCalling && m_context.settings.isDeafWhileCalling))
        return;
    if (isStreaming()) {
        m_stream.reset();
        m_speed = m_context.standardSpeed();
        m_deafUntilMotorOff = true;
    }
    m_phase = m_deafUntilMotorOff ? Phase::Idle : Phase::Command;
    m_incoming.clear();
}

void FujiNet::receive(SerialByte byte, Cycle now)
{
    const Byte value = byte.isReadableAt(m_speed) ? byte.value : byte.garbled();
    if (m_phase == Phase::Command && m_incoming.size() < commandFrameSize) {
        m_incoming += char(value);
    } else if (m_phase == Phase::Payload) {
        m_incoming += char(value);
        if (m_incoming.size() > m_payloadSize)
            endPayload(now);
    } else if (isStreaming()) {
        m_stream->takeFromAtari(value, now);
    }
}

void FujiNet::endCommand(Cycle now)
{
    m_phase = Phase::Idle;
    if (m_incoming.size() < commandFrameSize || !endsWithItsChecksum(m_incoming)) {
        if (++m_badFrames >= 2)
            m_speed = m_context.standardSpeed();
        return;
    }
    m_badFrames = 0;
    m_command = {Byte(m_incoming[0]), Byte(m_incoming[1]), Byte(m_incoming[2]), Byte(m_incoming[3])};
    m_incoming.clear();
    if (!addressedUnit() && m_command.device != controlDevice && !m_drive.answers(m_command))
        return;

    const std::optional<int> size = payloadSize();
    send(size ? 'A' : 'N', now, ackGapUs);
    if (size == 0) {
        execute({}, now);
    } else if (size) {
        m_payloadSize = *size;
        m_phase = Phase::Payload;
    }
}

void FujiNet::endPayload(Cycle now)
{
    m_phase = Phase::Idle;
    const bool isIntact = endsWithItsChecksum(m_incoming);
    send(isIntact ? 'A' : 'N', now, payloadAckGapUs);
    if (isIntact)
        execute(m_incoming.chopped(1), now);
}

NDevice* FujiNet::addressedUnit()
{
    const int index = m_command.device - controlDevice - 1;
    return index >= 0 && index < unitCount ? &m_units[index] : nullptr;
}

/// Nothing, if the command is refused.
std::optional<int> FujiNet::payloadSize()
{
    if (const NDevice* unit = addressedUnit())
        return unit->payloadSize(m_command);
    if (m_drive.answers(m_command))
        return m_drive.accepts(m_command) ? std::optional(0) : std::nullopt;
    return m_command.code == EnableStream ? NetStream::requestSize : AppKeys::payloadSize(m_command);
}

SioReply FujiNet::executeControl(const QByteArray& payload, Cycle now)
{
    switch (m_command.code) {
    case HighSpeedIndex: return {.data = QByteArray(1, 40)}; // High speed is off.
    case WifiStatus: return {.data = QByteArray(1, 3)};      // Connected.
    case AdapterConfig: return {.data = adapterConfig(m_context.settings.firmware)};
    case EnableStream:
        m_stream.reset();
        if (m_context.settings.firmware == Firmware::V16 && qstrcmp(payload.constData(), "STOP") != 0)
            m_stream.emplace(m_context, m_command, payload, now);
        return {};
    default: return m_appKeys.execute(m_command, payload);
    }
}

void FujiNet::execute(const QByteArray& payload, Cycle now)
{
    if (NDevice* unit = addressedUnit())
        answer(unit->execute(m_command, payload, now), now);
    else
        answer(m_drive.answers(m_command) ? m_drive.execute(m_command) : executeControl(payload, now), now);
    scheduleProceed(now);
}

void FujiNet::answer(const SioReply& reply, Cycle now)
{
    m_phase = reply.kind == SioReply::Kind::Busy ? Phase::Opening : Phase::Idle;
    if (reply.kind == SioReply::Kind::Busy || reply.kind == SioReply::Kind::Silence)
        return;
    send(reply.kind == SioReply::Kind::Complete ? 'C' : 'E', now, completeGapUs);
    for (const char byte : reply.data)
        send(Byte(byte), now);
    if (!reply.data.isEmpty())
        send(checksum(reply.data), now);
}

void FujiNet::send(Byte value, Cycle now, int gapUs)
{
    const Cycle lineFree = m_outgoing.empty() ? now : m_outgoing.back().arrival;
    m_outgoing.push_back({value, lineFree + m_context.micros(gapUs) + m_speed});
}

void FujiNet::poll(Cycle now)
{
    for (NDevice& unit : m_units)
        unit.poll();
    if (m_phase == Phase::Opening)
        answer(addressedUnit()->finishOpening(now), now);
    if (m_stream)
        m_stream->followConnection(now);
    if (isStreaming())
        m_stream->poll(now);
    feedStream(now);
    scheduleProceed(now);
}

void FujiNet::feedStream(Cycle now)
{
    if (isStreaming() && m_outgoing.empty() && m_stream->nextByteTime() != never) {
        const Cycle start = std::max(now, m_stream->nextByteTime());
        m_speed = m_stream->speed();
        send(m_stream->takeForAtari(), start);
    }
}

/// The toggling follows a timer that runs all the time, so new data waits for its next tick.
void FujiNet::scheduleProceed(Cycle now)
{
    const auto unit = std::ranges::find_if(m_units, &NDevice::wantsAttention);
    if (unit == m_units.end()) {
        m_proceed = false;
        m_proceedToggle = never;
        return;
    }
    const Cycle period = m_context.micros(Cycle(unit->interruptMs()) * 1000);
    m_proceedToggle = std::min(m_proceedToggle, now + period - now % period);
}

Cycle FujiNet::nextEvent() const
{
    return std::min({m_outgoing.empty() ? never : m_outgoing.front().arrival,
                     m_stream ? m_stream->flushTime() : never, m_proceedToggle});
}

void FujiNet::keepTime(Cycle now)
{
    if (m_stream && m_stream->flushTime() <= now)
        m_stream->flush();
    if (m_proceedToggle <= now) {
        m_proceedToggle = never;
        scheduleProceed(now);
        if (m_proceedToggle != never)
            m_proceed = now / (m_proceedToggle - now) % 2 != 0;
    }
}

QByteArray FujiNet::takeOutput(Cycle now)
{
    keepTime(now);
    QByteArray bytes;
    for (; !m_outgoing.empty(); m_outgoing.pop_front())
        bytes += char(m_outgoing.front().value);
    while (isStreaming() && m_stream->nextByteTime() <= now)
        bytes += char(m_stream->takeForAtari());
    return bytes;
}

std::optional<SerialByte> FujiNet::advance(Cycle now)
{
    keepTime(now);
    if (m_outgoing.empty() || m_outgoing.front().arrival > now)
        return std::nullopt;
    const SerialByte byte{m_outgoing.front().value, m_speed};
    m_outgoing.pop_front();
    feedStream(now);
    return byte;
}

} // namespace kz::atari
