#pragma once

#include "atari-client/machine/chips/cpu.h"
#include "atari-client/machine/chips/memory.h"
#include "atari-client/machine/xex.h"

namespace kz::atari {

/// Thrown when the program has ended or crashed.
struct Halt {
    QString reason;
};

/// What the OS asks of the host, with an otherwise fatal opcode followed by a number: the boot disk's part,
/// and words for why it cannot go on.
class OsServices {
public:
    static constexpr Byte opcode = 0x02;

    OsServices(std::vector<Segment> program, Memory& memory, Bus& bus);

    void serve(Registers& registers);

private:
    /// Loads up to a segment that sets INITAD, and says whether there was one.
    bool loadSegments();

    std::vector<Segment> m_program;
    Memory& m_memory;
    Bus& m_bus;
    size_t m_nextSegment = 0;
};

} // namespace kz::atari
