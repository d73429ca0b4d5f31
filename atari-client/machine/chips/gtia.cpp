#include "atari-client/machine/chips/gtia.h"

#include "atari-client/machine/unmodelled.h"

namespace kz::atari {
namespace {

enum GtiaRegister {
    Sizep0 = 0x08,
    Grafp0 = 0x0D,
    Trig0 = 0x10,
    Colpm0 = 0x12,
    Trig3 = 0x13,
    TvStandard = 0x14,
    Colpf0 = 0x16,
    Colbk = 0x1A,
    Prior = 0x1B,
    Vdelay = 0x1C,
    Gractl = 0x1D,
    Consol = 0x1F,
};

} // namespace

Byte Gtia::read(Address address) const
{
    const int index = address & 0x1F;
    if (index < Trig0 && m_hasShownObjects)
        throw Unmodelled{"reading collisions from " + hex(address)};
    if (index < Trig0)
        return 0;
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
    if (index == Gractl && (value & 0x04))
        throw Unmodelled{"latching the triggers through " + hex(address)};
    if (index == Prior && (value & 0xC0))
        throw Unmodelled{"choosing a GTIA colour mode through " + hex(address)};
    if (index == Vdelay && value != 0)
        throw Unmodelled{"delaying players or missiles through " + hex(address)};

    if (index < Sizep0)
        m_objects.positions[index] = value;
    else if (index < Grafp0)
        m_objects.sizes[index - Sizep0] = value;
    else if (index < Colpm0)
        setGraphics(index - Grafp0, value);
    else if (index < Colpf0)
        m_objects.colours[index - Colpm0] = value & 0xFE;
    else if (index <= Colbk)
        m_colours[index - Colpf0] = value & 0xFE;
    else if (index == Prior)
        m_objects.priority = value;
    else if (index == Gractl)
        m_gractl = value;
    else if (index == Consol)
        m_consoleOutput = value;
}

void Gtia::offerGraphics(int object, Byte graphics)
{
    if (m_gractl & (object == PlayerMissiles::missiles ? 0x01 : 0x02))
        setGraphics(object, graphics);
}

void Gtia::setGraphics(int object, Byte graphics)
{
    m_objects.graphics[object] = graphics;
    m_hasShownObjects = m_hasShownObjects || graphics != 0;
}

} // namespace kz::atari
