#include "app/studio/editor/model/object_group.h"

#include "app/studio/editor/model/markers.h"

#include <set>

#include <ranges>

namespace kz {
namespace {

Area mappedArea(const Area& area, const CellMap& map)
{
    return spanning(map(cornerOf(area)), map(lastCellOf(area)));
}

} // namespace

std::vector<ObjectRef> objectsOn(const Level& level, const CellSet& cells)
{
    std::vector<ObjectRef> found;
    const std::vector<Cell> markers = spawnMarkers(level);
    for (int index = 0; index < std::ssize(markers); ++index) {
        if (cells.contains(markers[index]))
            found.push_back({ObjectRef::Kind::Spawn, index});
    }
    for (int index = 0; index < std::ssize(level.portals); ++index) {
        if (cells.contains(level.portals[index].at))
            found.push_back({ObjectRef::Kind::Portal, index});
    }
    return found;
}

Area extentOf(const Level& level, const ObjectGroup& group)
{
    Area extent = group.cells.extent();
    std::vector<Cell> arrivals;
    for (const auto& [kind, index] : group.objects) {
        if (kind == ObjectRef::Kind::Portal) {
            extent = including(extent, level.portals[index].at);
            if (level.portals[index].to == level.name)
                arrivals.push_back(level.portals[index].arrive);
            continue;
        }
        const Spawn& spawn = level.spawns[index];
        if (spawn.area) {
            extent = including(extent, cornerOf(*spawn.area));
            extent = including(extent, lastCellOf(*spawn.area));
        }
        for (const Cell point : spawn.route)
            extent = including(extent, point);
    }
    // A portal that leads back arrives beside its partner.
    const Area surroundings{extent.x - 1, extent.y - 1, extent.width + 2, extent.height + 2};
    for (const Cell arrival : arrivals) {
        if (arrivals.size() > 1 && surroundings.contains(arrival))
            extent = including(extent, arrival);
    }
    // Spawns that may appear anywhere have no place of their own.
    if (extent.isEmpty() && !group.objects.empty())
        extent = including(extent, spawnMarkers(level)[group.objects.front().index]);
    return extent.intersected(level.terrain.bounds());
}

QString titleOf(const Level& level, const ObjectGroup& group)
{
    if (group.objects.empty() || !group.cells.isEmpty())
        return "selection";
    if (group.objects.size() > 1)
        return QString("%1 objects").arg(group.objects.size());
    const auto [kind, index] = group.objects.front();
    return kind == ObjectRef::Kind::Portal ? "portal" : level.spawns[index].what + " spawn";
}

Spawn mappedSpawn(Spawn spawn, const CellMap& map)
{
    if (spawn.area)
        spawn.area = mappedArea(*spawn.area, map);
    for (Cell& point : spawn.route)
        point = map(point);
    return spawn;
}

std::optional<CellSet> moveGroup(World& world, int level, const ObjectGroup& group, const CellMap& map)
{
    const Level& before = world.levels[level];
    const Area bounds = before.terrain.bounds();
    const Area extent = extentOf(before, group);
    if (const Area target = mappedArea(extent, map); target.intersected(bounds) != target)
        return std::nullopt;

    // A file may place things beyond the level's edge, which the extent leaves out.
    const CellMap kept = [&](Cell cell) { return clampedTo(bounds, map(cell)); };
    Level after = before;
    for (const auto& [kind, index] : group.objects) {
        if (kind == ObjectRef::Kind::Spawn) {
            after.spawns[index] = mappedSpawn(before.spawns[index], kept);
            continue;
        }
        Portal& portal = after.portals[index];
        portal.at = kept(portal.at);
        if (portal.to == before.name && extent.contains(portal.arrive) &&
            !group.cells.contains(portal.arrive))
            portal.arrive = map(portal.arrive);
    }
    std::set<Cell> entrances;
    for (const Portal& portal : after.portals) {
        if (!entrances.insert(portal.at).second)
            return std::nullopt;
    }

    CellSet moved(bounds);
    group.cells.forEach([&](Cell cell) { after.terrain.set(cell, Terrain::Floor); });
    group.cells.forEach([&](Cell cell) {
        after.terrain.set(map(cell), before.terrain.tileAt(cell));
        moved.insert(map(cell));
    });
    for (Level& source : world.levels) {
        std::vector<Portal>& portals = &source == &before ? after.portals : source.portals;
        for (size_t index = 0; index < portals.size(); ++index) {
            if (const Portal& old = source.portals[index];
                old.to == before.name && group.cells.contains(old.arrive))
                portals[index].arrive = map(old.arrive);
        }
    }
    world.levels[level] = std::move(after);
    return moved;
}

void removeGroup(Level& level, const ObjectGroup& group)
{
    group.cells.forEach([&](Cell cell) { level.terrain.set(cell, Terrain::Floor); });
    for (const ObjectRef& object : std::views::reverse(group.objects)) {
        if (object.kind == ObjectRef::Kind::Spawn)
            level.spawns.erase(level.spawns.begin() + object.index);
        else
            level.portals.erase(level.portals.begin() + object.index);
    }
}

} // namespace kz
