#include "engine/world/parameters.h"

#include "engine/world/words.h"

#include <QStringList>

namespace kz {
namespace {

/// Has one of each part, as it is by default.
const World& worldOfDefaults()
{
    static const World world = [] {
        World made{.levels = {Level{.spawns = {Spawn{}}}}};
        for (const GroupInfo& info : allGroups) {
            if (countOf(made, info.group) == 0)
                addPart(made, info.group);
        }
        return made;
    }();
    return world;
}

void listChanges(QStringList& changes, const QString& owner, ParameterGroup group, const World& before,
                 int oldIndex, const World& after, int newIndex)
{
    for (int format = 1; format <= newestWorldFormat; ++format) {
        for (const Parameter& parameter : parametersOf(group, format)) {
            const ParameterValue from = parameter.value(before, oldIndex);
            const ParameterValue to = parameter.value(after, newIndex);
            const auto shown = [&](const ParameterValue& value) {
                const QString text = parameter.text(value);
                return text.isEmpty() ? QString("none") : text;
            };
            if (from == to)
                continue;
            if (parameter.kind() == ParameterKind::Text || parameter.kind() == ParameterKind::Drops)
                changes << owner + parameter.key + " changed";
            else
                changes << QString("%1%2 %3 -> %4").arg(owner, parameter.key, shown(from), shown(to));
        }
    }
}

void listNamedChanges(QStringList& changes, const GroupInfo& info, const World& before, const World& after)
{
    for (int index = 0; index < countOf(after, info.group); ++index) {
        const QString name = nameOf(after, info.group, index);
        const auto old = findPart(before, info.group, name);
        if (!old) {
            changes << QString("new %1 %2").arg(info.key, name);
            continue;
        }
        if (info.group == ParameterGroup::Mob && before.mobs[*old].behaviour != after.mobs[index].behaviour)
            changes << QString("%1 behaviour -> %2").arg(name, infoOf(after.mobs[index].behaviour).name);
        listChanges(changes, name + ' ', info.group, before, *old, after, index);
    }
}

} // namespace

int countOf(const World& world, ParameterGroup group)
{
    switch (group) {
    case ParameterGroup::Mob: return static_cast<int>(world.mobs.size());
    case ParameterGroup::Match: return world.match ? 1 : 0;
    case ParameterGroup::Team: return static_cast<int>(world.teams.size());
    case ParameterGroup::Tile: return static_cast<int>(world.tiles.size());
    case ParameterGroup::Item: return static_cast<int>(world.items.size());
    case ParameterGroup::Weapon: return static_cast<int>(world.weapons.size());
    case ParameterGroup::Spawn: return spawnIndex(world, static_cast<int>(world.levels.size()), 0);
    default: return 1;
    }
}

QString nameOf(const World& world, ParameterGroup group, int index)
{
    switch (group) {
    case ParameterGroup::Mob: return world.mobs.at(index).name;
    case ParameterGroup::Team: return world.teams.at(index).name;
    case ParameterGroup::Tile: return world.tiles.at(index).name;
    case ParameterGroup::Item: return world.items.at(index).name;
    case ParameterGroup::Weapon: return world.weapons.at(index).name;
    default: return {};
    }
}

std::optional<int> findPart(const World& world, ParameterGroup group, const QString& name)
{
    for (int index = 0; index < countOf(world, group) && !name.isEmpty(); ++index) {
        if (nameOf(world, group, index) == name)
            return index;
    }
    return std::nullopt;
}

int addPart(World& world, ParameterGroup group, const QString& name)
{
    switch (group) {
    case ParameterGroup::Mob: world.mobs.push_back({name}); break;
    case ParameterGroup::Match: world.match = MatchRules(); break;
    case ParameterGroup::Team: world.teams.push_back({name}); break;
    case ParameterGroup::Tile: world.tiles.push_back({name}); break;
    case ParameterGroup::Item: world.items.push_back({name}); break;
    case ParameterGroup::Weapon: world.weapons.push_back({name}); break;
    default: break;
    }
    return countOf(world, group) - 1;
}

int spawnIndex(const World& world, int level, int spawn)
{
    for (int earlier = 0; earlier < level; ++earlier)
        spawn += static_cast<int>(world.levels[earlier].spawns.size());
    return spawn;
}

std::pair<int, int> spawnPlace(const World& world, int index)
{
    int level = 0;
    for (; level < std::ssize(world.levels) && index >= std::ssize(world.levels[level].spawns); ++level)
        index -= static_cast<int>(world.levels[level].spawns.size());
    return {level, index};
}

QString pathOf(const World& world, ParameterGroup group, int index, const QString& key)
{
    const GroupInfo& info = infoOf(group);
    if (group == ParameterGroup::World)
        return key;
    if (group == ParameterGroup::Spawn) {
        const auto [level, spawn] = spawnPlace(world, index);
        return QString("level[%1].spawn[%2].").arg(level).arg(spawn) + key;
    }
    return info.key + (info.named ? QString("[%1].").arg(index) : QString(".")) + key;
}

ParameterValue Parameter::defaultValue() const
{
    return value(worldOfDefaults());
}

bool Parameter::applies(const World& world, int index) const
{
    return (group != ParameterGroup::Mob || appliesTo(world.mobs.at(index).behaviour)) &&
           (condition == nullptr || condition(world, index));
}

QString Parameter::text(const ParameterValue& value) const
{
    if (const auto* string = std::get_if<QString>(&value))
        return *string;
    if (const auto* drops = std::get_if<std::vector<Drop>>(&value)) {
        QStringList names;
        for (const Drop& drop : *drops)
            names << drop.what;
        return names.join(", ");
    }
    const int* stored = std::get_if<int>(&value);
    if (stored == nullptr)
        return {};
    const auto mark = static_cast<char32_t>(*stored);
    switch (kind()) {
    case ParameterKind::Flag: return *stored != 0 ? "true" : "false";
    case ParameterKind::Choice: return field.choices[*stored];
    case ParameterKind::Colour: return colourText(*stored);
    case ParameterKind::Mark: return QString::fromUcs4(&mark, 1);
    default: return QString::number(static_cast<double>(*stored) / scale, 'g', 12);
    }
}

std::span<const Parameter> parametersOf(ParameterGroup group, int format)
{
    const std::span<const Parameter> table = allParameters(format);
    const auto inGroup = [group](const Parameter& parameter) { return parameter.group == group; };
    const auto first = std::find_if(table.begin(), table.end(), inGroup);
    return {first, std::find_if_not(first, table.end(), inGroup)};
}

std::vector<std::span<const Parameter>> parametersByKey(ParameterGroup group, int format)
{
    std::vector<std::span<const Parameter>> keys;
    for (const Parameter& parameter : parametersOf(group, format)) {
        if (keys.empty() || keys.back().front().outerKey() != parameter.outerKey())
            keys.emplace_back(&parameter, 1);
        else
            keys.back() = {keys.back().data(), keys.back().size() + 1};
    }
    return keys;
}

const Parameter* findParameter(ParameterGroup group, QStringView key, int element)
{
    for (int format = 1; format <= newestWorldFormat; ++format) {
        for (const Parameter& parameter : parametersOf(group, format)) {
            if (key == QLatin1String(parameter.key) && parameter.element.value_or(0) == element)
                return &parameter;
        }
    }
    return nullptr;
}

QString describeChange(const World& before, const World& after)
{
    QStringList changes;
    listChanges(changes, "", ParameterGroup::Rules, before, 0, after, 0);
    listChanges(changes, "player ", ParameterGroup::Player, before, 0, after, 0);
    listChanges(changes, "", ParameterGroup::World, before, 0, after, 0);
    if (before.match && after.match)
        listChanges(changes, "match ", ParameterGroup::Match, before, 0, after, 0);
    else if (before.match != after.match)
        changes << (after.match ? "new match rules" : "no more matches");
    for (const GroupInfo& info : allGroups) {
        if (info.named)
            listNamedChanges(changes, info, before, after);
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
    const auto isKept = [&](const Level& level) { return before.findLevel(level.name).has_value(); };
    if (before.name != after.name && std::ranges::none_of(after.levels, isKept))
        return "the world is now " + after.name;
    if (changes.size() > mostShown)
        return changes.first(mostShown).join(", ") + QString(" and %1 more").arg(changes.size() - mostShown);
    return changes.isEmpty() ? QString("the world was edited") : changes.join(", ");
}

} // namespace kz
