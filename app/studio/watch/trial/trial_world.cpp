#include "app/studio/watch/trial/trial_world.h"

#include "engine/sim/rules/places.h"

namespace kz {

std::optional<Cell> trialCellNear(const Level& level, Cell wanted)
{
    return nearestCell(level.terrain, wanted, [&](Cell cell) {
        return level.terrain.admits(Walker::Player, cell) && !level.portalAt(cell);
    });
}

bool canBeInKit(const World& world, const ItemType& item)
{
    return item.carry > 0 && world.findTeam(item.team) != 0;
}

std::optional<World> worldForTrial(World world, const TrialStart& start)
{
    const auto index = world.findLevel(start.level);
    const auto cell = index ? trialCellNear(world.levels[*index], start.cell) : std::nullopt;
    if (!cell)
        return std::nullopt;
    for (Level& level : world.levels)
        std::erase_if(level.spawns, [](const Spawn& spawn) { return spawn.isForPlayers(); });
    world.levels[*index].spawns.push_back({playerTypeName.toString(), Area::around(*cell, 0)});
    if (world.match) {
        world.match->minPlayers = 1;
        world.match->countdownMs = 0;
        world.match->lastStanding = false;
    }
    return world;
}

World withKitLaidAt(World world, int level, Cell cell, const TrialKit& kit)
{
    for (const auto& [name, count] : kit) {
        const auto index = world.findItem(name);
        if (!index)
            continue;
        ItemType& item = world.items[*index];
        item.amount = count;
        item.heal = 0;
        item.points = 0;
        world.levels[level].spawns.push_back(
            {.what = name, .area = Area::around(cell, 0), .respawns = false});
    }
    return world;
}

} // namespace kz
