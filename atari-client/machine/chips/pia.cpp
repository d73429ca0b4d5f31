#include "atari-client/machine/chips/pia.h"

#include "atari-client/machine/unmodelled.h"

namespace kz::atari {

void Pia::reset()
{
    m_a = m_b = {};
    m_proceedFlag = false;
}

Byte Pia::read(Address address)
{
    const bool isA = !(address & 1);
    const Port& port = isA ? m_a : m_b;
    if (address & 2)
        return port.control | (isA && m_proceedFlag ? 0x80 : 0);
    if (!port.selectsData())
        return port.direction;
    if (!isA)
        return port.pins();
    m_proceedFlag = false;
    return port.pins() & m_sticks;
}

void Pia::write(Address address, Byte value)
{
    Port& port = address & 1 ? m_b : m_a;
    if (address & 2) {
        if ((value & 0x30) == 0x20)
            throw Unmodelled{"the PIA's handshake mode, set through " + hex(address) + ','};
        port.control = value & 0x3F;
    } else {
        (port.selectsData() ? port.output : port.direction) = value;
    }
    if (!(m_b.pins() & 0x02))
        throw Unmodelled{"switching BASIC in through $D301"};
    if (!(m_b.pins() & 0x80) && romEnabled())
        throw Unmodelled{"switching the self test in through $D301"};
}

void Pia::setJoystick(const Joystick& joystick)
{
    m_sticks = ~(int(joystick.up) | joystick.down << 1 | joystick.left << 2 | joystick.right << 3);
}

void Pia::setProceed(bool asserted)
{
    const bool wantsRisingEdge = m_a.control & 0x02;
    if (asserted != m_proceed && asserted != wantsRisingEdge)
        m_proceedFlag = true;
    m_proceed = asserted;
}

} // namespace kz::atari
