#include "atari-client/machine/chips/gtia.h"

#include "atari-client/machine/unmodelled.h"

namespace kz::atari {
namespace {

enum GtiaRegister {
    Grafp0 = 0x0D,
    Trig0 = 0x10,
    Grafm = 0x11,
    Trig3 = 0x13,
    TvStandard = 0x14,
    Colpf0 = 0x16,
    Colbk = 0x1A,
    Prior = 0x1B,
    Gractl = 0x1D,
    Consol = 0x1F,
};

} // namespace

Byte Gtia::read(Address address) const
{
    const int index = address & 0x1F;
    if (index < Trig0)
        return 0; // With no players there are no collisions.
    switch (index) {
    case Trig0: return !m_trigger;
    case Trig0 + 1:
    case Trig0 + 2: return 1;
    case Trig3: return 0; // No cartridge.
    case TvStandard: return m_video == Video::Pal ? 0x01 : 0x0F;
    case Consol:
        return ~(int(m_consoleKeys.start) | m_consoleKeys.select << 1 | m_consoleKeys.option << 2 |
                 m_consoleOutput) &
               0x0F;
    default: throw Unmodelled{"reading GTIA's write-only register " + hex(address)};
    }
}

void Gtia::write(Address address, Byte value)
{
    const int index = address & 0x1F;
    if (index >= Colpf0 && index <= Colbk)
        m_colours[index - Colpf0] = value & 0xFE;
    else if (index == Consol)
        m_consoleOutput = value;
    else if ((index >= Grafp0 && index <= Grafm && value != 0) || (index == Gractl && (value & 0x03)))
        throw Unmodelled{"showing players or missiles through " + hex(address)};
    else if (index == Gractl && (value & 0x04))
        throw Unmodelled{"latching the triggers through " + hex(address)};
    else if (index == Prior && (value & 0xC0))
        throw Unmodelled{"choosing a GTIA colour mode through " + hex(address)};
}

} // namespace kz::atari
