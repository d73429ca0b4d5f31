#include "app/studio/editor/model/clipping.h"

#include "app/studio/editor/model/needed_parts.h"
#include "app/studio/editor/model/shapes.h"

namespace kz {
namespace {

void moveObjects(Clipping& clipping, const CellMap& map)
{
    for (Spawn& spawn : clipping.spawns)
        spawn = mappedSpawn(std::move(spawn), map);
    for (Portal& portal : clipping.portals) {
        portal.at = map(portal.at);
        if (portal.to.isEmpty())
            portal.arrive = map(portal.arrive);
    }
}

/// False if it lies wholly off the level.
bool trimTo(const Area& bounds, Spawn& spawn)
{
    for (Cell& point : spawn.route)
        point = clampedTo(bounds, point);
    if (spawn.area)
        spawn.area = spawn.area->intersected(bounds);
    return !spawn.area || !spawn.area->isEmpty();
}

} // namespace

Clipping clip(const World& world, const Level& level, const ObjectGroup& group)
{
    const Area extent = extentOf(level, group);
    Clipping clipping{world, Stamp(Area{0, 0, extent.width, extent.height})};
    clipping.parts.levels.clear();
    const CellMap inwards = [&](Cell cell) { return minus(clampedTo(extent, cell), cornerOf(extent)); };
    group.cells.forEach([&](Cell cell) { clipping.terrain.put(inwards(cell), level.terrain.tileAt(cell)); });
    for (const auto& [kind, index] : group.objects) {
        if (kind == ObjectRef::Kind::Spawn) {
            clipping.spawns.push_back(level.spawns[index]);
            continue;
        }
        Portal& portal = clipping.portals.emplace_back(level.portals[index]);
        if (portal.to == level.name && extent.contains(portal.arrive))
            portal.to.clear();
    }
    moveObjects(clipping, inwards);
    return clipping;
}

Clipping clip(const World& world, const Level& level)
{
    const CellSet all = Stamp(level.terrain).cells();
    return clip(world, level, {objectsOn(level, all), all});
}

Clipping turned(Clipping clipping, Turn turn)
{
    moveObjects(clipping, turning(clipping.bounds(), turn, {}));
    clipping.terrain = clipping.terrain.turned(turn);
    return clipping;
}

Placement place(World& world, int level, Clipping clipping, Cell corner)
{
    Placement placed = bringNeededParts(world, clipping);
    Level& target = world.levels[level];
    if (target.spawns.size() + clipping.spawns.size() > maxSpawnsPerLevel ||
        target.portals.size() + clipping.portals.size() > maxPortalsPerLevel)
        placed.fault = QString("A level can have at most %1 spawns and %2 portals.")
                           .arg(maxSpawnsPerLevel)
                           .arg(maxPortalsPerLevel);
    if (!placed.fault.isEmpty())
        return placed;

    const Area bounds = target.terrain.bounds();
    clipping.terrain.pressOnto(target.terrain, corner);
    placed.group.cells = CellSet(bounds);
    clipping.terrain.cells().forEach([&](Cell cell) { placed.group.cells.insert(plus(cell, corner)); });
    moveObjects(clipping, [corner](Cell cell) { return plus(cell, corner); });
    for (Spawn& spawn : clipping.spawns) {
        if (!trimTo(bounds, spawn))
            continue;
        placed.group.objects.push_back({ObjectRef::Kind::Spawn, static_cast<int>(target.spawns.size())});
        target.spawns.push_back(spawn);
    }
    QString missingLevel;
    for (Portal& portal : clipping.portals) {
        if (!bounds.contains(portal.at) || target.portalAt(portal.at))
            continue;
        if (portal.to.isEmpty())
            portal = {portal.at, target.name, clampedTo(bounds, portal.arrive)};
        if (!world.findLevel(portal.to))
            missingLevel = portal.to;
        placed.group.objects.push_back({ObjectRef::Kind::Portal, static_cast<int>(target.portals.size())});
        target.portals.push_back(portal);
    }

    if (const size_t lost = clipping.spawns.size() + clipping.portals.size() - placed.group.objects.size())
        placed.remark += QString("Left out %1 that fell off the level or on another portal. ").arg(lost);
    if (!missingLevel.isEmpty())
        placed.remark +=
            QString("This world has no level \"%1\": choose where its portal leads. ").arg(missingLevel);
    return placed;
}

} // namespace kz
