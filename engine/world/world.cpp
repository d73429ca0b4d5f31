#include "engine/world/world.h"

namespace kz {
namespace {

template <typename Named>
std::optional<int> indexByName(const std::vector<Named>& items, const QString& name)
{
    for (size_t index = 0; index < items.size(); ++index) {
        if (items[index].name == name)
            return static_cast<int>(index);
    }
    return std::nullopt;
}

} // namespace

Area Level::areaOf(const Spawn& spawn) const
{
    return spawn.area ? spawn.area->intersected(terrain.bounds()) : terrain.bounds();
}

std::vector<Area> Level::playerSpawnAreas() const
{
    std::vector<Area> areas;
    for (const Spawn& spawn : spawns) {
        if (spawn.isForPlayers())
            areas.push_back(areaOf(spawn));
    }
    return areas;
}

const Portal* Level::portalAt(Cell cell) const
{
    for (const Portal& portal : portals) {
        if (portal.at == cell)
            return &portal;
    }
    return nullptr;
}

std::optional<int> World::findMob(const QString& mobName) const
{
    return indexByName(mobs, mobName);
}

std::optional<int> World::findLevel(const QString& levelName) const
{
    return indexByName(levels, levelName);
}

int World::startLevel() const
{
    for (size_t index = 0; index < levels.size(); ++index) {
        if (std::ranges::any_of(levels[index].spawns, &Spawn::isForPlayers))
            return static_cast<int>(index);
    }
    return 0;
}

} // namespace kz
