#pragma once

#include "atari-client/machine/settings.h"

namespace kz::atari {

/// Totals since the program was loaded. RESET does not clear them.
struct Counters {
    std::int64_t frames = 0;
    Cycle cycles = 0;
    /// Cycles that screen DMA and WSYNC left to the processor.
    Cycle cpuCycles = 0;
    /// Those of `cpuCycles` that went to passes of a loop that changed no register and no memory.
    Cycle idleCycles = 0;
    /// Display and vertical blank interrupts that an IRQ swallowed.
    std::int64_t lostNmis = 0;

    /// Bytes that arrived while the interrupt for the one before was still pending.
    std::int64_t overruns = 0;
    /// Bytes that POKEY was set to the wrong speed or mode for.
    std::int64_t framingErrors = 0;
    /// Bytes that the program replaced in SEROUT before they were sent.
    std::int64_t outputOverwrites = 0;
    /// The longest that a received byte waited to be read. It is lost after one byte time: 920 at 19200 baud.
    Cycle worstReceiveDelay = 0;
    std::int64_t bytesToAtari = 0;
    std::int64_t bytesFromAtari = 0;
    /// Bytes that `LineFaults` lost or changed.
    std::int64_t bytesHarmed = 0;

    /// Times that the COMMAND line was asserted, so retries count.
    std::int64_t sioTransactions = 0;
    /// TCP connections that N: and NetStream made.
    std::int64_t connections = 0;
    /// Bytes that NetStream's ring dropped because the server sent faster than the cable carries.
    std::int64_t streamBytesDropped = 0;
};

/// The share of the processor's time between two readings that was not spent waiting, from 0 to 1.
constexpr double cpuLoad(const Counters& now, const Counters& earlier = {})
{
    const Cycle available = now.cpuCycles - earlier.cpuCycles;
    const Cycle idle = now.idleCycles - earlier.idleCycles;
    return available > idle ? double(available - idle) / double(available) : 0;
}

} // namespace kz::atari
