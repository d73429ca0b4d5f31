#include "engine/world/formats/world_tables.h"

#include "engine/world/formats/art_tables.h"
#include "engine/world/formats/map_text.h"
#include "engine/world/words.h"

#include <QStringList>

namespace kz {
namespace {

QString tomlCell(Cell cell)
{
    return QString("[%1, %2]").arg(cell.x).arg(cell.y);
}

/// Empty for a value that is written by leaving its key out.
QString valueText(const Parameter& parameter, const ParameterValue& value)
{
    QString text = parameter.text(value);
    if (text.isEmpty() || parameter.kind() == ParameterKind::Number ||
        parameter.kind() == ParameterKind::Flag)
        return text;
    if (parameter.kind() != ParameterKind::Drops)
        return tomlString(text);
    QStringList drops;
    for (const Drop& drop : std::get<std::vector<Drop>>(value)) {
        const QString chance = ", chance = " + QString::number(1.0 * drop.chance / milli);
        drops << "{ what = " + tomlString(drop.what) + (drop.chance == milli ? QString() : chance) + " }";
    }
    return '[' + drops.join(", ") + ']';
}

/// The entry of rows that share a key: one value, a pair, or a table such as `trail`.
WorldTable::Entry entryOf(std::span<const Parameter> rows, int since, const World& world, int index)
{
    const Parameter& first = rows.front();
    const QByteArray key = first.outerKey();
    const bool nested = key != first.key;
    QStringList values;
    bool changed = false;
    for (const Parameter& row : rows) {
        changed = changed || !row.isDefault(world, index);
        if (const QString value = valueText(row, row.value(world, index)); !value.isEmpty())
            values << (nested ? QString(row.key + key.size() + 1) + " = " + value : value);
    }
    const QString joined = values.join(", ");
    if (nested)
        return {key, changed ? "{ " + joined + " }" : QString()};
    // Of format 2's many keys, a new file shows only the defaults that do something.
    const bool telling = since == 1 || (first.kind() == ParameterKind::Number && joined != "0");
    return {key, rows.size() > 1 ? '[' + joined + ']' : joined,
            changed || first.kind() == ParameterKind::Mark || (telling && first.applies(world, index))};
}

WorldTable withParameters(WorldTable table, const World& world, int format, ParameterGroup group,
                          int index = 0)
{
    for (int since = 1; since <= format; ++since) {
        for (const std::span<const Parameter> rows : parametersByKey(group, since)) {
            if (WorldTable::Entry entry = entryOf(rows, since, world, index); !entry.value.isEmpty())
                table.entries.push_back(std::move(entry));
        }
    }
    return table;
}

WorldTable partTable(const World& world, int format, ParameterGroup group, int index)
{
    WorldTable table{infoOf(group).key, infoOf(group).named};
    if (table.inList)
        table.entries.push_back({"name", tomlString(nameOf(world, group, index))});
    if (group == ParameterGroup::Mob) {
        const MobType& mob = world.mobs[index];
        table.entries.push_back({"behaviour", tomlString(infoOf(mob.behaviour).name)});
        if (mob.glyph)
            table.entries.push_back({"glyph", tomlString(glyphNames[static_cast<size_t>(*mob.glyph)])});
        if (mob.colour)
            table.entries.push_back({"colour", tomlString(colourText(*mob.colour))});
    }
    return withParameters(table, world, format, group, index);
}

WorldTable spawnTable(const Spawn& spawn)
{
    const Spawn defaults;
    WorldTable table{"level.spawn", true, {{"what", tomlString(spawn.what)}}};
    if (const auto& area = spawn.area)
        table.entries.push_back(
            {"area",
             QString("[%1, %2, %3, %4]").arg(area->x).arg(area->y).arg(area->width).arg(area->height)});
    table.entries.push_back(
        {"count", QString::number(spawn.count), !spawn.isForPlayers() || spawn.count != defaults.count});
    table.entries.push_back(
        {"respawn_ms", QString::number(spawn.respawnMs),
         (!spawn.isForPlayers() && spawn.respawns) || spawn.respawnMs != defaults.respawnMs});
    QStringList route;
    for (const Cell cell : spawn.route)
        route << tomlCell(cell);
    if (!route.isEmpty())
        table.entries.push_back({"route", '[' + route.join(", ") + ']'});
    return table;
}

WorldTable levelTable(const World& world, int format, int index)
{
    const Level& level = world.levels[index];
    WorldTable table{
        "level",
        true,
        {{"name", tomlString(level.name)}, {"map", "'''\n" + mapText(level.terrain, world.tiles) + "'''"}}};
    int next = spawnIndex(world, index, 0);
    for (const Spawn& spawn : level.spawns)
        table.children.push_back(
            withParameters(spawnTable(spawn), world, format, ParameterGroup::Spawn, next++));
    for (const Portal& portal : level.portals) {
        table.children.push_back({"level.portal",
                                  true,
                                  {{"at", tomlCell(portal.at)},
                                   {"to", tomlString(portal.to)},
                                   {"arrive", tomlCell(portal.arrive)}}});
    }
    return table;
}

} // namespace

QString tomlString(QString text)
{
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

const WorldTable::Entry* WorldTable::find(const QString& key) const
{
    const auto found = std::ranges::find(entries, key, &Entry::key);
    return found != entries.end() ? &*found : nullptr;
}

QString WorldTable::text() const
{
    QString written = path.isEmpty() ? QString() : QString(inList ? "\n[[%1]]\n" : "\n[%1]\n").arg(path);
    for (const Entry& entry : entries) {
        if (entry.needed)
            written += entry.key + " = " + entry.value + '\n';
    }
    for (const WorldTable& child : children)
        written += child.text();
    return written;
}

WorldTable tablesOf(const World& world, int format)
{
    WorldTable root{.entries = {{"format", QString::number(format)}}};
    if (!world.name.isEmpty())
        root.entries.push_back({"name", tomlString(world.name)});
    root = withParameters(root, world, format, ParameterGroup::World);
    for (const ParameterGroup group : groupsInFiles) {
        for (int index = 0; index < countOf(world, group); ++index)
            root.children.push_back(partTable(world, format, group, index));
    }
    for (int index = 0; index < std::ssize(world.levels); ++index)
        root.children.push_back(levelTable(world, format, index));
    addArtTables(root, world);
    return root;
}

} // namespace kz
