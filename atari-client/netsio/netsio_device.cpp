#include "atari-client/netsio/netsio_device.h"

#include <utility>

namespace kz::atari {
namespace {

constexpr int largestBlock = 512;
/// In this time the Atari takes in three sectors.
constexpr int msBeforeSameSector = 250;

} // namespace

NetSioDevice::NetSioDevice(Network& network, const Settings& settings)
    : m_context{network, settings, m_counters}
    , m_fujiNet(m_context)
{}

void NetSioDevice::setTime(qint64 ms)
{
    m_now = ms * cyclesPerSecond(m_context.settings.video) / 1000;
}

void NetSioDevice::receive(const QByteArray& datagram, qint64 ms)
{
    if (datagram.isEmpty())
        return;
    setTime(ms);
    const auto message = Byte(datagram.front());
    const QByteArrayView rest = QByteArrayView(datagram).sliced(1);
    const bool wantsSync = (message == CommandOffAndSync && rest.size() == 1) ||
                           (message == DataByteAndSync && rest.size() == 2);
    QByteArray output;
    try {
        switch (message) {
        case CommandOn:
            // The Atari has given up on whatever is still unsent.
            m_waiting.removeIf([](const QByteArray& each) {
                return Byte(each.front()) == DataBlock || Byte(each.front()) == SyncResponse;
            });
            setLines(true, m_motor);
            break;
        case CommandOff:
        case CommandOffAndSync: setLines(false, m_motor); break;
        case MotorOn:
        case MotorOff: setLines(m_command, message == MotorOn); break;
        case DataByte: takeBytes(rest); break;
        // A block ends with a byte of padding, as the other ends with its number.
        case DataBlock:
        case DataByteAndSync: takeBytes(rest.chopped(rest.isEmpty() ? 0 : 1)); break;
        case CreditGrant: m_credit = rest.isEmpty() ? m_credit : Byte(rest.front()); break;
        default: break;
        }
        output = m_fujiNet.takeOutput(m_now);
    } catch (const Unmodelled&) {
        // Another program may ask for anything, and must not stop the link.
        m_fujiNet.takeOutput(m_now);
        output = "N";
    }
    if (message == DataBlock && m_command)
        m_frame = rest.chopped(rest.isEmpty() ? 0 : 1).toByteArray();
    if (message == CommandOffAndSync && isHastyRetry(std::exchange(m_frame, {}), ms))
        output.clear();
    if (wantsSync)
        answerSync(rest.back(), output);
    else
        passOn(output);
}

/// A sector that came late lies in the emulator's queue and spoils the next try at once. If every try were
/// answered, each would add more to that queue than it took, and the boot would never get any further.
bool NetSioDevice::isHastyRetry(const QByteArray& frame, qint64 ms)
{
    constexpr QByteArrayView readFromDriveOne = "1R";
    if (frame.startsWith(readFromDriveOne) && frame == m_answeredFrame &&
        ms - m_answeredAt < msBeforeSameSector)
        return true;
    m_answeredFrame = frame;
    m_answeredAt = ms;
    return false;
}

void NetSioDevice::poll(qint64 ms)
{
    setTime(ms);
    m_fujiNet.poll(m_now);
    passOn(m_fujiNet.takeOutput(m_now));
}

void NetSioDevice::takeBytes(QByteArrayView bytes)
{
    for (const char byte : bytes)
        m_fujiNet.receive({Byte(byte), m_fujiNet.speed()}, m_now);
}

void NetSioDevice::setLines(bool command, bool motor)
{
    m_command = command;
    m_motor = motor;
    m_fujiNet.setLines(command, motor, m_now);
}

/// The emulator stands still until it has this answer, which carries the acknowledgement if there is one.
void NetSioDevice::answerSync(char number, const QByteArray& output)
{
    const int awaited = m_fujiNet.awaitedBytes();
    const std::array bytes{char(SyncResponse),  number,        char(!output.isEmpty()),
                           *output.constData(), char(awaited), char(awaited >> 8)};
    m_waiting << QByteArray(bytes.data(), bytes.size());
    passOn(output.mid(1));
}

void NetSioDevice::passOn(const QByteArray& output)
{
    for (qsizetype offset = 0; offset < output.size(); offset += largestBlock)
        m_waiting << char(DataBlock) + output.mid(offset, largestBlock);
    if (std::exchange(m_proceed, m_fujiNet.assertsProceed()) != m_fujiNet.assertsProceed())
        m_waiting << QByteArray(1, char(m_proceed ? ProceedOn : ProceedOff));
}

QByteArrayList NetSioDevice::takeDatagrams()
{
    if (!m_credit)
        return std::exchange(m_waiting, {});
    QByteArrayList datagrams = m_waiting.mid(0, *m_credit);
    m_waiting.remove(0, datagrams.size());
    *m_credit -= int(datagrams.size());
    if (m_credit == 0 && !datagrams.isEmpty())
        datagrams << QByteArray(1, char(CreditRequest)) + '\0';
    return datagrams;
}

} // namespace kz::atari
