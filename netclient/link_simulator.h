#pragma once

#include "engine/sim/random.h"

#include <QByteArray>

#include <deque>
#include <optional>

namespace kz {

/// A line's faults, in each direction.
struct LinkProfile {
    int baud = 0;        ///< At ten bits a byte; 0 is no limit.
    int delayMs = 0;     ///< One way, so half the round trip.
    int jitterMs = 0;    ///< Up to this much more. Bytes still keep their order.
    double byteLoss = 0; ///< The chance that any one byte is lost.

    bool isPerfect() const { return *this == LinkProfile{}; }

    bool operator==(const LinkProfile&) const = default;
};

/// One direction of such a line. It reads no clock: times are milliseconds on any steady one.
class LinkSimulator {
public:
    explicit LinkSimulator(uint64_t seed) : m_random(Random::scramble(seed)) {}

    void put(const LinkProfile& profile, QByteArrayView bytes, double now);
    /// What has come through by now.
    QByteArray take(double now);
    std::optional<double> nextArrival() const;
    void clear();

private:
    Random m_random;
    std::deque<std::pair<double, QByteArray>> m_onTheWay;
    double m_lineFreeAt = 0;
};

} // namespace kz
