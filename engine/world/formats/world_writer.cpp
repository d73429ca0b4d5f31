#include "engine/world/formats/world_writer.h"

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

QString entry(const char* key, const QString& value)
{
    return key + (" = " + value) + '\n';
}

/// A mob's numbers are left out only where its behaviour has no use for them and they hold their defaults.
QString parameterEntries(const World& world, ParameterGroup group, int mob = 0)
{
    const World defaults{.mobs = {MobType{}}};
    QString text;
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
        if (group != ParameterGroup::Mob || parameter.appliesTo(world.mobs[mob].behaviour) ||
            value != valueIn(defaults, 0))
            text += entry(parameter.key, value);
    }
    return text;
}

QString mobText(const World& world, int index)
{
    const MobType& mob = world.mobs[index];
    QString text = "\n[[mob]]\n" + entry("name", quoted(mob.name)) +
                   entry("behaviour", quoted(infoOf(mob.behaviour).name));
    if (mob.glyph)
        text += entry("glyph", quoted(glyphNames[static_cast<size_t>(*mob.glyph)]));
    if (mob.colour)
        text += entry("colour", quoted(QString("#%1").arg(*mob.colour, 6, 16, QChar('0'))));
    return text + parameterEntries(world, ParameterGroup::Mob, index);
}

QString spawnText(const Spawn& spawn)
{
    const Spawn defaults;
    QString text = "\n[[level.spawn]]\n" + entry("what", quoted(spawn.what));
    if (const auto& area = spawn.area)
        text += entry(
            "area", QString("[%1, %2, %3, %4]").arg(area->x).arg(area->y).arg(area->width).arg(area->height));
    if (!spawn.isForPlayers() || spawn.count != defaults.count)
        text += entry("count", QString::number(spawn.count));
    if (!spawn.isForPlayers() || spawn.respawnMs != defaults.respawnMs)
        text += entry("respawn_ms", QString::number(spawn.respawnMs));
    QStringList route;
    for (const Cell cell : spawn.route)
        route << cellText(cell);
    if (!route.isEmpty())
        text += entry("route", '[' + route.join(", ") + ']');
    return text;
}

QString levelText(const Level& level)
{
    QString text = "\n[[level]]\n" + entry("name", quoted(level.name)) +
                   entry("map", "'''\n" + mapText(level.terrain) + "'''");
    for (const Spawn& spawn : level.spawns)
        text += spawnText(spawn);
    for (const Portal& portal : level.portals) {
        text += "\n[[level.portal]]\n" + entry("at", cellText(portal.at)) + entry("to", quoted(portal.to)) +
                entry("arrive", cellText(portal.arrive));
    }
    return text;
}

} // namespace

QByteArray writeWorld(const World& world)
{
    QString text = entry("format", QString::number(worldFormat));
    if (!world.name.isEmpty())
        text += entry("name", quoted(world.name));
    text += "\n[rules]\n" + parameterEntries(world, ParameterGroup::Rules);
    text += "\n[player]\n" + parameterEntries(world, ParameterGroup::Player);
    for (size_t index = 0; index < world.mobs.size(); ++index)
        text += mobText(world, static_cast<int>(index));
    for (const Level& level : world.levels)
        text += levelText(level);
    return text.toUtf8();
}

} // namespace kz
