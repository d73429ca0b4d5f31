#include "app/studio/editor/model/world_edits.h"

#include "app/studio/editor/model/shapes.h"
#include "engine/world/unused_name.h"
#include "engine/world/words.h"

namespace kz {
namespace {

template <typename Visit>
void forEachPortalTo(World& world, const QString& levelName, const Visit& visit)
{
    for (Level& level : world.levels) {
        for (Portal& portal : level.portals) {
            if (portal.to == levelName)
                visit(portal);
        }
    }
}

/// Portals may not share a cell, so one that is pushed onto another is dropped.
template <typename Move>
void movePoints(World& world, Level& level, const Move& move)
{
    for (Spawn& spawn : level.spawns) {
        for (Cell& point : spawn.route)
            point = move(point, Walker::Mob);
    }
    for (Portal& portal : std::exchange(level.portals, {})) {
        portal.at = move(portal.at, Walker::Player);
        if (!level.portalAt(portal.at))
            level.portals.push_back(portal);
    }
    forEachPortalTo(world, level.name,
                    [&](Portal& portal) { portal.arrive = move(portal.arrive, Walker::Player); });
}

} // namespace

Cell nearestGround(const TerrainGrid& terrain, Cell from, Walker walker)
{
    const auto admits = [&](Cell cell) { return terrain.admits(walker, cell); };
    for (int radius = 0; radius <= maxLevelSide; radius += 1 + radius / 4) {
        if (const auto cell = findCell(Area::around(from, radius).intersected(terrain.bounds()), admits))
            return *cell;
    }
    return from;
}

std::optional<QString> nameFault(const QString& name)
{
    if (name.trimmed().isEmpty() || name.size() > maxNameLength || name != withoutControls(name))
        return QString("A name must be 1 to %1 characters on one line.").arg(maxNameLength);
    return std::nullopt;
}

std::optional<QString> levelNameFault(const World& world, const QString& name)
{
    return world.findLevel(name) ? QString("Another level is already named \"%1\".").arg(name)
                                 : nameFault(name);
}

QString freeLevelName(const World& world, const QString& wanted)
{
    return unusedName(wanted, [&world](const QString& name) { return world.findLevel(name).has_value(); });
}

void renameLevel(World& world, int level, const QString& name)
{
    forEachPortalTo(world, std::exchange(world.levels.at(level).name, name),
                    [&](Portal& portal) { portal.to = name; });
}

void duplicateLevel(World& world, int level)
{
    Level copy = world.levels.at(level);
    const QString original = std::exchange(copy.name, freeLevelName(world, copy.name));
    for (Portal& portal : copy.portals) {
        if (portal.to == original)
            portal.to = copy.name;
    }
    world.levels.insert(world.levels.begin() + level + 1, std::move(copy));
}

void moveLevel(World& world, int from, int to)
{
    Level moved = std::move(world.levels.at(from));
    world.levels.erase(world.levels.begin() + from);
    world.levels.insert(world.levels.begin() + to, std::move(moved));
}

void removeLevel(World& world, int level)
{
    const QString name = world.levels.at(level).name;
    world.levels.erase(world.levels.begin() + level);
    for (Level& other : world.levels)
        std::erase_if(other.portals, [&](const Portal& portal) { return portal.to == name; });
}

void resizeLevel(World& world, int level, int width, int height, Cell offset, Terrain fill)
{
    Level& resized = world.levels.at(level);
    const TerrainGrid old = std::exchange(resized.terrain, TerrainGrid(width, height, fill));
    forEachCell(old.bounds(), [&](Cell cell) { resized.terrain.set(plus(cell, offset), old.tileAt(cell)); });

    const auto move = [&](Cell cell, Walker = {}) {
        return clampedTo(resized.terrain.bounds(), plus(cell, offset));
    };
    for (Spawn& spawn : resized.spawns) {
        if (spawn.area)
            spawn.area = spanning(move(cornerOf(*spawn.area)), move(lastCellOf(*spawn.area)));
    }
    movePoints(world, resized, move);
}

void replaceTerrain(World& world, int level, const TerrainGrid& terrain)
{
    resizeLevel(world, level, terrain.width(), terrain.height(), {}, Terrain::Floor);
    Level& replaced = world.levels.at(level);
    replaced.terrain = terrain;
    for (Spawn& spawn : replaced.spawns) {
        const Walker walker = spawn.isForPlayers() ? Walker::Player : Walker::Mob;
        if (!spawn.area || findCell(*spawn.area, [&](Cell cell) { return terrain.admits(walker, cell); }))
            continue;
        const Cell middle = middleOf(*spawn.area);
        const Cell corner =
            plus(cornerOf(*spawn.area), minus(nearestGround(terrain, middle, walker), middle));
        spawn.area =
            terrain.bounds().intersected({corner.x, corner.y, spawn.area->width, spawn.area->height});
    }
    movePoints(world, replaced,
               [&](Cell cell, Walker walker) { return nearestGround(terrain, cell, walker); });
}

} // namespace kz
