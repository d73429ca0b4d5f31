#include "engine/world/cells.h"
#include "engine/world/checks/survey.h"
#include "engine/world/references.h"

#include <set>

namespace kz::checks {
namespace {

/// Where a cell that cannot be stood on lies: "in a wall".
const char* obstacleAt(const TerrainGrid& terrain, Cell cell)
{
    if (!terrain.contains(cell))
        return "outside the level";
    switch (terrain.at(cell)) {
    case Terrain::Water: return "in water";
    case Terrain::Sanctuary: return "in a sanctuary";
    default: return "in a wall";
    }
}

/// Whether players could ever stand on the cell: a portal may lie under a crate or behind a door.
bool canBeUncovered(const World& world, const TerrainGrid& terrain, Cell cell)
{
    Tile tile = terrain.tileAt(cell);
    for (size_t turns = 0; turns < world.tiles.size() && !canStand(Walker::Player, tile.like); ++turns) {
        const TileType* type = world.tileType(tile.id);
        if (type == nullptr ||
            (type->health == 0 && std::ranges::count(world.tiles, type->name, &TileType::opens) == 0))
            return false;
        tile = world.findTile(type->becomes).value_or(Tile());
    }
    return canStand(Walker::Player, tile.like);
}

void checkRoute(Survey& survey, size_t index, const MobType& mob)
{
    const Spawn& spawn = survey.level().spawns[index];
    const Area area = survey.level().areaOf(spawn);
    const auto warn = [&](const QString& cause, Cell cell) {
        survey.report("route", Severity::Warning, cause, cell, spawnKey(index, "route"));
    };
    if (mob.behaviour != Behaviour::Patrol) {
        if (!spawn.route.empty())
            warn(mob.name + " does not patrol, so its `route` is not used", spawn.route.front());
        return;
    }
    if (spawn.route.empty()) {
        warn(mob.name + " patrols, but its spawn has no `route`", {area.x, area.y});
        return;
    }
    const Regions& regions = survey.mobRegions();
    const QString blocked = "the `route` of " + mob.name + " is blocked: ";
    Cell previous = spawn.route.front();
    for (const Cell point : spawn.route) {
        if (!regions.connects(previous, point)) {
            warn(regions.at(point)
                     ? blocked + "there is no way from " + cellText(previous) + " to " + cellText(point)
                     : blocked + cellText(point) + " is " + obstacleAt(survey.terrain(), point),
                 point);
            return;
        }
        previous = point;
    }
    if (regions.sizes().size() == 1)
        return;
    const auto region = regions.at(previous);
    if (const auto cutOff =
            findCell(area, [&](Cell cell) { return regions.at(cell) && regions.at(cell) != region; }))
        warn(blocked + "it can appear at " + cellText(*cutOff) + ", with no way to the route", *cutOff);
}

} // namespace

void checkSpawns(Survey& survey)
{
    const World& world = survey.world();
    const QStringList spawnable = namesOf(world, Referent::Mob)
                                  << namesOf(world, Referent::Item) << playerTypeName.toString();
    int dangling = 0;
    // By a spawn's `team`: the levels where those that it serves start.
    QMultiHash<QString, int> startLevels;
    for (const QString& side : sidesOf(world)) {
        const int start = startOf(world, side).level;
        startLevels.insert(side, start);
        startLevels.insert(QString(), start);
    }
    const Level& level = survey.level();
    for (size_t index = 0; index < level.spawns.size(); ++index) {
        const Spawn& spawn = level.spawns[index];
        const Area area = level.areaOf(spawn);
        const Cell corner{area.x, area.y};
        const MobType* mob = survey.mobOf(spawn);
        if (mob == nullptr && !spawn.isForPlayers() && !world.findItem(spawn.what)) {
            survey.report("no mob", Severity::Error,
                          "a spawn's `what` is \"" + spawn.what + "\", but no mob " +
                              (world.items.empty() ? "" : "or item ") + "has that name" +
                              (dangling++ < mostOfAKind ? slipHint(spawn.what, spawnable) : QString()),
                          corner, spawnKey(index, "what"));
            continue;
        }
        const QString subject = "the spawn of " + spawn.what;
        const int cells = survey.standingCells(mob == nullptr ? Walker::Player : Walker::Mob, area);
        if (cells == 0) {
            survey.report("no room", Severity::Error,
                          subject + " has no room: its `area` " +
                              (area.isEmpty() ? "covers no cell of the level" : "holds no cell to stand on"),
                          corner, spawnKey(index, "area"));
        } else if (!spawn.isForPlayers() && cells < spawn.count) {
            survey.report("little room", Severity::Warning,
                          subject +
                              QString(" has room for %1 of its `count` of %2").arg(cells).arg(spawn.count),
                          corner, spawnKey(index, "count"));
        } else if (spawn.isForPlayers() && startLevels.contains(spawn.team) &&
                   !startLevels.contains(spawn.team, survey.index())) {
            survey.report("unused start", Severity::Warning,
                          "this player spawn is not used: players start in " +
                              world.levels[startLevels.value(spawn.team)].name +
                              ", the first level that has one",
                          corner, spawnKey(index, "what"));
        }
        if (mob != nullptr)
            checkRoute(survey, index, *mob);
    }
}

void checkPortals(Survey& survey)
{
    const Level& level = survey.level();
    std::set<Cell> taken;
    for (size_t index = 0; index < level.portals.size(); ++index) {
        const Portal& portal = level.portals[index];
        const auto report = [&](const char* kind, Severity severity, const char* key, const QString& cause) {
            survey.report(kind, severity, "the portal at " + cellText(portal.at) + ' ' + cause, portal.at,
                          QString("portal[%1].%2").arg(index).arg(key));
        };
        const auto target = survey.world().findLevel(portal.to);
        const TerrainGrid* beyond = target ? &survey.world().levels[*target].terrain : nullptr;
        if (!canBeUncovered(survey.world(), level.terrain, portal.at))
            report("buried portal", Severity::Error, "at",
                   QString("is ") + obstacleAt(level.terrain, portal.at));
        else if (beyond == nullptr)
            report("portal to nowhere", Severity::Error, "to",
                   "leads `to` \"" + portal.to + "\", but no level has that name");
        else if (!beyond->admits(Walker::Player, portal.arrive))
            report("portal into a wall", Severity::Error, "arrive",
                   "would `arrive` at " + cellText(portal.arrive) + " in " + portal.to + ", which is " +
                       obstacleAt(*beyond, portal.arrive));
        else if (!taken.insert(portal.at).second)
            report("twin portal", Severity::Warning, "at", "is not used: an earlier one is on the same cell");
    }
}

} // namespace kz::checks
