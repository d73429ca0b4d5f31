#pragma once

#include "engine/host/host.h"
#include "engine/sim/game.h"
#include "netclient/address.h"
#include "tests/support/arena.h"
#include "tests/support/raw_client.h"
#include "tests/support/waiting.h"

namespace kz::test {

/// A seeded host on free loopback ports, whose clock moves only when the test moves it.
class SteppedHost : public Host {
public:
    explicit SteppedHost(const World& world, int maxRate = 0, uint64_t seed = 1)
        : Host(shared(world), stepped({}, maxRate, seed))
    {
        startOrDie();
    }

    SteppedHost(const World& world, const HostOptions& options) : Host(shared(world), stepped(options, 0, 1))
    {
        startOrDie();
    }

    explicit SteppedHost(const std::vector<RoomPlan>& plans, const HostOptions& options = {})
        : Host(plans, stepped(options, 0, 1))
    {
        startOrDie();
    }

    Address address(const QString& room = {}) const { return {"127.0.0.1", port(), room}; }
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
        return waitUntil(condition);
    }

private:
    static HostOptions stepped(HostOptions options, int maxRate, uint64_t seed)
    {
        options.shortPort = 0;
        options.seed = seed;
        options.maxRate = maxRate;
        options.manualClock = true;
        return options;
    }

    void startOrDie()
    {
        if (const auto error = start())
            qFatal("%s", qPrintable(error->message));
    }
};

} // namespace kz::test
