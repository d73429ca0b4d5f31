#pragma once

#include "atari-client/machine/settings.h"

#include <cstdlib>

namespace kz::atari {

/// A byte that has just crossed the serial cable, and how long its ten bits took.
struct SerialByte {
    Byte value = 0;
    int cycles = 0;

    /// A receiver that is 5% off samples the stop bit half a bit from its middle.
    bool isReadableAt(int receiverCycles) const
    {
        return std::abs(cycles - receiverCycles) * 20 < receiverCycles;
    }
    /// What a receiver that is out of step makes of it. Never the value that was sent.
    Byte garbled() const { return Byte(value << 1 | (~value & 1)); }
};

} // namespace kz::atari
