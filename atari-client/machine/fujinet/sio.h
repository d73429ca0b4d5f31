#pragma once

#include "atari-client/machine/counters.h"
#include "atari-client/machine/network.h"
#include "atari-client/machine/unmodelled.h"

namespace kz::atari {

/// What every part of the FujiNet needs from outside.
struct FujiNetContext {
    Network& network;
    Settings settings;
    Counters& counters;

    Cycle micros(std::int64_t count) const { return microseconds(settings.video, count); }
    /// Cycles per byte at SIO's standard 19200 baud.
    int standardSpeed() const { return cyclesPerSecond(settings.video) / 1920; }
};

struct SioCommand {
    Byte device = 0;
    Byte code = 0;
    Byte aux1 = 0;
    Byte aux2 = 0;

    int aux() const { return aux1 | aux2 << 8; }
    Unmodelled unmodelled() const
    {
        return {QString("SIO command %1 to device %2").arg(hex(code, 2), hex(device, 2))};
    }
};

struct SioReply {
    enum class Kind {
        Complete,
        Error,
        Silence, ///< The Atari is left to time out.
        Busy,    ///< Ask again later.
    };

    Kind kind = Kind::Complete;
    QByteArray data;
};

} // namespace kz::atari
