#include "engine/world/references.h"

#include "engine/world/words.h"

#include <numeric>

namespace kz {
namespace {

int editDistance(const QString& a, const QString& b)
{
    std::vector<int> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : a) {
        int diagonal = row[0]++;
        for (qsizetype column = 1; column <= b.size(); ++column) {
            const int replaced = diagonal + (letter.toLower() == b[column - 1].toLower() ? 0 : 1);
            diagonal = std::exchange(row[column], std::min({replaced, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

QStringList namesIn(const ParameterValue& value)
{
    QStringList names;
    if (const auto* drops = std::get_if<std::vector<Drop>>(&value)) {
        for (const Drop& drop : *drops)
            names << drop.what;
    } else if (const auto& name = std::get<QString>(value); !name.isEmpty()) {
        names << name;
    }
    return names;
}

ParameterValue redirected(const ParameterValue& value, const QString& from, const QString& to)
{
    if (std::holds_alternative<QString>(value))
        return to;
    auto drops = std::get<std::vector<Drop>>(value);
    for (Drop& drop : drops)
        drop.what = drop.what == from ? to : drop.what;
    std::erase_if(drops, [](const Drop& drop) { return drop.what.isEmpty(); });
    return drops;
}

/// What the user of a name does with it.
const char* useWords(const Reference& use)
{
    constexpr std::array<std::pair<const char*, const char*>, 10> phrases{{
        {"takes", "takes it"},
        {"opens", "opens it"},
        {"becomes", "becomes it"},
        {"drops", "drops it"},
        {"weapon", "fires it"},
        {"ammo", "uses it as ammunition"},
        {"team", "belongs to it"},
        {"breeds.what", "breeds it"},
        {"trail.tile", "leaves it as a trail"},
        {"trail.grows_with", "grows a trail with it"},
    }};
    for (const auto& [key, words] : phrases) {
        if (qstrcmp(key, use.key) == 0)
            return words;
    }
    return "uses it";
}

} // namespace

std::vector<Reference> referencesIn(const World& world)
{
    std::vector<Reference> found;
    for (const Parameter& parameter : allParameters(2)) {
        const int count = countOf(world, parameter.group);
        for (int index = 0; parameter.referent && index < count; ++index) {
            for (const QString& name : namesIn(parameter.value(world, index)))
                found.push_back({*parameter.referent, name, parameter.group, index, parameter.key});
        }
    }
    int index = 0;
    for (const Level& level : world.levels) {
        for (const Spawn& spawn : level.spawns) {
            if (!spawn.isForPlayers())
                found.push_back({world.findItem(spawn.what) ? Referent::Item : Referent::Mob, spawn.what,
                                 ParameterGroup::Spawn, index, "what"});
            ++index;
        }
    }
    return found;
}

std::vector<Reference> referencesTo(const World& world, Referent referent, const QString& name)
{
    std::vector<Reference> found = referencesIn(world);
    std::erase_if(found, [&](const Reference& use) { return use.referent != referent || use.name != name; });
    return found;
}

void redirectReferences(World& world, Referent referent, const QString& from, const QString& to)
{
    for (const Reference& use : referencesTo(world, referent, from)) {
        if (const Parameter* parameter = findParameter(use.group, QString(use.key))) {
            parameter->setValue(world, use.index, redirected(parameter->value(world, use.index), from, to));
        } else if (!to.isEmpty()) {
            const auto [level, spawn] = spawnPlace(world, use.index);
            world.levels[level].spawns[spawn].what = to;
        }
    }
}

Referent referentOf(ParameterGroup group)
{
    switch (group) {
    case ParameterGroup::Tile: return Referent::Tile;
    case ParameterGroup::Item: return Referent::Item;
    case ParameterGroup::Weapon: return Referent::Weapon;
    case ParameterGroup::Team: return Referent::Team;
    default: return Referent::Mob;
    }
}

void renamePart(World& world, ParameterGroup group, int index, const QString& name)
{
    redirectReferences(world, referentOf(group), nameOf(world, group, index), name);
    switch (group) {
    case ParameterGroup::Tile: world.tiles.at(index).name = name; break;
    case ParameterGroup::Item: world.items.at(index).name = name; break;
    case ParameterGroup::Weapon: world.weapons.at(index).name = name; break;
    case ParameterGroup::Team: world.teams.at(index).name = name; break;
    default: world.mobs.at(index).name = name;
    }
}

void removePart(World& world, ParameterGroup group, int index)
{
    const QString name = nameOf(world, group, index);
    for (Level& level : world.levels) {
        if (group == ParameterGroup::Mob || group == ParameterGroup::Item)
            std::erase_if(level.spawns, [&](const Spawn& spawn) { return spawn.what == name; });
    }
    redirectReferences(world, referentOf(group), name, {});
    const auto without = [index](auto list) {
        list.erase(list.begin() + index);
        return list;
    };
    switch (group) {
    case ParameterGroup::Tile: {
        std::vector<std::optional<int>> whereNow(world.tiles.size() - 1);
        std::iota(whereNow.begin(), whereNow.end(), 0);
        whereNow.insert(whereNow.begin() + index, std::nullopt);
        world.setTiles(without(world.tiles), whereNow);
        break;
    }
    case ParameterGroup::Item: world.items = without(world.items); break;
    case ParameterGroup::Weapon: world.weapons = without(world.weapons); break;
    case ParameterGroup::Team: world.teams = without(world.teams); break;
    default: world.mobs = without(world.mobs);
    }
    clearIdleValues(world);
}

QStringList dependentsOf(const World& world, ParameterGroup group, int index)
{
    QStringList sentences;
    std::vector<int64_t> counts(world.levels.size());
    for (const Reference& use : referencesTo(world, referentOf(group), nameOf(world, group, index))) {
        const QString user =
            use.group == ParameterGroup::Player ? "The player" : nameOf(world, use.group, use.index);
        if (use.group == ParameterGroup::Spawn)
            ++counts[spawnPlace(world, use.index).first];
        else if (use.group != group || use.index != index)
            sentences << user + ' ' + useWords(use) + '.';
    }
    const bool isTile = group == ParameterGroup::Tile;
    for (size_t level = 0; level < counts.size(); ++level) {
        if (isTile)
            counts[level] = std::ranges::count(world.levels[level].terrain.tiles(), firstOwnTile + index);
        if (counts[level] > 0)
            sentences << world.levels[level].name + " has " +
                             countText(counts[level], isTile ? "cell" : "spawn") + " of it.";
    }
    sentences.removeDuplicates();
    return sentences;
}

void clearIdleValues(World& world)
{
    for (const Parameter& parameter : allParameters(2)) {
        const int count = parameter.condition != nullptr ? countOf(world, parameter.group) : 0;
        for (int index = 0; index < count; ++index) {
            if (!parameter.applies(world, index))
                parameter.setValue(world, index, parameter.defaultValue());
        }
    }
}

QStringList namesOf(const World& world, Referent referent)
{
    QStringList names;
    const auto add = [&](const auto& parts) {
        for (const auto& part : parts)
            names << part.name;
    };
    switch (referent) {
    case Referent::Tile:
        for (int id = 0; id < world.tileCount(); ++id)
            names << world.tileName(id);
        break;
    case Referent::Item: add(world.items); break;
    case Referent::Weapon: add(world.weapons); break;
    case Referent::Team: add(world.teams); break;
    case Referent::Mob: add(world.mobs); break;
    case Referent::Drawing:
        add(world.drawings);
        add(bundledDrawings());
        break;
    }
    return names;
}

std::optional<QString> nameFault(const World& world, ParameterGroup group, int index, const QString& name)
{
    const bool spawned = group == ParameterGroup::Mob || group == ParameterGroup::Item;
    if (spawned && name == playerTypeName)
        return "\"player\" is kept for players";
    if (group == ParameterGroup::Tile && World().findTile(name))
        return QString("\"%1\" is the name of a terrain").arg(name);
    for (int other = 0; other < countOf(world, group); ++other) {
        if (other != index && nameOf(world, group, other) == name)
            return QString("another %1 is already named \"%2\"").arg(infoOf(group).key, name);
    }
    const bool isMob = group == ParameterGroup::Mob;
    if (spawned && (isMob ? world.findItem(name) : world.findMob(name)))
        return QString("%1 is already named \"%2\", and a spawn could not tell them apart")
            .arg(isMob ? "an item" : "a mob", name);
    return std::nullopt;
}

std::optional<QString> markFault(const World& world, int tile, char32_t mark)
{
    const QString shown = '"' + QString::fromUcs4(&mark, 1) + '"';
    if (!QChar::isPrint(mark) || QChar::isSpace(mark) || QChar::isMark(mark))
        return "a mark must be a character that can be seen, and not a blank";
    if (mark == '\'' || mark == '"' || mark == '\\')
        return "a quote or a backslash would break the quotes round a map";
    if (const auto terrain = terrainFromMark(mark))
        return shown + " is the mark of " + QString(infoOf(*terrain).name).toLower();
    for (int other = 0; other < std::ssize(world.tiles); ++other) {
        if (other != tile && world.tiles[other].mark == mark)
            return shown + " is already the mark of " + world.tiles[other].name;
    }
    return std::nullopt;
}

std::optional<QString> nearMiss(const QString& word, const QStringList& known)
{
    const QString start = word.left(maxNameLength);
    std::optional<QString> nearest;
    int least = 3;
    for (const QString& candidate : known) {
        if (const int edits = editDistance(start, candidate); edits < least) {
            least = edits;
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace kz
