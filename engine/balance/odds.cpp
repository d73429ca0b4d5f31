#include "engine/balance/odds.h"

#include <cmath>

namespace kz {
namespace {

/// Calls `visit(roundsWon, chance)` for every score. The least likely sweep, 63 rounds at
/// the extremes of weight, underflows, so the terms are built from the likelier end.
template <typename Visitor>
void forEachScore(int ownWeight, int otherWeight, int rounds, const Visitor& visit)
{
    const double stronger = std::max(ownWeight, otherWeight);
    const double weaker = std::min(ownWeight, otherWeight);
    const double ratio = weaker / stronger;
    double chance = std::pow(stronger / (stronger + weaker), rounds);
    for (int upsets = 0; upsets <= rounds; ++upsets) {
        visit(ownWeight >= otherWeight ? rounds - upsets : upsets, chance);
        chance *= ratio * (rounds - upsets) / (upsets + 1);
    }
}

using HealthChances = std::map<int, double>;

HealthChances afterFight(const World& world, const Pairing& pairing, const HealthChances& before)
{
    const int rounds = world.rules.rounds;
    HealthChances after{{0, 0.0}};
    double& dead = after.begin()->second;
    for (const auto& entry : before) {
        const int health = entry.first;
        if (health == 0) {
            dead += entry.second;
            continue;
        }
        const auto [own, other] = pairing.weights(world, health);
        forEachScore(own.total(), other.total(), rounds, [&](int won, double chance) {
            (2 * won > rounds ? after[healthAfterWinning(world.rules, health, rounds - won)] : dead) +=
                entry.second * chance;
        });
    }
    return after;
}

HealthChances unhurt(const World& world, const Pairing& pairing)
{
    return {{Fighter::fresh(world, pairing.subject).health, 1.0}};
}

} // namespace

double winChance(int ownWeight, int otherWeight, int rounds)
{
    // Summing the smaller share keeps its digits, and makes the two sides' chances add up to one.
    double upset = 0;
    forEachScore(std::min(ownWeight, otherWeight), std::max(ownWeight, otherWeight), rounds,
                 [&](int won, double chance) { upset += 2 * won > rounds ? chance : 0; });
    return ownWeight < otherWeight ? upset : 1 - upset;
}

std::vector<double> scoreChances(int ownWeight, int otherWeight, int rounds)
{
    std::vector<double> chances(rounds + 1);
    forEachScore(ownWeight, otherWeight, rounds, [&](int won, double chance) { chances[won] = chance; });
    return chances;
}

std::vector<FighterType> fighterTypes(const World& world)
{
    std::vector<FighterType> types(world.mobs.size() + 1);
    for (int mob = 0; mob < std::ssize(world.mobs); ++mob)
        types[mob + 1] = mob;
    return types;
}

QString typeName(const World& world, FighterType type)
{
    return type ? world.mobs[*type].name : playerTypeName.toString();
}

std::pair<Weight, Weight> Pairing::weights(const World& world, std::optional<int> health) const
{
    Fighter own = Fighter::fresh(world, subject);
    Fighter other = Fighter::fresh(world, opponent);
    own.health = health.value_or(own.health);
    (attacking ? other : own).onCover = inCover;
    const Weights both = attacking ? weigh(world, own, other) : weigh(world, other, own);
    return attacking ? std::pair(both.attacker, both.defender) : std::pair(both.defender, both.attacker);
}

double winChance(const World& world, const Pairing& pairing)
{
    const auto [own, other] = pairing.weights(world);
    return winChance(own.total(), other.total(), world.rules.rounds);
}

std::vector<double> scoreChances(const World& world, const Pairing& pairing)
{
    const auto [own, other] = pairing.weights(world);
    return scoreChances(own.total(), other.total(), world.rules.rounds);
}

std::map<int, double> healthChances(const World& world, const Pairing& pairing)
{
    return afterFight(world, pairing, unhurt(world, pairing));
}

std::vector<double> survivalChances(const World& world, const Pairing& pairing, int fights)
{
    std::vector<double> chances(fights);
    HealthChances healths = unhurt(world, pairing);
    for (double& alive : chances) {
        healths = afterFight(world, pairing, healths);
        for (const auto& [health, chance] : healths)
            alive += health > 0 ? chance : 0;
    }
    return chances;
}

World withoutLevels(const World& world)
{
    World rest = world;
    rest.levels = std::vector<Level>();
    return rest;
}

QString percentText(double chance, int decimals)
{
    constexpr int mostDecimals = 6;
    const double margin = 100 * std::min(chance, 1 - chance);
    int shown = decimals;
    while (shown <= mostDecimals && margin * std::pow(10, shown) <= 0.5)
        ++shown;
    return QString::number(100 * chance, 'f', shown > mostDecimals ? decimals : shown) + '%';
}

} // namespace kz
