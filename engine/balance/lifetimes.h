#pragma once

#include "engine/sim/entity.h"

#include <map>

namespace kz {

/// How long lives lasted, to a tenth of a second. A life that the game's end cut short counts for as long as
/// it was seen (the Kaplan-Meier estimate), so that short games do not make lives look short.
class Lifetimes {
public:
    struct Point {
        double seconds;
        double alive; ///< The share of lives that last longer.
    };

    void addDeath(GameTime age) { ++m_ends[age / grain].died; }
    void addSurvivor(GameTime age) { ++m_ends[age / grain].survived; }

    /// A point for each age at which a life ended.
    std::vector<Point> curve() const;
    /// Nothing if more than half outlasted the game.
    std::optional<double> medianSeconds() const;

    Lifetimes& operator+=(const Lifetimes& other);
    bool operator==(const Lifetimes&) const = default;

private:
    static constexpr GameTime grain = milliseconds(100);

    struct Ends {
        int64_t died = 0;
        int64_t survived = 0;

        bool operator==(const Ends&) const = default;
    };

    std::map<int64_t, Ends> m_ends;
};

constexpr double secondsOf(GameTime time)
{
    return static_cast<double>(time) / milliseconds(1000);
}

} // namespace kz
