#pragma once

#include "atari-client/machine/chips/serial_byte.h"
#include "atari-client/machine/counters.h"

#include <array>
#include <optional>

namespace kz::atari {

/// The keyboard, RANDOM, the serial port and their interrupts. Sound registers are kept but not played.
class Pokey {
public:
    Pokey(std::uint32_t seed, Counters& counters) : m_counters(counters), m_seed(seed) {}

    Byte read(Address address, Cycle now);
    void write(Address address, Byte value, Cycle now);
    /// Call once a frame.
    void refuseTimerInterrupts(Cycle now) const;
    bool irq() const { return m_pending || ((m_irqen & OutputDone) && !m_shifter); }

    void pressKey(Byte code);
    void releaseKey() { m_keyDown = false; }

    /// The cycles per byte of the clock that a device supplies, or 0 for none.
    void setExternalClock(int byteCycles, Cycle now);
    void receive(SerialByte byte, Cycle now);
    Cycle nextEvent() const { return m_shifterEvent; }
    /// Call at `nextEvent()`. Gives the byte that has just left, if one has.
    std::optional<SerialByte> advance();

    const std::array<Byte, 4>& frequencies() const { return m_audf; }
    const std::array<Byte, 4>& controls() const { return m_audc; }
    Byte audctl() const { return m_audctl; }

private:
    enum Interrupt : Byte {
        Timers = 0x07,
        OutputDone = 0x08,
        OutputReady = 0x10,
        InputReady = 0x20,
        OtherKey = 0x40,
    };

    void raise(Interrupt interrupt) { m_pending |= interrupt & m_irqen; }
    void writeSkctl(Byte value, Cycle now);
    void scheduleHandOver(Cycle now);
    Byte random(Cycle now) const;
    bool isHeldInReset() const { return (m_skctl & 0x03) == 0; }
    int clockMode() const { return m_skctl >> 4 & 7; }
    int timerByteCycles(int upperChannel) const;
    int transmitByteCycles() const;

    Counters& m_counters;
    std::uint32_t m_seed;
    std::array<Byte, 4> m_audf{};
    std::array<Byte, 4> m_audc{};
    Byte m_audctl = 0;
    Byte m_skctl = 0;
    Byte m_irqen = 0;
    Byte m_pending = 0;
    Byte m_errors = 0;
    Cycle m_timersEnabledAt = never;

    Byte m_kbcode = 0xFF;
    bool m_keyDown = false;

    Byte m_serin = 0;
    Cycle m_unreadSince = never;
    Cycle m_timersRestartedAt = 0;
    int m_externalClock = 0;
    std::optional<Byte> m_serout;
    std::optional<SerialByte> m_shifter;
    Cycle m_shifterEvent = never;
};

} // namespace kz::atari
