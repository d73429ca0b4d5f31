#include "engine/sim/live_edit.h"

#include "engine/sim/rules/spawning.h"

namespace kz {
namespace {

using Mapping = std::vector<std::optional<int>>;

/// Where each old item went: to the first unclaimed one that is `same`, or else to an unclaimed `similar` one
/// in its old place, which is how a rename or a change of settings looks.
template <typename Item, typename Same, typename Similar>
Mapping match(const std::vector<Item>& before, const std::vector<Item>& after, const Same& same,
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
    return match(
        before, after, [](const Item& a, const Item& b) { return a.name == b.name; },
        [](const Item&, const Item&) { return true; });
}

struct Correspondence {
    Mapping levels;
    Mapping types;
    std::vector<Mapping> spawns; ///< For each old level.

    Correspondence(const World& before, const World& after)
        : levels(matchByName(before.levels, after.levels))
        , types(matchByName(before.mobs, after.mobs))
        , spawns(levels.size())
    {
        const auto sameMob = [&](const Spawn& a, const Spawn& b) {
            const auto type = before.findMob(a.what);
            return type && types[*type] && after.mobs[*types[*type]].name == b.what;
        };
        const auto samePlace = [&](const Spawn& a, const Spawn& b) {
            return a.area == b.area && sameMob(a, b);
        };
        for (size_t level = 0; level < levels.size(); ++level) {
            if (levels[level])
                spawns[level] = match(before.levels[level].spawns, after.levels[*levels[level]].spawns,
                                      samePlace, sameMob);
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

/// Removes what the new world has no place for, while the old indexes still hold. Returns who must be placed
/// anew.
std::vector<EntityId> clearAway(Board& board, const World& after, const Correspondence& moved)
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
            if (!spawn || ++counts[*level][*spawn] > after.levels[*level].spawns[*spawn].count) {
                board.destroy(id);
                continue;
            }
            stays = after.levels[*level].spawns[*spawn].area ==
                    board.world().levels[entity.level].spawns[entity.spawn].area;
        }
        const Walker walker = entity.isPlayer() ? Walker::Player : Walker::Mob;
        const auto standable = [&](Cell cell) { return after.levels[*level].terrain.admits(walker, cell); };
        if (entity.alive && !(stays && nearestCell(after.levels[*level].terrain, entity.cell, standable))) {
            board.kill(id);
            displaced.push_back(id);
        }
    }
    return displaced;
}

void refit(Entity& entity, const World& before, const World& after, const Correspondence& moved, GameTime now)
{
    const bool unhurt = entity.health == before.fullHealth(entity.mobType());
    if (entity.role == Role::Mob) {
        entity.spawn = *moved.spawns[entity.level][entity.spawn];
        if (before.mobs[entity.type].behaviour != after.mobs[*moved.types[entity.type]].behaviour) {
            entity.post = entity.cell;
            entity.target.reset();
        }
        entity.type = static_cast<uint8_t>(*moved.types[entity.type]);
    }
    entity.level = static_cast<uint8_t>(moved.levels[entity.level].value_or(0));
    const Level& level = after.levels[entity.level];
    if (entity.role == Role::Mob) {
        // A shortened delay takes effect now, not after the old one has run out.
        const MobType& type = after.mobs[entity.type];
        const int longestMs =
            entity.alive ? std::max(type.stepMinMs, type.stepMaxMs) : level.spawns[entity.spawn].respawnMs;
        entity.nextAction = std::min(entity.nextAction, now + milliseconds(longestMs));
        entity.nextLook = std::min(entity.nextLook, now + milliseconds(type.chaseMs));
    }
    if (!entity.alive)
        return;
    const int full = after.fullHealth(entity.mobType());
    entity.health = unhurt ? full : std::min(entity.health, full);
    const Walker walker = entity.isPlayer() ? Walker::Player : Walker::Mob;
    entity.cell = *nearestCell(level.terrain, entity.cell,
                               [&](Cell cell) { return level.terrain.admits(walker, cell); });
}

/// "Hunter" if there is only one, else "Goblin1", "Goblin2" and so on.
void nameMobs(Board& board)
{
    std::vector<int> totals(board.world().mobs.size());
    std::vector<int> numbers(totals.size());
    for (const Entity& entity : board.state().entities) {
        if (entity.role == Role::Mob)
            ++totals[entity.type];
    }
    for (EntityId id = 0; id < board.size(); ++id) {
        if (Entity& mob = board[id]; mob.role == Role::Mob) {
            const QString& typeName = board.world().mobs[mob.type].name;
            mob.name = totals[mob.type] == 1 ? typeName : typeName + QString::number(++numbers[mob.type]);
        }
    }
}

} // namespace

void fillSpawns(Board& board)
{
    const World& world = board.world();
    auto counts = emptyCounts(world);
    int total = 0;
    for (const Entity& entity : board.state().entities) {
        if (entity.role == Role::Mob) {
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

void changeWorld(Board& board, const SharedWorld& world, int rules)
{
    const SharedWorld before = board.state().world;
    const Correspondence moved(*before, *world);
    const std::vector<EntityId> displaced = clearAway(board, *world, moved);
    for (EntityId id = 0; id < board.size(); ++id) {
        if (board[id].role != Role::Vacant)
            refit(board[id], *before, *world, moved, board.now());
    }
    board.adopt(world, rules);
    for (const EntityId id : displaced) {
        if (board[id].isPlayer())
            spawnPlayer(board, id);
        else
            spawnMob(board, id);
    }
    fillSpawns(board);
}

} // namespace kz
