#include "engine/sim/combat.h"

#include <bit>

namespace kz {
namespace {

Weight weightOf(const World& world, const Fighter& fighter, const Fighter& opponent)
{
    if (fighter.mob)
        return {fighter.health * milli, world.mobs[*fighter.mob].bonus};
    return {fighter.health * milli, world.player.bonus, opponent.mob ? world.player.bonusVsMobs : 0, 0,
            fighter.heldBonus};
}

} // namespace

Fighter Fighter::fresh(const World& world, std::optional<int> mob)
{
    return {mob, world.fullHealth(mob)};
}

Fighter Fighter::of(const World& world, const Body& body)
{
    return of(world, body, world.levels[body.level].terrain.at(body.cell));
}

Fighter Fighter::of(const World& world, const Body& body, Terrain ground)
{
    constexpr int64_t mostHeld = int64_t{100'000} * milli;
    int64_t held = 0;
    for (const Holding& holding : body.holds)
        held += int64_t{world.items[holding.item].bonus} * holding.count;
    return {body.mobType(), body.health, ground == Terrain::Cover,
            static_cast<int>(std::clamp(held, -mostHeld, mostHeld))};
}

Weights weigh(const World& world, const Fighter& attacker, const Fighter& defender)
{
    Weights weights{weightOf(world, attacker, defender), weightOf(world, defender, attacker)};
    weights.defender.cover = defender.onCover ? world.rules.coverBonus : 0;
    return weights;
}

int FightResult::attackerScore() const
{
    return std::popcount(attackerRounds);
}

FightResult rollFight(const Weights& weights, int rounds, Random& random)
{
    const int own = weights.attacker.total();
    const int both = own + weights.defender.total();
    FightResult result{rounds};
    for (int round = 0; round < rounds; ++round) {
        if (random.below(both) < own)
            result.attackerRounds |= uint64_t{1} << round;
    }
    return result;
}

int healthAfterWinning(const Rules& rules, int health, int roundsLost)
{
    return std::max(1, health - rules.wound * roundsLost);
}

} // namespace kz
