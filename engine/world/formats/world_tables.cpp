#include "engine/world/formats/world_tables.h"

#include "engine/world/formats/map_text.h"
#include "engine/world/parameters.h"

#include <QStringList>

namespace kz {
namespace {

QString quoted(QString text)
{
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"") + '"';
}

QString cellText(Cell cell)
{
    return QString("[%1, %2]").arg(cell.x).arg(cell.y);
}

WorldTable withParameters(WorldTable table, const World& world, ParameterGroup group, int mob = 0)
{
    const World defaults{.mobs = {MobType{}}};
    for (const Parameter& parameter : parametersOf(group)) {
        if (parameter.element == 1)
            continue;
        const Parameter* second = findParameter(group, QString(parameter.key), 1);
        const auto valueIn = [&](const World& source, int index) {
            const QString first = parameter.text(parameter.get(source, index));
            return second != nullptr
                       ? QString("[%1, %2]").arg(first, second->text(second->get(source, index)))
                       : first;
        };
        const QString value = valueIn(world, mob);
        const bool used = group != ParameterGroup::Mob || parameter.appliesTo(world.mobs[mob].behaviour);
        table.entries.push_back({parameter.key, value, used || value != valueIn(defaults, 0)});
    }
    return table;
}

WorldTable mobTable(const World& world, int index)
{
    const MobType& mob = world.mobs[index];
    WorldTable table{
        "mob", true, {{"name", quoted(mob.name)}, {"behaviour", quoted(infoOf(mob.behaviour).name)}}};
    if (mob.glyph)
        table.entries.push_back({"glyph", quoted(glyphNames[static_cast<size_t>(*mob.glyph)])});
    if (mob.colour)
        table.entries.push_back({"colour", quoted(QString("#%1").arg(*mob.colour, 6, 16, QChar('0')))});
    return withParameters(table, world, ParameterGroup::Mob, index);
}

WorldTable spawnTable(const Spawn& spawn)
{
    const Spawn defaults;
    WorldTable table{"level.spawn", true, {{"what", quoted(spawn.what)}}};
    if (const auto& area = spawn.area)
        table.entries.push_back(
            {"area",
             QString("[%1, %2, %3, %4]").arg(area->x).arg(area->y).arg(area->width).arg(area->height)});
    table.entries.push_back(
        {"count", QString::number(spawn.count), !spawn.isForPlayers() || spawn.count != defaults.count});
    table.entries.push_back({"respawn_ms", QString::number(spawn.respawnMs),
                             !spawn.isForPlayers() || spawn.respawnMs != defaults.respawnMs});
    QStringList route;
    for (const Cell cell : spawn.route)
        route << cellText(cell);
    if (!route.isEmpty())
        table.entries.push_back({"route", '[' + route.join(", ") + ']'});
    return table;
}

WorldTable levelTable(const Level& level)
{
    WorldTable table{
        "level", true, {{"name", quoted(level.name)}, {"map", "'''\n" + mapText(level.terrain) + "'''"}}};
    for (const Spawn& spawn : level.spawns)
        table.children.push_back(spawnTable(spawn));
    for (const Portal& portal : level.portals) {
        table.children.push_back(
            {"level.portal",
             true,
             {{"at", cellText(portal.at)}, {"to", quoted(portal.to)}, {"arrive", cellText(portal.arrive)}}});
    }
    return table;
}

} // namespace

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

WorldTable tablesOf(const World& world)
{
    WorldTable root{.entries = {{"format", QString::number(world.format())}}};
    if (!world.name.isEmpty())
        root.entries.push_back({"name", quoted(world.name)});
    root.children.push_back(withParameters({"rules"}, world, ParameterGroup::Rules));
    root.children.push_back(withParameters({"player"}, world, ParameterGroup::Player));
    for (int index = 0; index < std::ssize(world.mobs); ++index)
        root.children.push_back(mobTable(world, index));
    for (const Level& level : world.levels)
        root.children.push_back(levelTable(level));
    return root;
}

} // namespace kz
