#include "engine/balance/fight_ledger.h"

#include <cmath>

namespace kz {
namespace {

/// What a type brings to its fights; nothing if the world lacks it.
std::optional<std::array<int, 3>> strengthOf(const World& world, const QString& type, bool facesMob)
{
    if (type == playerTypeName)
        return std::array{world.player.health, world.player.bonus, facesMob ? world.player.bonusVsMobs : 0};
    const auto mob = world.findMob(type);
    return mob ? std::optional(std::array{world.mobs[*mob].health, world.mobs[*mob].bonus, 0}) : std::nullopt;
}

} // namespace

Interval Tally::interval() const
{
    if (count == 0)
        return {};
    constexpr double z = 1.959963984540054;
    const double spread = z * z / static_cast<double>(count);
    const double middle = (rate() + spread / 2) / (1 + spread);
    const double reach = std::sqrt(spread * (rate() * (1 - rate()) + spread / 4)) / (1 + spread);
    return {won == 0 ? 0 : middle - reach, won == count ? 1 : middle + reach};
}

Tally& Tally::operator+=(const Tally& other)
{
    count += other.count;
    won += other.won;
    expected += other.expected;
    return *this;
}

void FightLedger::add(const World& world, const Event& event)
{
    const auto known = [&world](const Party& party) {
        return !party.mob || *party.mob < std::ssize(world.mobs);
    };
    if (event.type != EventType::Fight || !known(event.subject) || !known(event.defender))
        return;
    m_tallies[{typeName(world, event.subject.mob), typeName(world, event.defender.mob)}] +=
        {1, event.result.attackerWon() ? 1 : 0,
         winChance(event.attackerWeight, event.defenderWeight, event.result.rounds)};
}

void FightLedger::forgetChanged(const World& before, const World& after)
{
    const auto rulesOf = [](const World& world) {
        return std::array{world.rules.rounds, world.rules.wound, world.rules.coverBonus};
    };
    const auto differs = [&](const QString& type, const QString& other) {
        const bool facesMob = other != playerTypeName;
        return strengthOf(before, type, facesMob) != strengthOf(after, type, facesMob);
    };
    std::erase_if(m_tallies, [&](const auto& entry) {
        const auto& [attacker, defender] = entry.first;
        return rulesOf(before) != rulesOf(after) || differs(attacker, defender) ||
               differs(defender, attacker);
    });
}

Tally FightLedger::playerAgainst(const QString& type) const
{
    const QString player = playerTypeName.toString();
    Tally tally;
    if (const auto attacks = m_tallies.find({player, type}); attacks != m_tallies.end())
        tally += attacks->second;
    if (const auto defences = m_tallies.find({type, player}); defences != m_tallies.end() && type != player)
        tally += defences->second.reversed();
    return tally;
}

int64_t FightLedger::count() const
{
    int64_t total = 0;
    for (const auto& entry : m_tallies)
        total += entry.second.count;
    return total;
}

FightLedger& FightLedger::operator+=(const FightLedger& other)
{
    for (const auto& [names, tally] : other.m_tallies)
        m_tallies[names] += tally;
    return *this;
}

} // namespace kz
