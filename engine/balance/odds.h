#pragma once

#include "engine/sim/combat.h"

#include <map>

namespace kz {

/// The chance that a side wins most of `rounds`. Weights are totals, in any one unit.
double winChance(int ownWeight, int otherWeight, int rounds);

/// The chance that a side wins exactly 0, 1, ... `rounds` rounds.
std::vector<double> scoreChances(int ownWeight, int otherWeight, int rounds);

/// An index in World::mobs, or nothing for a player.
using FighterType = std::optional<int>;

/// The player, then each mob.
std::vector<FighterType> fighterTypes(const World& world);
QString typeName(const World& world, FighterType type);

/// A fight, seen from the side of its `subject`. The opponent is always at full health.
struct Pairing {
    FighterType subject;
    FighterType opponent;
    bool attacking = true; ///< Whether the subject is the attacker.
    bool inCover = false;  ///< Whether the defender, whichever that is, stands on cover.

    /// The subject's weight, then the opponent's. The subject is at full health unless `health` is given.
    std::pair<Weight, Weight> weights(const World& world, std::optional<int> health = {}) const;

    bool operator==(const Pairing&) const = default;
};

/// The chance that the subject wins.
double winChance(const World& world, const Pairing& pairing);
std::vector<double> scoreChances(const World& world, const Pairing& pairing);

/// The chance of each health that the subject may have after one fight; 0 is dead.
std::map<int, double> healthChances(const World& world, const Pairing& pairing);

/// The chance that the subject outlives 1, 2, ... `fights` fresh opponents in a row, never healing.
std::vector<double> survivalChances(const World& world, const Pairing& pairing, int fights);

/// All that odds depend on. It has no levels, so it is cheap to copy and to vary.
World withoutLevels(const World& world);

/// "86.85%". Near 0 and 1 it takes up to six decimals, so as not to read as either.
QString percentText(double chance, int decimals = 2);

} // namespace kz
