#include "engine/world/search_load.h"

#include "engine/world/links.h"

namespace kz {
namespace {

int64_t loadOfOne(const World& world, const Links& links, int index, const Spawn& spawn, int64_t openCells)
{
    const MobType& mob = world.mobs[index];
    const auto inASecond = [&](int periodMs, int64_t cost) {
        return std::min(cost * world.rules.tickRate, cost * 1000 / std::max(1, periodMs));
    };
    const auto look = [&](int reach) {
        return costOfLook(reach, std::min(world.rules.maxPlayers, (2 * reach + 1) * (2 * reach + 1)));
    };
    const int stepMs = (mob.stepMinMs + mob.stepMaxMs) / 2;
    const int64_t chase = std::min<int64_t>(chaseEffort, openCells);
    int64_t load = 0;
    switch (mob.behaviour) {
    case Behaviour::Idle:
    case Behaviour::Wander: break;
    case Behaviour::Flee: load = inASecond(mob.chaseMs, look(mob.sight)); break;
    case Behaviour::Patrol:
        load = inASecond(mob.chaseMs, look(1)) + inASecond(stepMs, spawn.route.empty() ? 0 : openCells);
        break;
    case Behaviour::Guard: load = inASecond(stepMs, chase); [[fallthrough]];
    case Behaviour::Hunt:
        load += inASecond(std::min(mob.chaseMs, mob.closeMs), look(mob.sight) + chase);
        break;
    }
    if (const auto weapon = links.mobs[index].weapon) {
        const WeaponType& type = world.weapons[*weapon];
        load += inASecond(std::min(mob.chaseMs, type.reloadMs), costOfLook(type.range, 0));
    }
    return load + (links.mobs[index].breeds ? inASecond(mob.breeds.everyMs, breedingEffort) : 0);
}

} // namespace

int64_t worstSearchLoad(const World& world)
{
    const Links links(world);
    int64_t load = 0;
    for (const Level& level : world.levels) {
        // Any of the world's own tiles may open.
        const int64_t openCells = std::ranges::count_if(level.terrain.tiles(), [](TileId tile) {
            return tile >= firstOwnTile || canStand(Walker::Mob, static_cast<Terrain>(tile));
        });
        for (const Spawn& spawn : level.spawns) {
            auto mob = spawn.isForPlayers() ? std::nullopt : world.findMob(spawn.what);
            // Each generation of young in turn, until all nests together could breed no more.
            int64_t bred = 0;
            for (int64_t count = spawn.count; mob && count > 0; mob = links.mobs[*mob].breeds) {
                load += count * loadOfOne(world, links, *mob, spawn, openCells);
                count = std::min(count * world.mobs[*mob].breeds.most, maxBredMobs - bred);
                bred += count;
            }
        }
    }
    return load;
}

} // namespace kz
