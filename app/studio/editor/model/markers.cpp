#include "app/studio/editor/model/markers.h"

#include "app/studio/editor/model/shapes.h"
#include "engine/world/parameters.h"
#include "engine/world/regions.h"
#include "engine/world/sight.h"

#include <map>

namespace kz {

namespace {

SpawnLook spawnLookOf(const World& world, const Spawn& spawn)
{
    constexpr uint32_t unknownColour = 0x808080;
    if (spawn.isForPlayers())
        return {spawn.team.isEmpty() ? "Player" : spawn.team + " player", appearanceOfSpawn(world, spawn)};
    const bool isItem = world.findItem(spawn.what).has_value();
    if (!isItem && !world.findMob(spawn.what))
        return {spawn.what, appearanceOfGlyph(Glyph::Ghost, unknownColour)};
    return {spawn.what, appearanceOfSpawn(world, spawn), isItem};
}

} // namespace

std::vector<SpawnLook> spawnLooks(const World& world, const Level& level)
{
    std::map<std::pair<QString, QString>, SpawnLook> known;
    std::vector<SpawnLook> looks;
    looks.reserve(level.spawns.size());
    for (const Spawn& spawn : level.spawns) {
        const auto [found, isNew] = known.try_emplace({spawn.what, spawn.team});
        if (isNew)
            found->second = spawnLookOf(world, spawn);
        looks.push_back(found->second);
    }
    return looks;
}

std::vector<Cell> spawnMarkers(const Level& level)
{
    constexpr int furthest = 6;
    CellSet taken(level.terrain.bounds());
    for (const Portal& portal : level.portals)
        taken.insert(portal.at);
    // Those that may appear anywhere stand in a row across the level.
    const int roamers =
        static_cast<int>(std::ranges::count(level.spawns, std::optional<Area>(), &Spawn::area));
    int placedRoamers = 0;
    std::vector<Cell> markers;
    for (const Spawn& spawn : level.spawns) {
        const Area area = level.areaOf(spawn);
        const Walker walker = spawn.isForPlayers() ? Walker::Player : Walker::Mob;
        const auto isFree = [&](Cell cell) {
            return level.terrain.admits(walker, cell) && !taken.contains(cell);
        };
        Cell middle = clampedTo(level.terrain.bounds(), middleOf(area));
        if (!spawn.area)
            middle.x = area.width * ++placedRoamers / (roamers + 1);
        std::optional<Cell> found;
        for (int radius = 0; radius <= furthest && !found; ++radius)
            found = findCell(Area::around(middle, radius).intersected(area), isFree);
        taken.insert(markers.emplace_back(found.value_or(middle)));
    }
    return markers;
}

bool usesSight(const MobType& mob)
{
    return findParameter(ParameterGroup::Mob, u"sight")->appliesTo(mob.behaviour);
}

CellSet noticedFrom(const TerrainGrid& terrain, const MobType& mob, Cell post)
{
    CellSet cells(terrain.bounds());
    if (!usesSight(mob) || !terrain.admits(Walker::Mob, post))
        return cells;
    const bool tracks = mob.behaviour == Behaviour::Hunt;
    const Regions regions = tracks ? Regions(terrain, Walker::Mob) : Regions();
    forEachCell(Area::around(post, mob.sight).intersected(terrain.bounds()), [&](Cell cell) {
        if (terrain.admits(Walker::Mob, cell) && canSense(mob, terrain, regions, post, cell))
            cells.insert(cell);
    });
    return cells;
}

} // namespace kz
