#include "engine/sim/ground.h"

namespace kz {
namespace {

ChangedCell unchangedCell(const World& world, int level, Cell cell)
{
    return {true, static_cast<uint8_t>(level), cell, world.levels[level].terrain.tileAt(cell).id};
}

} // namespace

Tile tileOf(const ChangedCell& changed, const World& world, const Links& links)
{
    return changed.trailOwner && links.player.trail ? *links.player.trail : world.tile(changed.tile);
}

TerrainGrid terrainNow(const World& world, const PublicState& state, int level)
{
    TerrainGrid terrain = world.levels[level].terrain;
    if (state.changedCells.empty())
        return terrain;
    const Links links(world);
    for (const ChangedCell& changed : state.changedCells) {
        if (changed.present && changed.level == level)
            terrain.set(changed.cell, tileOf(changed, world, links));
    }
    return terrain;
}

Ground::Ground(const GameState& state, const Links& links)
{
    for (const Level& level : state.world->levels)
        m_levels.push_back({level.terrain});
    for (uint32_t index = 0; index < state.changedCells.size(); ++index) {
        if (const ChangedCell& changed = state.changedCells[index]; changed.present) {
            LevelGround& level = m_levels[changed.level];
            level.changes[level.terrain.indexOf(changed.cell)] = index;
            level.terrain.set(changed.cell, tileOf(changed, *state.world, links));
        }
    }
}

ChangedCell Ground::at(const GameState& state, int level, Cell cell) const
{
    const LevelGround& ground = m_levels[level];
    const auto found = ground.terrain.contains(cell) ? ground.changes.find(ground.terrain.indexOf(cell))
                                                     : ground.changes.end();
    return found != ground.changes.end() ? state.changedCells[found->second]
                                         : unchangedCell(*state.world, level, cell);
}

bool Ground::change(GameState& state, const Links& links, const ChangedCell& changed)
{
    LevelGround& level = m_levels[changed.level];
    if (!level.terrain.contains(changed.cell))
        return false;
    const size_t index = level.terrain.indexOf(changed.cell);
    const auto found = level.changes.find(index);
    const bool differs = changed != unchangedCell(*state.world, changed.level, changed.cell);
    if (found == level.changes.end()) {
        if (differs)
            level.changes[index] = state.changedCells.add(changed);
    } else if (differs) {
        state.changedCells[found->second] = changed;
    } else {
        state.changedCells.remove(found->second);
        level.changes.erase(found);
    }

    const Tile before = level.terrain.tileAt(changed.cell);
    const Tile after = tileOf(changed, *state.world, links);
    level.terrain.set(changed.cell, after);
    return after.like != before.like;
}

} // namespace kz
