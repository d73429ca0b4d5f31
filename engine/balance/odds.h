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

/// What a player brings to a fight, and how hurt both sides are.
struct FightSetup {
    std::map<QString, int> holds; ///< Counts by item name, so that it means the same in an edited world.
    double playerHealth = 1;      ///< These are shares of full health.
    double opponentHealth = 1;

    /// No more of each than the world lets a player carry.
    std::vector<Holding> holdingsIn(const World& world) const;

    bool operator==(const FightSetup&) const = default;
};

/// A fight, seen from the side of its `subject`.
struct Pairing {
    FighterType subject;
    FighterType opponent;
    bool attacking = true; ///< Whether the subject is the attacker.
    bool inCover = false;  ///< Whether the defender, whichever that is, stands on cover.
    FightSetup setup;      ///< Between two players, its player is the subject.

    /// These give the subject, then the opponent.
    std::pair<Fighter, Fighter> fighters(const World& world) const;
    std::pair<Weight, Weight> weights(const World& world) const;

    bool operator==(const Pairing&) const = default;
};

/// The chance that the subject wins.
double winChance(const World& world, const Pairing& pairing);
std::vector<double> scoreChances(const World& world, const Pairing& pairing);

/// The chance of each health that the subject may have after one fight; 0 is dead.
std::map<int, double> healthChances(const World& world, const Pairing& pairing);

/// The chance that the subject outlives 1, 2, ... `fights` such opponents in a row, never healing.
std::vector<double> survivalChances(const World& world, const Pairing& pairing, int fights);

/// The index of the weapon that a type fires: a mob's own, or what Fire would use in the setup.
std::optional<int> weaponOfType(const World& world, FighterType type, const FightSetup& setup);
/// Those that a player has from the start, or can get from an item.
std::vector<int> playersWeapons(const World& world);
/// `nullopt` if the weapon does no damage.
std::optional<int> shotsToKill(const WeaponType& weapon, int health);
/// The chance that the subject wins once the opponent has lost this much more health: 1 if that kills it.
double winChanceAfterDealing(const World& world, const Pairing& pairing, int damage);
/// The same, once the subject has lost it: 0 if that kills the subject.
double winChanceAfterTaking(const World& world, const Pairing& pairing, int damage);

/// All that odds depend on. It has no levels, so it is cheap to copy and to vary.
World withoutLevels(const World& world);

/// "86.85%". Near 0 and 1 it takes up to six decimals, so as not to read as either.
QString percentText(double chance, int decimals = 2);

} // namespace kz
