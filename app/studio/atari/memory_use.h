#pragma once

#include "atari-client/machine/machine.h"

namespace kz {

enum class PageUse : uint8_t { Untouched, Program, Variables, Screen, System };

/// What each 256 bytes of the Atari's memory hold.
using MemoryUse = std::array<PageUse, 256>;

/// Works out the use of memory from the executable and from watching it run, so it suits any program.
class MemorySurvey {
public:
    /// Later changes are taken against the memory as it is now, which should be at power-on.
    MemorySurvey(const atari::Xex& program, const atari::Machine& machine);

    const MemoryUse& look(const atari::Machine& machine);

private:
    QByteArray m_atPowerOn;
    MemoryUse m_use{};
};

} // namespace kz
