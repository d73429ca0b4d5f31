#include "engine/sim/live_edit.h"

#include "engine/sim/match.h"
#include "engine/sim/renumbering.h"
#include "engine/sim/rules/items.h"
#include "engine/sim/rules/places.h"
#include "engine/sim/rules/spawning.h"
#include "engine/sim/rules/teams.h"

#include <numeric>

namespace kz {
namespace {

/// Where each old item went: to the first unclaimed one that is `same`, or else to an unclaimed `similar` one
/// in its old place, which is how a rename or a change of settings looks.
template <typename Item, typename Same, typename Similar>
Mapping pairUp(const std::vector<Item>& before, const std::vector<Item>& after, const Same& same,
               const Similar& similar)
{
    Mapping mapping(before.size());
    std::vector<bool> claimed(after.size());
    const auto claim = [&](size_t from, size_t to, const auto& fits) {
        if (!mapping[from] && to < after.size() && !claimed[to] && fits(before[from], after[to])) {
            mapping[from] = static_cast<int>(to);
            claimed[to] = true;
        }
    };
    for (size_t from = 0; from < before.size(); ++from) {
        for (size_t offset = 0; offset < after.size() && !mapping[from]; ++offset)
            claim(from, (from + offset) % after.size(), same);
    }
    for (size_t from = 0; from < before.size(); ++from)
        claim(from, from, similar);
    return mapping;
}

template <typename Item>
Mapping matchByName(const std::vector<Item>& before, const std::vector<Item>& after)
{
    return pairUp(
        before, after, [](const Item& a, const Item& b) { return a.name == b.name; },
        [](const Item&, const Item&) { return true; });
}

Mapping matchTiles(const World& before, const World& after)
{
    Mapping tiles(firstOwnTile);
    std::iota(tiles.begin(), tiles.end(), 0);
    for (const auto index : matchByName(before.tiles, after.tiles))
        tiles.push_back(index ? std::optional(firstOwnTile + *index) : std::nullopt);
    return tiles;
}

struct Correspondence : Renumbering {
    std::vector<Mapping> spawns; ///< For each old level.

    Correspondence(const World& before, const World& after)
        : Renumbering{matchByName(before.levels, after.levels),
                      matchByName(before.mobs, after.mobs),
                      matchTiles(before, after),
                      matchByName(before.items, after.items),
                      matchByName(before.weapons, after.weapons),
                      matchByName(before.teams, after.teams)}
        , spawns(levels.size())
    {
        const auto sameKind = [&](const Spawn& a, const Spawn& b) {
            if (const auto item = before.findItem(a.what))
                return items[*item] && after.items[*items[*item]].name == b.what;
            const auto type = before.findMob(a.what);
            return type && mobs[*type] && after.mobs[*mobs[*type]].name == b.what;
        };
        const auto samePlace = [&](const Spawn& a, const Spawn& b) {
            return a.area == b.area && sameKind(a, b);
        };
        for (size_t level = 0; level < levels.size(); ++level) {
            if (levels[level])
                spawns[level] = pairUp(before.levels[level].spawns, after.levels[*levels[level]].spawns,
                                       samePlace, sameKind);
        }
    }
};

std::vector<std::vector<int>> emptyCounts(const World& world)
{
    std::vector<std::vector<int>> counts;
    counts.reserve(world.levels.size());
    for (const Level& level : world.levels)
        counts.emplace_back(level.spawns.size());
    return counts;
}

void carryItemsOver(PublicState& things, const World& before, const World& after, const Correspondence& moved)
{
    auto counts = emptyCounts(after);
    for (uint32_t index = 0; index < things.items.size(); ++index) {
        Item& item = things.items[index];
        const auto level = moved.levels[item.level];
        bool stays =
            level && after.levels[*level].terrain.contains(item.cell) &&
            (after.levels[*level].terrain.admits(Walker::Player, item.cell) ||
             after.levels[*level].terrain.at(item.cell) == before.levels[item.level].terrain.at(item.cell));
        if (item.spawn) {
            const auto home = moved.levels[item.spawnLevel];
            const auto spawn = home ? moved.spawns[item.spawnLevel][*item.spawn] : std::nullopt;
            if (!spawn || ++counts[*home][*spawn] > after.levels[*home].spawns[*spawn].count) {
                things.items.remove(index);
                continue;
            }
            const Spawn& now = after.levels[*home].spawns[*spawn];
            stays = stays && now == before.levels[item.spawnLevel].spawns[*item.spawn];
            item.spawn = spawn;
        } else {
            item.spawnLevel = item.level;
        }
        if (!stays && item.spawn) {
            // It comes afresh from its spawn, unless it is a flag that somebody is carrying.
            item.where = item.carrier ? Item::Where::Carried : Item::Where::Awaited;
            item.level = item.spawnLevel;
            item.cell = {};
            item.returns = 0;
        } else if (!stays) {
            things.items.remove(index);
        }
    }
}

/// All but the entities, as the new world has them. A cell that the edit has painted is as it was painted.
PublicState carryThingsOver(const GameState& state, const World& after, const Correspondence& moved)
{
    PublicState things = state;
    const World& before = *state.world;
    for (uint32_t index = 0; index < things.changedCells.size(); ++index) {
        const ChangedCell& changed = things.changedCells[index];
        const auto level = moved.levels[changed.level];
        if (!level || (changed.trailOwner && !after.findTile(after.player.trail.tile)) ||
            moved.tiles[before.levels[changed.level].terrain.tileAt(changed.cell).id] !=
                after.levels[*level].terrain.tileAt(changed.cell).id)
            things.changedCells.remove(index);
    }
    carryItemsOver(things, before, after, moved);
    moved.apply({}, things);

    const auto dropStrays = [&](auto& pool) {
        for (uint32_t index = 0; index < pool.size(); ++index) {
            if (!after.levels[pool[index].level].terrain.contains(pool[index].cell))
                pool.remove(index);
        }
    };
    dropStrays(things.shots);
    dropStrays(things.flames);
    dropStrays(things.changedCells);
    things.teamPoints.assign(after.teams.size(), 0);
    for (size_t team = 0; team < moved.teams.size(); ++team) {
        if (moved.teams[team])
            things.teamPoints[*moved.teams[team]] = state.teamPoints[team];
    }
    return things;
}

void refitTaggedFields(Entity& entity, const World& after, const Correspondence& moved, bool formatTwo)
{
    if (!formatTwo) {
        const Entity blank;
        FieldsOf<Entity>::each(
            [](const StateField& field, auto& member, const auto& usual) {
                if (field.tag != 0)
                    member = usual;
            },
            entity, blank);
        return;
    }
    moved.apply({}, entity);
    uint64_t scored = 0;
    for (size_t tile = 0; tile < moved.tiles.size(); ++tile) {
        if (moved.tiles[tile] && (entity.scoredTiles >> tile & 1) != 0)
            scored |= uint64_t{1} << *moved.tiles[tile];
    }
    entity.scoredTiles = scored;
    if (entity.role == Role::Mob)
        entity.team = after.findTeam(after.mobs[entity.type].team);
}

/// Removes what the new world has no place for, while the old indexes still hold. Returns who must be placed
/// anew.
std::vector<EntityId> clearAway(Board& board, const World& after, const Correspondence& moved,
                                const std::vector<TerrainGrid>& grids)
{
    std::vector<EntityId> displaced;
    auto counts = emptyCounts(after);
    for (EntityId id = 0; id < board.size(); ++id) {
        const Entity& entity = board[id];
        if (entity.role == Role::Vacant)
            continue;
        const auto level = moved.levels[entity.level];
        bool stays = level.has_value();
        if (entity.role == Role::Mob) {
            const auto spawn = level ? moved.spawns[entity.level][entity.spawn] : std::nullopt;
            if (!spawn ||
                (entity.parent ? !moved.mobs[entity.type] || after.format() == 1
                               : ++counts[*level][*spawn] > after.levels[*level].spawns[*spawn].count)) {
                board.destroy(id);
                continue;
            }
            stays = after.levels[*level].spawns[*spawn].area ==
                    board.world().levels[entity.level].spawns[entity.spawn].area;
        }
        const Walker walker = entity.isPlayer() ? Walker::Player : Walker::Mob;
        const auto standable = [&](Cell cell) { return grids[*level].admits(walker, cell); };
        if (entity.alive && !(stays && nearestCell(grids[*level], entity.cell, standable))) {
            board.kill(id);
            displaced.push_back(id);
        }
    }
    return displaced;
}

void refit(Entity& entity, const World& before, const World& after, const Correspondence& moved,
           const std::vector<TerrainGrid>& grids, GameTime now)
{
    const bool unhurt = entity.health == before.fullHealth(entity.mobType());
    if (entity.role == Role::Mob) {
        entity.spawn = *moved.spawns[entity.level][entity.spawn];
        if (before.mobs[entity.type].behaviour != after.mobs[*moved.mobs[entity.type]].behaviour) {
            entity.post = entity.cell;
            entity.target.reset();
        }
        entity.type = static_cast<uint8_t>(*moved.mobs[entity.type]);
    }
    entity.level = static_cast<uint8_t>(moved.levels[entity.level].value_or(0));
    const Level& level = after.levels[entity.level];
    if (entity.role == Role::Mob) {
        // A shortened delay takes effect now, not after the old one has run out.
        const MobType& type = after.mobs[entity.type];
        const int longestMs =
            entity.alive ? std::max(type.stepMinMs, type.stepMaxMs) : level.spawns[entity.spawn].respawnMs;
        const bool staysDead = !entity.alive && !level.spawns[entity.spawn].respawns;
        entity.nextAction = staysDead ? never : std::min(entity.nextAction, now + milliseconds(longestMs));
        entity.nextLook = std::min(entity.nextLook, now + milliseconds(type.chaseMs));
    }
    if (!entity.alive)
        return;
    const int full = after.fullHealth(entity.mobType());
    entity.health = unhurt ? full : std::min(entity.health, full);
    const Walker walker = entity.isPlayer() ? Walker::Player : Walker::Mob;
    const TerrainGrid& grid = grids[entity.level];
    entity.cell = *nearestCell(grid, entity.cell, [&](Cell cell) { return grid.admits(walker, cell); });
}

/// "Hunter" if there is only one, else "Goblin1", "Goblin2" and so on.
void nameMobs(Board& board)
{
    std::vector<int> totals(board.world().mobs.size());
    std::vector<int> numbers(totals.size());
    for (const Entity& entity : board.state().entities) {
        if (entity.role == Role::Mob && !entity.parent)
            ++totals[entity.type];
    }
    for (EntityId id = 0; id < board.size(); ++id) {
        if (Entity& mob = board[id]; mob.role == Role::Mob && !mob.parent) {
            const QString& typeName = board.world().mobs[mob.type].name;
            mob.name = totals[mob.type] == 1 ? typeName : typeName + QString::number(++numbers[mob.type]);
        }
    }
}

void fillMobSpawns(Board& board)
{
    const World& world = board.world();
    auto counts = emptyCounts(world);
    int total = 0;
    for (const Entity& entity : board.state().entities) {
        if (entity.role == Role::Mob && !entity.parent) {
            ++counts[entity.level][entity.spawn];
            ++total;
        }
    }
    for (size_t level = 0; level < world.levels.size(); ++level) {
        for (size_t index = 0; index < counts[level].size(); ++index) {
            const Spawn& spawn = world.levels[level].spawns[index];
            const auto type = spawn.isForPlayers() ? std::nullopt : world.findMob(spawn.what);
            for (int count = counts[level][index]; type && count < spawn.count && total < maxMobs;
                 ++count, ++total) {
                const EntityId id = board.create(Role::Mob);
                board[id].type = static_cast<uint8_t>(*type);
                board[id].level = static_cast<uint8_t>(level);
                board[id].spawn = static_cast<int>(index);
                spawnMob(board, id);
            }
        }
    }
    nameMobs(board);
}

} // namespace

void populate(Board& board)
{
    fillMobSpawns(board);
    fitMatchToWorld(board);
    fillItemSpawns(board);
    tendItems(board);
}

void changeWorld(Board& board, const SharedWorld& world, int rules)
{
    const SharedWorld before = board.state().world;
    const Correspondence moved(*before, *world);
    // Inputs from outside may pair a world with rules that cannot play it.
    rules = std::max(rules, world->format());
    const bool formatTwo = RuleSet::of(rules, *world).formatTwo;
    PublicState things = formatTwo ? carryThingsOver(board.state(), *world, moved) : PublicState();
    things.rules = rules;
    things.match.teamsByHost &= before->teams.size() == world->teams.size();
    std::vector<TerrainGrid> grids;
    grids.reserve(world->levels.size());
    for (int level = 0; level < std::ssize(world->levels); ++level)
        grids.push_back(terrainNow(*world, things, level));

    const std::vector<EntityId> displaced = clearAway(board, *world, moved, grids);
    for (EntityId id = 0; id < board.size(); ++id) {
        if (board[id].role != Role::Vacant) {
            refit(board[id], *before, *world, moved, grids, board.now());
            refitTaggedFields(board[id], *world, moved, formatTwo);
        }
    }
    board.adopt(world, std::move(things));
    fitMatchToWorld(board);
    if (formatTwo && before->format() == 1) {
        for (const EntityId id : board.playerIds())
            chooseColour(board, id);
    }
    for (const EntityId id : displaced) {
        if (board[id].isPlayer())
            spawnPlayer(board, id);
        else
            spawnMob(board, id);
    }
    populate(board);
}

} // namespace kz
