#pragma once

#include "engine/balance/odds.h"

namespace kz {

/// How near to its target a solution is: 0.05 percentage points.
inline constexpr double solverTolerance = 0.0005;

struct Solution {
    int bonus = 0;     ///< The one that comes nearest to the target, in thousandths.
    double chance = 0; ///< What it gives.
    QString obstacle;  ///< Why the target cannot be met, and what can. Empty if it was met.

    bool isMet() const { return obstacle.isEmpty(); }
};

/// Finds a mob's bonus at which a player beats it with the chance `target`. The flags are those of Pairing.
Solution solveBonus(const World& world, int mob, double target, bool attacking = true, bool inCover = false);

} // namespace kz
