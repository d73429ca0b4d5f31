#include "app/studio/document/world_patch.h"

namespace kz {
namespace {

template <typename Part>
std::optional<Part> ifChanged(const Part& before, const Part& after)
{
    return before == after ? std::nullopt : std::optional(after);
}

std::optional<size_t> sourceOf(const World& from, const Level& level, size_t index)
{
    const auto fits = [&](size_t old) {
        return old < from.levels.size() && from.levels[old].terrain.bounds() == level.terrain.bounds();
    };
    if (const auto namesake = from.findLevel(level.name); namesake && fits(*namesake))
        return *namesake;
    return fits(index) ? std::optional(index) : std::nullopt;
}

} // namespace

WorldPatch::WorldPatch(const World& from, const World& to)
    : m_name(to.name)
    , m_rules(to.rules)
    , m_player(to.player)
    , m_mobs(ifChanged(from.mobs, to.mobs))
{
    for (size_t index = 0; index < to.levels.size(); ++index)
        m_levels.push_back(levelPatch(from, to.levels[index], index));
}

WorldPatch::LevelPatch WorldPatch::levelPatch(const World& from, const Level& level, size_t index)
{
    static_assert(maxLevelSide <= UINT8_MAX);
    const auto source = sourceOf(from, level, index);
    if (!source)
        return {{}, level.name, level.terrain, {}, level.spawns, level.portals};

    const Level& old = from.levels[*source];
    LevelPatch patch{.source = source,
                     .name = level.name,
                     .spawns = ifChanged(old.spawns, level.spawns),
                     .portals = ifChanged(old.portals, level.portals)};
    const std::vector<Terrain>& before = old.terrain.cells();
    const std::vector<Terrain>& after = level.terrain.cells();
    const size_t width = level.terrain.width();
    for (size_t cell = 0; cell < after.size(); ++cell) {
        if (before[cell] != after[cell])
            patch.cells.push_back(
                {static_cast<uint8_t>(cell % width), static_cast<uint8_t>(cell / width), after[cell]});
    }
    patch.cells.shrink_to_fit();
    return patch;
}

World WorldPatch::appliedTo(const World& from) const
{
    World world{m_name, m_rules, m_player, m_mobs.value_or(from.mobs), {}};
    for (const LevelPatch& patch : m_levels) {
        Level level = patch.source ? from.levels[*patch.source] : Level{.terrain = *patch.terrain};
        level.name = patch.name;
        for (const CellChange& change : patch.cells)
            level.terrain.set({change.x, change.y}, change.terrain);
        if (patch.spawns)
            level.spawns = *patch.spawns;
        if (patch.portals)
            level.portals = *patch.portals;
        world.levels.push_back(std::move(level));
    }
    return world;
}

size_t WorldPatch::storedCells() const
{
    size_t count = 0;
    for (const LevelPatch& patch : m_levels)
        count += patch.terrain ? patch.terrain->cells().size() : patch.cells.size();
    return count;
}

} // namespace kz
