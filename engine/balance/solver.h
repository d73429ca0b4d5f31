#pragma once

#include "engine/balance/odds.h"

#include <QStringList>

namespace kz {

/// How near to its target a solution is: 0.05 percentage points.
inline constexpr double solverTolerance = 0.0005;

struct Solution {
    int bonus = 0;     ///< The one that comes nearest to the target, in thousandths.
    double chance = 0; ///< What it gives.
    QString obstacle;  ///< Why the target cannot be met, and what can. Empty if it was met.

    bool isMet() const { return obstacle.isEmpty(); }
};

/// Finds the bonus at which a player wins with the chance `target`. The pairing's opponent must be a mob.
Solution solveBonus(const World& world, const Pairing& pairing, double target);

/// The win rate that a player should have against a mob, if the world says.
std::optional<double> targetOf(const MobType& mob);
/// A rate as MobType::target holds it: to a thousandth, and short of both 0 and 1.
int storedTarget(double rate);

struct SolvedTargets {
    int met = 0;
    QStringList obstacles; ///< One for each mob whose target is out of reach. Its bonus is left as it was.
};

/// Sets every mob's bonus so that a player who attacks it on floor wins at its target. A mob that has none
/// takes `usualTarget`, or is left alone.
SolvedTargets solveTargets(World& world, const FightSetup& setup, std::optional<double> usualTarget = {});

} // namespace kz
