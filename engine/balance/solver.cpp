#include "engine/balance/solver.h"

#include "engine/world/parameters.h"

#include <cmath>
#include <numeric>

namespace kz {
namespace {

/// The last value from `low` to `high` that passes a test which `low` passes, and which fails from some point
/// on.
template <typename Test>
int lastPassing(int low, int high, const Test& passes)
{
    while (low < high) {
        const int middle = std::midpoint(high, low);
        if (passes(middle))
            low = middle;
        else
            high = middle - 1;
    }
    return low;
}

} // namespace

Solution solveBonus(const World& world, const Pairing& pairing, double target)
{
    const Parameter& bonus = *findParameter(ParameterGroup::Mob, u"bonus");
    const int mob = pairing.opponent.value();
    World trial = withoutLevels(world);
    const auto with = [&](int value) -> const World& {
        bonus.set(trial, mob, value);
        return trial;
    };
    const auto weightAt = [&](int value) { return pairing.weights(with(value)).second.total(); };
    const auto chanceAt = [&](int value) { return winChance(with(value), pairing); };

    // Below some bonus the weight stops falling.
    const int leastWeight = weightAt(bonus.minimum);
    const int weakest =
        lastPassing(bonus.minimum, bonus.maximum, [&](int value) { return weightAt(value) == leastWeight; });
    const int above =
        lastPassing(weakest, bonus.maximum, [&](int value) { return chanceAt(value) > target; });
    const int below = std::min(above + 1, bonus.maximum);
    const int best = chanceAt(above) - target <= target - chanceAt(below) ? above : below;

    Solution solution{best, chanceAt(best)};
    if (target > 0 && target < 1 && std::abs(solution.chance - target) <= solverTolerance)
        return solution;
    const QString name = world.mobs[mob].name;
    const QString reached = percentText(solution.chance);
    const char* sentence = "No bonus comes within 0.05 points. The nearest for %1 is %2, at a bonus of %3.";
    if (target >= chanceAt(weakest))
        sentence = "A player can beat %1 at most %2 of the time, at a bonus of %3: no weight is under 1.";
    else if (target <= chanceAt(bonus.maximum))
        sentence = "A player beats %1 at least %2 of the time, even at the greatest bonus, %3.";
    solution.obstacle = QString(sentence).arg(name, reached, bonus.text(best));
    return solution;
}

std::optional<double> targetOf(const MobType& mob)
{
    return mob.target > 0 ? std::optional(static_cast<double>(mob.target) / milli) : std::nullopt;
}

int storedTarget(double rate)
{
    return qRound(std::clamp(rate * milli, 1.0, milli - 1.0));
}

SolvedTargets solveTargets(World& world, const FightSetup& setup, std::optional<double> usualTarget)
{
    SolvedTargets solved;
    const World rules = withoutLevels(world);
    for (int mob = 0; mob < std::ssize(rules.mobs); ++mob) {
        const auto target = rules.mobs[mob].target > 0 ? targetOf(rules.mobs[mob]) : usualTarget;
        if (!target)
            continue;
        const Solution solution = solveBonus(rules, {.opponent = mob, .setup = setup}, *target);
        if (solution.isMet()) {
            world.mobs[mob].bonus = solution.bonus;
            ++solved.met;
        } else {
            solved.obstacles << solution.obstacle;
        }
    }
    return solved;
}

} // namespace kz
