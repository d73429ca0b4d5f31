#include "app/studio/editor/model/quick_fixes.h"

#include "app/studio/document/new_world.h"
#include "app/studio/editor/model/shapes.h"
#include "app/studio/editor/model/world_edits.h"
#include "engine/world/cells.h"
#include "engine/world/pieces.h"
#include "engine/world/references.h"

#include <QRegularExpression>

namespace kz {
namespace {

using Fix = std::optional<QuickFix>;
using Group = ParameterGroup;

QuickFix setting(const QString& label, Group group, int part, const QString& key, const ParameterValue& value)
{
    return {label, [=](World& world) { findParameter(group, key)->setValue(world, part, value); }};
}

/// One of the rules, as a blank world has it. `label` has a %1 for the value.
QuickFix usualRule(const QString& label, const QString& key)
{
    const Parameter* rule = findParameter(Group::Rules, key);
    const ParameterValue value = rule->value(newWorld());
    return setting(label.arg(rule->text(value)), Group::Rules, 0, key, value);
}

/// For an item that something needs, and that no player can come by.
Fix supplyFix(const World& world, const QString& name)
{
    const auto item = world.findItem(name);
    if (!item)
        return std::nullopt;
    if (world.items[*item].carry == 0)
        return setting("Let " + name + " Be Carried", Group::Item, *item, "carry", 1);
    return QuickFix{.label = "Place " + name, .toPlace = ThingRef{ThingKind::Item, *item}};
}

/// For a lever or a gate that lacks the other. `present` is the one that is there.
Fix leverFix(const World& world, int lever, TileId present)
{
    const auto gate = world.findTile(world.tiles[lever].opens);
    if (!gate)
        return std::nullopt;
    const ThingRef missing =
        present == gate->id ? ThingRef{ThingKind::Tile, lever} : ThingRef::ofTile(gate->id);
    return QuickFix{.label = "Place " + thingTitle(world, missing), .toPlace = missing};
}

Fix danglingFix(const World& world, const Parameter& parameter, int part)
{
    for (const Reference& use : referencesIn(world)) {
        if (use.key != parameter.key || use.group != parameter.group || use.index != part)
            continue;
        const QStringList known = namesOf(world, use.referent);
        if (known.contains(use.name))
            continue;
        const QString meant = nearMiss(use.name, known).value_or(QString());
        return QuickFix{meant.isEmpty() ? "Clear It" : "Use " + meant,
                        [=](World& edited) { redirectReferences(edited, use.referent, use.name, meant); }};
    }
    return std::nullopt;
}

Fix settingFix(const World& world, const QString& path, int part)
{
    if (path == "rules.steps_per_second" || path == "player.keeps_moving")
        return usualRule("Allow %1 Steps a Second", "steps_per_second");
    if (path == "player.kill_points")
        return setting("Clear It", Group::Player, 0, "kill_points", 0);
    if (path == "player.trail")
        return setting("Make It 5 Cells Long", Group::Player, 0, "trail.length", 5);
    if (path == "player.trail.grows_with")
        return supplyFix(world, world.player.trail.growsWith);
    if (path == "match.min_players")
        return setting("Start with Fewer", Group::Match, 0, "min_players", world.rules.maxPlayers);
    if (path == "match.last_standing")
        return world.teams.size() == 1 || world.rules.maxPlayers == 1
                   ? setting("Turn It Off", Group::Match, 0, "last_standing", 0)
                   : setting("Give 3 Lives", Group::Player, 0, "lives", 3);
    if (path == "match.points" && world.match && world.match->points == 0)
        return setting("End After 5 Minutes", Group::Match, 0, "seconds", 300);
    if (path == "tile.takes")
        return supplyFix(world, world.tiles[part].takes);
    if (path == "weapon.ammo")
        return supplyFix(world, world.weapons[part].ammo);
    if (path == "item.team")
        return supplyFix(world, world.items[part].name);
    if (path == "team.name")
        return QuickFix{.label = "Place Their Start", .toPlace = ThingRef{ThingKind::Team, part}};
    if (path == "weapon.damage")
        return setting("Give It Damage", Group::Weapon, part, "damage", WeaponType().damage);
    if (path == "mob.breeds.most")
        return setting("Allow Some Young", Group::Mob, part, "breeds.most", Breeding().most);
    if (path == "tile.health" && world.weapons.size() < maxWeaponTypes)
        return QuickFix{"Give Players a Sling", [](World& edited) {
                            addPiece(edited, pieceNamed("Sling"));
                            edited.player.weapon = edited.weapons.back().name;
                        }};
    return std::nullopt;
}

Fix spawnFix(const World& world, int levelIndex, int index, const QString& key)
{
    const Level& level = world.levels[levelIndex];
    const Spawn& spawn = level.spawns[index];
    const auto changing = [=](const QString& label, const Spawn& wanted) {
        return QuickFix{label, [=](World& edited) { edited.levels[levelIndex].spawns[index] = wanted; }};
    };
    const auto mob = world.findMob(spawn.what);
    const Walker walker = mob ? Walker::Mob : Walker::Player;
    int room = 0;
    forEachCell(level.areaOf(spawn), [&](Cell cell) { room += level.terrain.admits(walker, cell) ? 1 : 0; });

    Spawn wanted = spawn;
    if (key == "what") {
        const auto meant =
            nearMiss(spawn.what, namesOf(world, Referent::Mob) + namesOf(world, Referent::Item));
        wanted.what = meant.value_or(QString());
        if (meant && !spawn.isForPlayers())
            return changing("Use " + *meant, wanted);
        return QuickFix{"Delete the Spawn", [=](World& edited) {
                            std::vector<Spawn>& spawns = edited.levels[levelIndex].spawns;
                            spawns.erase(spawns.begin() + index);
                        }};
    }
    if (key == "area" && room == 0 && spawn.area) {
        const Cell ground =
            nearestGround(level.terrain, clampedTo(level.terrain.bounds(), middleOf(*spawn.area)), walker);
        wanted.area =
            level.terrain.bounds().intersected({ground.x, ground.y, spawn.area->width, spawn.area->height});
        if (level.terrain.admits(walker, ground))
            return changing("Move to Open Ground", wanted);
    }
    if (key == "count" && room < spawn.count) {
        wanted.count = room;
        return changing(QString("Lower the Count to %1").arg(room), wanted);
    }
    if (key == "route" && mob && world.mobs[*mob].behaviour != Behaviour::Patrol) {
        wanted.route.clear();
        return changing("Clear the Route", wanted);
    }
    return std::nullopt;
}

Fix portalFix(const World& world, int levelIndex, int index, const QString& key)
{
    const Level& level = world.levels[levelIndex];
    Portal wanted = level.portals[index];
    const auto target = world.findLevel(wanted.to);
    const TerrainGrid& terrain = key == "arrive" && target ? world.levels[*target].terrain : level.terrain;
    Cell& end = key == "arrive" ? wanted.arrive : wanted.at;
    if (key != "to" && !terrain.admits(Walker::Player, end)) {
        end = nearestGround(terrain, clampedTo(terrain.bounds(), end), Walker::Player);
        if (!terrain.admits(Walker::Player, end) || (key == "at" && level.portalAt(end)))
            return std::nullopt;
        return QuickFix{"Move to Open Ground",
                        [=](World& edited) { edited.levels[levelIndex].portals[index] = wanted; }};
    }
    return QuickFix{"Delete the Portal", [=](World& edited) {
                        std::vector<Portal>& portals = edited.levels[levelIndex].portals;
                        portals.erase(portals.begin() + index);
                    }};
}

} // namespace

std::optional<ProblemPlace> placeOfProblem(const World& world, const Problem& problem)
{
    static const QRegularExpression shape(R"(^(?:level\[\d+\]\.)?(\w+)(?:\[(\d+)\])?\.?(.*)$)");
    const QRegularExpressionMatch match = shape.match(problem.key);
    const QString table = match.captured(1);
    ProblemPlace place{.part = match.captured(2).toInt(), .key = match.captured(3)};
    if (!match.hasMatch() || problem.level >= std::ssize(world.levels))
        return std::nullopt;
    if (problem.level && (table == "spawn" || table == "portal")) {
        const Level& level = world.levels[*problem.level];
        if (place.part >= (table == "spawn" ? std::ssize(level.spawns) : std::ssize(level.portals)))
            return std::nullopt;
        (table == "spawn" ? place.spawn : place.portal) = place.part;
        if (place.spawn)
            place.part = spawnIndex(world, *problem.level, place.part);
    }
    for (const GroupInfo& info : allGroups) {
        if (table == info.key)
            place.group = info.group;
    }
    return place.group && place.part >= countOf(world, *place.group) ? std::nullopt : std::optional(place);
}

std::optional<QuickFix> quickFixFor(const World& world, const Problem& problem)
{
    const auto place = placeOfProblem(world, problem);
    if (!place)
        return std::nullopt;
    if (const Parameter* parameter = place->group ? findParameter(*place->group, place->key) : nullptr) {
        if (problem.severity == Severity::Error && parameter->referent)
            return danglingFix(world, *parameter, place->part);
        if (parameter->condition && !parameter->applies(world, place->part))
            return setting("Clear It", parameter->group, place->part, place->key, parameter->defaultValue());
    }
    if (problem.level && place->spawn)
        return problem.severity == Severity::Note
                   ? Fix()
                   : spawnFix(world, *problem.level, *place->spawn, place->key);
    if (problem.level && place->portal)
        return portalFix(world, *problem.level, *place->portal, place->key);
    if (place->group == Group::Tile && place->key == "opens" && problem.level && problem.cell) {
        // The level may have shrunk since it was checked.
        const TerrainGrid& terrain = world.levels[*problem.level].terrain;
        return terrain.contains(*problem.cell)
                   ? leverFix(world, place->part, terrain.tileAt(*problem.cell).id)
                   : Fix();
    }
    if (place->group)
        return settingFix(world, infoOf(*place->group).key + ('.' + place->key), place->part);
    // These lie on the map, and only their words say which rule is at fault.
    if (problem.message.endsWith("`cover_bonus` in [rules] is 0"))
        return usualRule("Give Cover a Bonus of %1", "cover_bonus");
    if (problem.message.endsWith("`wound` in [rules] is 0"))
        return usualRule("Make Wounds %1", "wound");
    return std::nullopt;
}

} // namespace kz
