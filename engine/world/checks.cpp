#include "engine/world/checks.h"

namespace kz {
namespace {

QString cellText(Cell cell)
{
    return QString("(%1, %2)").arg(cell.x).arg(cell.y);
}

bool hasRoom(const TerrainGrid& terrain, const Area& area, Walker walker)
{
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (terrain.admits(walker, {x, y}))
                return true;
        }
    }
    return false;
}

void checkSpawns(const World& world, int levelIndex, Problems& problems)
{
    const Level& level = world.levels[levelIndex];
    for (size_t index = 0; index < level.spawns.size(); ++index) {
        const Spawn& spawn = level.spawns[index];
        const Area area = level.areaOf(spawn);
        const auto fail = [&](const char* key, const QString& cause) {
            problems.push_back({Severity::Error, level.name + ": " + cause, 0, levelIndex,
                                Cell{area.x, area.y},
                                QString("level[%1].spawn[%2].%3").arg(levelIndex).arg(index).arg(key)});
        };
        if (!spawn.isForPlayers() && !world.findMob(spawn.what))
            fail("what", QString("a spawn's `what` is \"%1\", but no mob has that name").arg(spawn.what));
        else if (!hasRoom(level.terrain, area, spawn.isForPlayers() ? Walker::Player : Walker::Mob))
            fail(
                "area",
                QString("the spawn of %1 has no room: its `area` holds no cell to stand on").arg(spawn.what));
    }
}

void checkPortals(const World& world, int levelIndex, Problems& problems)
{
    const Level& level = world.levels[levelIndex];
    for (size_t index = 0; index < level.portals.size(); ++index) {
        const Portal& portal = level.portals[index];
        const auto fail = [&](const char* key, const QString& cause) {
            problems.push_back({Severity::Error,
                                level.name + ": the portal at " + cellText(portal.at) + ' ' + cause, 0,
                                levelIndex, portal.at,
                                QString("level[%1].portal[%2].%3").arg(levelIndex).arg(index).arg(key)});
        };
        const auto target = world.findLevel(portal.to);
        if (!level.terrain.admits(Walker::Player, portal.at))
            fail("at", "is where no player can stand");
        else if (!target)
            fail("to", QString("leads `to` \"%1\", but no level has that name").arg(portal.to));
        else if (!world.levels[*target].terrain.admits(Walker::Player, portal.arrive))
            fail("arrive", QString("would `arrive` at %1 in %2, where no player can stand")
                               .arg(cellText(portal.arrive), portal.to));
    }
}

void checkMobs(const World& world, Problems& problems)
{
    for (size_t index = 0; index < world.mobs.size(); ++index) {
        const MobType& mob = world.mobs[index];
        if (mob.stepMinMs > mob.stepMaxMs) {
            problems.push_back({.message = mob.name + ": the first `step_ms` is longer than the second",
                                .key = QString("mob[%1].step_ms").arg(index)});
        }
    }
    int64_t total = 0;
    for (const Level& level : world.levels) {
        for (const Spawn& spawn : level.spawns)
            total += spawn.isForPlayers() ? 0 : spawn.count;
    }
    if (total > maxMobs)
        problems.push_back(
            {.message =
                 QString("the spawns' `count`s add up to %1 mobs; the limit is %2").arg(total).arg(maxMobs),
             .key = "level[0]"});
}

} // namespace

Problems checkWorld(const World& world)
{
    Problems problems;
    checkMobs(world, problems);
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        checkSpawns(world, level, problems);
        checkPortals(world, level, problems);
    }
    const Level& first = world.levels.front();
    const bool spawnsAnywhere =
        world.startLevel() == 0 && std::ranges::none_of(first.spawns, &Spawn::isForPlayers);
    if (spawnsAnywhere && !hasRoom(first.terrain, first.terrain.bounds(), Walker::Player))
        problems.push_back({.message = first.name + ": the `map` has no cell where a player can start",
                            .level = 0,
                            .key = "level[0].map"});
    return problems;
}

} // namespace kz
