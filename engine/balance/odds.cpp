#include "engine/balance/odds.h"

#include "engine/sim/rules/weapons.h"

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

std::pair<Weight, Weight> weighSides(const World& world, const Pairing& pairing, const Fighter& own,
                                     const Fighter& other)
{
    const Weights both = pairing.attacking ? weigh(world, own, other) : weigh(world, other, own);
    return pairing.attacking ? std::pair(both.attacker, both.defender)
                             : std::pair(both.defender, both.attacker);
}

double chanceAfterDamage(const World& world, const Pairing& pairing, int taken, int dealt)
{
    auto [own, other] = pairing.fighters(world);
    own.health -= taken;
    other.health -= dealt;
    if (own.health <= 0 || other.health <= 0)
        return own.health > 0 ? 1 : 0;
    const auto [ownWeight, otherWeight] = weighSides(world, pairing, own, other);
    return winChance(ownWeight.total(), otherWeight.total(), world.rules.rounds);
}

using HealthChances = std::map<int, double>;

HealthChances afterFight(const World& world, const Pairing& pairing, const HealthChances& before)
{
    const int rounds = world.rules.rounds;
    HealthChances after{{0, 0.0}};
    double& dead = after.begin()->second;
    auto [subject, opponent] = pairing.fighters(world);
    for (const auto& entry : before) {
        const int health = entry.first;
        if (health == 0) {
            dead += entry.second;
            continue;
        }
        subject.health = health;
        const auto [own, other] = weighSides(world, pairing, subject, opponent);
        forEachScore(own.total(), other.total(), rounds, [&](int won, double chance) {
            (2 * won > rounds ? after[healthAfterWinning(world.rules, health, rounds - won)] : dead) +=
                entry.second * chance;
        });
    }
    return after;
}

HealthChances healthAtFirst(const World& world, const Pairing& pairing)
{
    return {{pairing.fighters(world).first.health, 1.0}};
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

std::vector<Holding> FightSetup::holdingsIn(const World& world) const
{
    std::vector<Holding> holdings;
    for (const auto& [name, wanted] : holds) {
        const auto item = world.findItem(name);
        if (const int count = item ? std::min(wanted, world.items[*item].carry) : 0; count > 0)
            holdings.push_back({static_cast<uint8_t>(*item), count});
    }
    std::ranges::sort(holdings, {}, &Holding::item);
    return holdings;
}

std::pair<Fighter, Fighter> Pairing::fighters(const World& world) const
{
    const auto fighter = [&](FighterType type, bool isThePlayer, bool defends) {
        const double share = isThePlayer ? setup.playerHealth : setup.opponentHealth;
        Body body{.role = type ? Role::Mob : Role::Player,
                  .type = static_cast<uint8_t>(type.value_or(0)),
                  .health = std::max(1, qRound(share * world.fullHealth(type)))};
        if (isThePlayer)
            body.holds = setup.holdingsIn(world);
        return Fighter::of(world, body, defends && inCover ? Terrain::Cover : Terrain::Floor);
    };
    return {fighter(subject, !subject, !attacking), fighter(opponent, subject && !opponent, attacking)};
}

std::pair<Weight, Weight> Pairing::weights(const World& world) const
{
    const auto [own, other] = fighters(world);
    return weighSides(world, *this, own, other);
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
    return afterFight(world, pairing, healthAtFirst(world, pairing));
}

std::vector<double> survivalChances(const World& world, const Pairing& pairing, int fights)
{
    std::vector<double> chances(fights);
    HealthChances healths = healthAtFirst(world, pairing);
    for (double& alive : chances) {
        healths = afterFight(world, pairing, healths);
        for (const auto& [health, chance] : healths)
            alive += health > 0 ? chance : 0;
    }
    return chances;
}

std::optional<int> weaponOfType(const World& world, FighterType type, const FightSetup& setup)
{
    return type ? world.findWeapon(world.mobs[*type].weapon)
                : weaponOf(Links(world), Body{.holds = setup.holdingsIn(world)});
}

std::vector<int> playersWeapons(const World& world)
{
    std::vector<int> weapons;
    for (int weapon = 0; weapon < std::ssize(world.weapons); ++weapon) {
        const QString& name = world.weapons[weapon].name;
        const auto givesIt = [&name](const ItemType& item) { return item.carry > 0 && item.weapon == name; };
        if (name == world.player.weapon || std::ranges::any_of(world.items, givesIt))
            weapons.push_back(weapon);
    }
    return weapons;
}

std::optional<int> shotsToKill(const WeaponType& weapon, int health)
{
    return weapon.damage > 0 ? std::optional((health + weapon.damage - 1) / weapon.damage) : std::nullopt;
}

double winChanceAfterDealing(const World& world, const Pairing& pairing, int damage)
{
    return chanceAfterDamage(world, pairing, 0, damage);
}

double winChanceAfterTaking(const World& world, const Pairing& pairing, int damage)
{
    return chanceAfterDamage(world, pairing, damage, 0);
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
