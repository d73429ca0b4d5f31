#pragma once

#include "engine/balance/odds.h"
#include "engine/sim/event.h"

namespace kz {

struct Interval {
    double low = 0;
    double high = 1;

    bool contains(double value) const { return value >= low && value <= high; }
};

/// Real fights of one kind, and what the exact odds foretold for them.
struct Tally {
    int64_t count = 0;
    int64_t won = 0;
    double expected = 0; ///< The sum of each fight's exact chance, wounds and cover included.

    /// These need at least one fight.
    double rate() const { return static_cast<double>(won) / static_cast<double>(count); }
    double expectedRate() const { return expected / static_cast<double>(count); }
    /// Wilson's 95% score interval, which stays honest for few fights and for rates near 0 and 1.
    Interval interval() const;
    /// The same fights, from the other side.
    Tally reversed() const { return {count, count - won, static_cast<double>(count) - expected}; }

    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

/// Fights by the type names of attacker and defender, from the attacker's side.
class FightLedger {
public:
    using Tallies = std::map<std::pair<QString, QString>, Tally>;

    /// Counts the event if it is a fight. `world` is the one in which it happened.
    void add(const World& world, const Event& event);
    /// Drops the fights whose odds are not the same in both worlds.
    void forgetChanged(const World& before, const World& after);

    const Tallies& tallies() const { return m_tallies; }
    /// All of a player's fights against a type, whoever attacked, from the player's side. Against players it
    /// is the attacker's side.
    Tally playerAgainst(const QString& type) const;
    int64_t count() const;

    FightLedger& operator+=(const FightLedger& other);
    bool operator==(const FightLedger&) const = default;

private:
    Tallies m_tallies;
};

} // namespace kz
