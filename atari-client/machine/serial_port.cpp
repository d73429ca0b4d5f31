#include "atari-client/machine/serial_port.h"

namespace kz::atari {

SerialPort::SerialPort(Network& network, const Settings& settings, Pokey& pokey, Pia& pia, Counters& counters)
    : m_context{network, settings, counters}
    , m_pokey(pokey)
    , m_pia(pia)
    , m_counters(counters)
    , m_dice(settings.seed)
{}

void SerialPort::setPlugged(bool plugged)
{
    if (plugged == m_plugged || m_context.settings.firmware == Firmware::Absent)
        return;
    m_plugged = plugged;
    if (plugged)
        m_fujiNet.emplace(m_context);
    linesChanged();
}

void SerialPort::poll()
{
    if (m_plugged)
        m_fujiNet->poll(m_counters.cycles);
    followFujiNet(m_counters.cycles);
}

void SerialPort::linesChanged()
{
    m_counters.sioTransactions += m_pia.command() && !m_command;
    m_command = m_pia.command();
    if (m_plugged)
        m_fujiNet->setLines(m_command, m_pia.motor(), m_counters.cycles);
    followFujiNet(m_counters.cycles);
}

void SerialPort::followFujiNet(Cycle now)
{
    m_pia.setProceed(m_plugged && m_fujiNet->assertsProceed());
    m_pokey.setExternalClock(m_plugged ? m_fujiNet->suppliedClock() : 0, now);
    m_nextEvent = std::min(m_pokey.nextEvent(), m_plugged ? m_fujiNet->nextEvent() : never);
}

void SerialPort::deliverNextEvent()
{
    const Cycle now = m_nextEvent;
    if (m_pokey.nextEvent() == now) {
        std::optional<SerialByte> byte = m_pokey.advance();
        m_counters.bytesFromAtari += byte.has_value();
        if (byte && m_plugged && survives(*byte, m_faults.lossFromAtari, m_faults.noiseFromAtari))
            m_fujiNet->receive(*byte, now);
    } else if (std::optional<SerialByte> byte = m_fujiNet->advance(now)) {
        ++m_counters.bytesToAtari;
        const bool isDoomed = m_bytesToLose > 0;
        m_bytesToLose -= isDoomed;
        if (survives(*byte, isDoomed ? 1 : m_faults.lossToAtari, m_faults.noiseToAtari))
            m_pokey.receive(*byte, now);
    }
    followFujiNet(now);
}

bool SerialPort::survives(SerialByte& byte, double loss, double noise)
{
    const bool isLost = happens(loss);
    const bool isChanged = !isLost && happens(noise);
    if (isChanged)
        byte.value ^= 1 << m_dice() % 8;
    m_counters.bytesHarmed += isLost || isChanged;
    return !isLost;
}

// The standard's distributions differ between libraries; its engines do not.
bool SerialPort::happens(double chance)
{
    return chance > 0 && double(m_dice()) < chance * 4294967296.0;
}

} // namespace kz::atari
