#pragma once

#include "engine/sim/entity.h"
#include "engine/sim/random.h"

namespace kz {

/// One side of a fight, as far as the odds care.
struct Fighter {
    std::optional<int> mob; ///< Its index in World::mobs; `nullopt` is a player.
    int health = 0;
    bool onCover = false;
    int heldBonus = 0; ///< From its items, in thousandths.

    /// At full health, on floor.
    static Fighter fresh(const World& world, std::optional<int> mob);
    /// As it is now, where it stands.
    static Fighter of(const World& world, const Body& body);
    /// The same, for a cell whose tile may have changed.
    static Fighter of(const World& world, const Body& body, Terrain ground);
};

/// The parts of a fighter's weight, in thousandths.
struct Weight {
    int health = 0;
    int bonus = 0;
    int bonusVsMobs = 0;
    int cover = 0;
    int held = 0;

    int total() const { return std::max(milli, health + bonus + bonusVsMobs + cover + held); }
};

struct Weights {
    Weight attacker;
    Weight defender;
};

/// Each round is won with probability own total / both totals.
Weights weigh(const World& world, const Fighter& attacker, const Fighter& defender);

struct FightResult {
    int rounds = 0;
    uint64_t attackerRounds = 0; ///< A bit for each round that the attacker won; the first is bit 0.

    bool attackerWonRound(int round) const { return (attackerRounds >> round & 1) != 0; }
    int attackerScore() const;
    int winnerScore() const { return std::max(attackerScore(), rounds - attackerScore()); }
    int loserScore() const { return rounds - winnerScore(); }
    bool attackerWon() const { return 2 * attackerScore() > rounds; }

    bool operator==(const FightResult&) const = default;
};

FightResult rollFight(const Weights& weights, int rounds, Random& random);

/// What the winner is left with.
int healthAfterWinning(const Rules& rules, int health, int roundsLost);

} // namespace kz
