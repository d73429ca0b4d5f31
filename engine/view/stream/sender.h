#pragma once

#include "engine/view/stream/mirror_log.h"

#include <deque>
#include <memory>

namespace kz::stream {

/// Milliseconds on any steady clock. The codecs read no clock themselves.
using Millis = int64_t;

/// Keeps a client within its bytes a second: over every whole second, and evenly within one.
class Allowance {
public:
    explicit Allowance(const Limits& limits) : m_limits(limits) {}

    /// The most that may go in a frame now.
    int available(Millis now);
    /// As much of that as costs no later frame its turn.
    int spare(Millis now, int periodMs);
    void spend(Millis now, int bytes);

private:
    Limits m_limits;
    std::deque<std::pair<Millis, int>> m_lastSecond;
    int m_spentLastSecond = 0;
    std::optional<Millis> m_refilled;
    int64_t m_thousandths = 0;
};

/// The host's end of one player's updates: what has been sent, what has arrived, and when to send more.
class Sender {
public:
    explicit Sender(const Limits& limits);

    /// Whether to send now. `periodMs` is the time between chances to.
    bool isDue(Millis now, int periodMs);
    /// Speeds a call of nextFrame() that comes a little later.
    void prepare() const;
    /// The next frame for the line. Call only when isDue().
    QByteArray nextFrame(const Scene& scene, uint8_t tick, uint8_t lastInput, Millis now);
    void receive(const Report& report, Millis now);
    /// Counts a frame that is no update against the bytes a second.
    void spend(Millis now, int bytes) { m_allowance.spend(now, bytes); }

    /// True once the client is so far behind that sequence numbers could be mistaken. It must join afresh.
    bool hasLostTouch() const;
    std::optional<int> leastRoundTripMs() const { return m_leastRoundTrip; }
    std::optional<int> roundTripMs() const { return m_roundTrip; }
    /// What the client will have once all that is on its way has arrived.
    const Picture& told() const { return m_mirror.picture; }

private:
    int64_t numberOf(uint8_t sequence) const;
    int fullWindow() const;
    bool isBlocked() const { return m_newest - m_seen >= std::min(m_window, fullWindow()); }
    void measure(int roundTripMs);

    Limits m_limits;
    Allowance m_allowance;
    UpdatePlanner m_planner;
    Mirror m_mirror;
    MirrorLog m_log;
    int64_t m_applied = 0;
    int64_t m_newest = 0;
    int64_t m_base = 0; ///< The update whose picture m_mirror is.
    int64_t m_seen = 0;
    int64_t m_lastRepair = 0;
    int m_failedRepairs = 0;
    int m_probes = 0;
    int m_window = INT_MAX;
    int m_periodMs = 1;
    Millis m_lastSent = 0;
    Millis m_nextTurn = 0;
    std::optional<int> m_leastRoundTrip;
    std::optional<int> m_roundTrip;
    std::array<uint32_t, sequenceMask + 1> m_sentAt{}; ///< By sequence number. The times wrap round.
};

} // namespace kz::stream
