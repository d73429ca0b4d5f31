#include "engine/world/parameters.h"

#include <QStringList>

namespace kz {
namespace {

constexpr int maxHealth = 10'000;
constexpr int maxBonus = 100'000 * milli;
constexpr int maxDelayMs = 3'600'000;

constexpr uint8_t bit(Behaviour behaviour)
{
    return static_cast<uint8_t>(1U << static_cast<unsigned>(behaviour));
}

constexpr uint8_t chasers = bit(Behaviour::Hunt) | bit(Behaviour::Guard);
constexpr uint8_t watchers = chasers | bit(Behaviour::Flee);
constexpr uint8_t movers = watchers | bit(Behaviour::Wander) | bit(Behaviour::Patrol);

// Grouped, and within a group in the order that files and forms show them.
// clang-format off
const Parameter table[] = {
    {ParameterGroup::Rules, "tick_rate", "Tick rate", "/s", "How many times a second the game advances.",
     1, 240, &Rules::tickRate},
    {ParameterGroup::Rules, "rounds", "Rounds", "", "Rounds rolled in a fight. The majority wins, so more rounds favour the stronger side.",
     1, 63, &Rules::rounds, 1, true},
    {ParameterGroup::Rules, "wound", "Wound", "", "Health that the winner loses for each round that it lost, down to 1.",
     0, maxHealth, &Rules::wound},
    {ParameterGroup::Rules, "cover_bonus", "Cover bonus", "", "Weight added to a defender who stands on cover.",
     -maxBonus, maxBonus, &Rules::coverBonus, milli},
    {ParameterGroup::Rules, "max_players", "Most players", "", "How many may play at once.",
     1, maxPlayersLimit, &Rules::maxPlayers},
    {ParameterGroup::Rules, "steps_per_second", "Player steps", "/s", "The fastest that a player may walk; 0 is no limit. An early step waits its turn.",
     0, 255, &Rules::stepsPerSecond},

    {ParameterGroup::Player, "health", "Health", "", "A player's full health. Present health counts towards weight in a fight.",
     1, maxHealth, &PlayerType::health},
    {ParameterGroup::Player, "bonus", "Bonus", "", "Weight added to a player in every fight.",
     -maxBonus, maxBonus, &PlayerType::bonus, milli},
    {ParameterGroup::Player, "bonus_vs_mobs", "Bonus against mobs", "", "Further weight for a player who faces a mob.",
     -maxBonus, maxBonus, &PlayerType::bonusVsMobs, milli},

    {ParameterGroup::Mob, "health", "Health", "", "The mob's full health. Present health counts towards weight in a fight.",
     1, maxHealth, &MobType::health},
    {ParameterGroup::Mob, "bonus", "Bonus", "", "Weight added to the mob in every fight.",
     -maxBonus, maxBonus, &MobType::bonus, milli},
    {ParameterGroup::Mob, "step_ms", "Shortest pause", "ms", "The least time between steps while it has no player in mind.",
     1, maxDelayMs, &MobType::stepMinMs, 1, false, 0, movers},
    {ParameterGroup::Mob, "step_ms", "Longest pause", "ms", "The most time between steps while it has no player in mind.",
     1, maxDelayMs, &MobType::stepMaxMs, 1, false, 1, movers},
    {ParameterGroup::Mob, "sight", "Sight", "cells", "How far off it notices a player, counted in steps.",
     0, 2 * maxLevelSide, &MobType::sight, 1, false, {}, watchers},
    {ParameterGroup::Mob, "chase_ms", "Reaction", "ms", "How often it looks for players, and steps when chasing or fleeing.",
     1, maxDelayMs, &MobType::chaseMs, 1, false, {}, watchers | bit(Behaviour::Patrol)},
    {ParameterGroup::Mob, "close_range", "Close range", "cells", "Within this distance of its prey it changes to the close pace.",
     0, 2 * maxLevelSide, &MobType::closeRange, 1, false, {}, chasers},
    {ParameterGroup::Mob, "close_ms", "Close pace", "ms", "The time between steps at close range.",
     1, maxDelayMs, &MobType::closeMs, 1, false, {}, chasers},
};
// clang-format on

template <typename AnyWorld>
auto& fieldOf(const Parameter& parameter, AnyWorld& world, int mob)
{
    if (const auto* field = std::get_if<int Rules::*>(&parameter.field))
        return world.rules.**field;
    if (const auto* field = std::get_if<int PlayerType::*>(&parameter.field))
        return world.player.**field;
    return world.mobs.at(mob).*std::get<int MobType::*>(parameter.field);
}

void listChanges(QStringList& changes, const QString& owner, ParameterGroup group, const World& before,
                 int oldMob, const World& after, int newMob)
{
    for (const Parameter& parameter : parametersOf(group)) {
        const int from = parameter.get(before, oldMob);
        const int to = parameter.get(after, newMob);
        if (from != to)
            changes << QString("%1%2 %3 -> %4")
                           .arg(owner, parameter.key, parameter.text(from), parameter.text(to));
    }
}

} // namespace

int Parameter::get(const World& world, int mob) const
{
    return fieldOf(*this, world, mob);
}

void Parameter::set(World& world, int mob, int value) const
{
    fieldOf(*this, world, mob) = value;
}

QString Parameter::text(int value) const
{
    return QString::number(static_cast<double>(value) / scale, 'g', 12);
}

std::span<const Parameter> allParameters()
{
    return table;
}

std::span<const Parameter> parametersOf(ParameterGroup group)
{
    const auto inGroup = [group](const Parameter& parameter) { return parameter.group == group; };
    const auto* first = std::find_if(std::begin(table), std::end(table), inGroup);
    return {first, std::find_if_not(first, std::end(table), inGroup)};
}

const Parameter* findParameter(ParameterGroup group, QStringView key, int element)
{
    for (const Parameter& parameter : parametersOf(group)) {
        if (key == QLatin1String(parameter.key) && parameter.element.value_or(0) == element)
            return &parameter;
    }
    return nullptr;
}

QString describeChange(const World& before, const World& after)
{
    QStringList changes;
    listChanges(changes, "", ParameterGroup::Rules, before, 0, after, 0);
    listChanges(changes, "player ", ParameterGroup::Player, before, 0, after, 0);
    for (size_t index = 0; index < after.mobs.size(); ++index) {
        const MobType& mob = after.mobs[index];
        const auto old = before.findMob(mob.name);
        if (!old) {
            changes << "new mob " + mob.name;
            continue;
        }
        if (before.mobs[*old].behaviour != mob.behaviour)
            changes << QString("%1 behaviour -> %2").arg(mob.name, infoOf(mob.behaviour).name);
        listChanges(changes, mob.name + ' ', ParameterGroup::Mob, before, *old, after,
                    static_cast<int>(index));
    }
    for (const Level& level : after.levels) {
        const auto old = before.findLevel(level.name);
        if (!old)
            changes << "new level " + level.name;
        else if (before.levels[*old].terrain != level.terrain)
            changes << "terrain of " + level.name;
        else if (before.levels[*old] != level)
            changes << "spawns or portals of " + level.name;
    }
    constexpr int mostShown = 3;
    if (changes.size() > mostShown)
        return changes.first(mostShown).join(", ") + QString(" and %1 more").arg(changes.size() - mostShown);
    return changes.isEmpty() ? QString("the world was edited") : changes.join(", ");
}

} // namespace kz
