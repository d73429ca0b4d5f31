#include "atari-client/machine/chips/pokey.h"

#include "atari-client/machine/unmodelled.h"

#include <utility>
#include <vector>

namespace kz::atari {
namespace {

enum ReadRegister { Allpot = 0x8, Kbcode = 0x9, Random = 0xA, Serin = 0xD, Irqst = 0xE, Skstat = 0xF };
enum WriteRegister { Audctl = 0x8, Stimer = 0x9, Skres = 0xA, Serout = 0xD, Irqen = 0xE, Skctl = 0xF };
enum Status : Byte {
    KeyDown = 0x04,
    ShiftDown = 0x08,
    InputOverrun = 0x20,
    KeyOverrun = 0x40,
    FramingError = 0x80,
};

constexpr Byte noPaddle = 228;

/// One full turn of a shift register that feeds back its first and sixth bits.
std::vector<Byte> polynomialSequence(int bits)
{
    std::vector<Byte> sequence((size_t(1) << bits) - 1);
    std::uint32_t state = 1;
    for (Byte& value : sequence) {
        state = state >> 1 | ((state ^ state >> 5) & 1) << (bits - 1);
        value = Byte(state);
    }
    return sequence;
}

} // namespace

Byte Pokey::read(Address address, Cycle now)
{
    switch (address & 0x0F) {
    case Allpot: return 0;
    case Kbcode: return m_kbcode;
    case Random: return random(now);
    case Serin:
        m_counters.worstReceiveDelay = std::max(m_counters.worstReceiveDelay, now - m_unreadSince);
        m_unreadSince = never;
        return m_serin;
    case Irqst: return ~(m_pending | (m_shifter ? 0 : OutputDone));
    case Skstat: return ~(m_errors | (m_keyDown ? KeyDown | (m_kbcode & 0x40 ? ShiftDown : 0) : 0));
    default: return (address & 0x0F) < Allpot ? noPaddle : 0xFF;
    }
}

void Pokey::write(Address address, Byte value, Cycle now)
{
    switch (const int index = address & 0x0F) {
    case Audctl: m_audctl = value; break;
    case Stimer: m_timersRestartedAt = now; break;
    case Skres: m_errors = 0; break;
    case Serout:
        m_counters.outputOverwrites += m_serout.has_value();
        if (!isHeldInReset())
            m_serout = value;
        scheduleHandOver(now);
        break;
    case Irqen:
        m_timersEnabledAt = value & Timers ? std::min(m_timersEnabledAt, now) : never;
        m_irqen = value;
        m_pending &= value;
        break;
    case Skctl: writeSkctl(value, now); break;
    default:
        if (index < Audctl)
            (index & 1 ? m_audc : m_audf)[index / 2] = value;
    }
}

void Pokey::refuseTimerInterrupts(Cycle now) const
{
    // Acknowledging one interrupt enables all the others for a moment, which an NMI can draw out.
    constexpr int moment = 10'000;
    if (now - m_timersEnabledAt > moment)
        throw Unmodelled{"enabling POKEY's timer interrupts through $D20E"};
}

void Pokey::writeSkctl(Byte value, Cycle now)
{
    if (value & 0x88)
        throw Unmodelled{"two-tone or break output, set through $D20F,"};
    m_skctl = value;
    if (isHeldInReset()) {
        m_serout.reset();
        m_shifter.reset();
        m_shifterEvent = never;
        m_timersRestartedAt = now;
    }
    scheduleHandOver(now);
}

Byte Pokey::random(Cycle now) const
{
    static const std::vector<Byte> long17 = polynomialSequence(17);
    static const std::vector<Byte> short9 = polynomialSequence(9);
    const std::vector<Byte>& sequence = m_audctl & 0x80 ? short9 : long17;
    return isHeldInReset() ? 0xFF : sequence[size_t(now + Cycle(m_seed) * 7919) % sequence.size()];
}

void Pokey::pressKey(Byte code)
{
    if (!(m_skctl & 0x02))
        return;
    m_kbcode = code;
    m_keyDown = true;
    if (m_pending & OtherKey)
        m_errors |= KeyOverrun;
    raise(OtherKey);
}

/// Ten bits, of two timer periods each. Channel 2 can be joined to 1, and 4 to 3.
int Pokey::timerByteCycles(int upperChannel) const
{
    const bool joined = m_audctl & (upperChannel == 4 ? 0x08 : 0x10);
    const bool fast = m_audctl & (upperChannel == 4 ? 0x20 : 0x40);
    const int upper = m_audf[upperChannel - 1];
    const int divisor = joined ? upper << 8 | m_audf[upperChannel - 2] : upper;
    const int slowTick = m_audctl & 0x01 ? 114 : 28;
    return 20 * (joined && fast ? divisor + 7 : (divisor + 1) * slowTick);
}

int Pokey::transmitByteCycles() const
{
    if (isHeldInReset())
        return 0;
    switch (clockMode()) {
    case 0:
    case 1: return m_externalClock;
    case 2:
    case 4: return timerByteCycles(4);
    case 6:
    case 7: return timerByteCycles(2);
    default: return 0; // Asynchronous input holds channel 4 still while it waits for a start bit.
    }
}

void Pokey::setExternalClock(int byteCycles, Cycle now)
{
    if (std::exchange(m_externalClock, byteCycles) != byteCycles)
        scheduleHandOver(now);
}

/// An idle shifter takes SEROUT on the next tick of the bit clock.
void Pokey::scheduleHandOver(Cycle now)
{
    if (m_shifter || !m_serout)
        return;
    const int bitCycles = transmitByteCycles() / 10;
    m_shifterEvent = bitCycles ? now + bitCycles - now % bitCycles : never;
}

std::optional<SerialByte> Pokey::advance()
{
    const Cycle now = std::exchange(m_shifterEvent, never);
    std::optional<SerialByte> sent = std::exchange(m_shifter, std::nullopt);
    const int byteCycles = transmitByteCycles();
    if (sent && !sent->isReadableAt(byteCycles))
        sent->value = sent->garbled();
    if (m_serout && byteCycles) {
        m_shifter = SerialByte{*std::exchange(m_serout, std::nullopt), byteCycles};
        m_shifterEvent = now + byteCycles;
        raise(OutputReady);
    }
    return sent;
}

void Pokey::receive(SerialByte byte, Cycle now)
{
    const bool usesExternalClock = clockMode() == 0 || clockMode() == 4;
    if (isHeldInReset() || (usesExternalClock && !m_externalClock))
        return;
    const bool isAsynchronous = clockMode() & 1;
    const bool inStep = usesExternalClock || (isAsynchronous && byte.isReadableAt(timerByteCycles(4)) &&
                                              m_timersRestartedAt <= now - byte.cycles);
    if (!inStep) {
        m_errors |= FramingError;
        ++m_counters.framingErrors;
    }
    if (m_pending & InputReady) {
        m_errors |= InputOverrun;
        ++m_counters.overruns;
    }
    m_serin = inStep ? byte.value : byte.garbled();
    if (!(m_pending & InputReady))
        m_unreadSince = m_irqen & InputReady ? now : never;
    raise(InputReady);
}

} // namespace kz::atari
