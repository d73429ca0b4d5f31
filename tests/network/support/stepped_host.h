#pragma once

#include "engine/host/host.h"
#include "engine/sim/game.h"
#include "netclient/address.h"
#include "tests/support/arena.h"
#include "tests/support/raw_client.h"

namespace kz::test {

/// A seeded host on free loopback ports, whose clock moves only when the test moves it.
class SteppedHost : public Host {
public:
    explicit SteppedHost(const World& world, int maxRate = 0, uint64_t seed = 1)
        : Host(shared(world),
               {.gamePort = 0, .shortPort = 0, .seed = seed, .maxRate = maxRate, .manualClock = true})
    {
        if (const auto error = start())
            qFatal("%s", qPrintable(error->message));
    }

    Address address() const { return {"127.0.0.1", port()}; }
    int players() const { return game().board().playerCount(); }

    void run(int beats)
    {
        for (; beats > 0; --beats) {
            beat();
            QCoreApplication::processEvents();
        }
    }

    /// Beats, with the sockets served in between, until the condition holds.
    bool runUntil(const std::function<bool()>& condition)
    {
        QTimer clock;
        connect(&clock, &QTimer::timeout, this, &Host::beat);
        clock.start(10);
        return RawClient::waitUntil(condition);
    }
};

} // namespace kz::test
