#pragma once

#include "atari-client/machine/keyboard.h"

namespace kz::atari {

/// The 6520: the joystick on port A, memory banking on port B, and the serial port's control lines.
class Pia {
public:
    void reset();
    Byte read(Address address);
    void write(Address address, Byte value);

    void setJoystick(const Joystick& joystick);
    /// The FujiNet pulls PROCEED low to assert it.
    void setProceed(bool asserted);

    bool motor() const { return m_a.pullsLineLow(); }
    bool command() const { return m_b.pullsLineLow(); }
    bool romEnabled() const { return m_b.pins() & 0x01; }
    bool irq() const { return m_proceedFlag && (m_a.control & 0x01); }

private:
    struct Port {
        Byte output = 0;
        Byte direction = 0;
        Byte control = 0;

        Byte pins() const { return output | ~direction; }
        bool selectsData() const { return control & 0x04; }
        bool pullsLineLow() const { return (control & 0x38) == 0x30; }
    };

    Port m_a;
    Port m_b;
    Byte m_sticks = 0xFF;
    bool m_proceed = false;
    bool m_proceedFlag = false;
};

} // namespace kz::atari
