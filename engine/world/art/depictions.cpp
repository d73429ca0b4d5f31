#include "engine/world/art/depictions.h"

#include <numeric>

namespace kz {
namespace {

bool isDroppedOrBredBy(const MobType& mob, const QString& name)
{
    return mob.breeds.what == name || std::ranges::count(mob.drops, name, &Drop::what) > 0;
}

} // namespace

std::vector<Depiction> depictionsIn(const World& world)
{
    std::vector<Depiction> all{{"Player", appearanceOfPlayer(world), AtariRole::You, ParameterGroup::Player}};
    for (int mob = 0; mob < std::ssize(world.mobs); ++mob) {
        all.push_back({world.mobs[mob].name, appearanceOfMob(world, mob), atariRoleOfMob(world, mob),
                       ParameterGroup::Mob, mob});
    }
    for (int item = 0; item < std::ssize(world.items); ++item) {
        all.push_back({world.items[item].name, appearanceOfItem(world, item), atariRoleOfItem(world, item),
                       ParameterGroup::Item, item});
    }
    for (int weapon = 0; weapon < std::ssize(world.weapons); ++weapon) {
        all.push_back({world.weapons[weapon].name, appearanceOfShot(world, weapon, Direction::Right),
                       atariRoleOfShot(world, weapon), ParameterGroup::Weapon, weapon});
    }
    for (int id = 0; id < world.tileCount(); ++id) {
        const TileType* own = world.tileType(id);
        all.push_back({own ? own->name : allTerrains[id].name, appearanceOfTile(world, id),
                       atariRoleOfTile(world, id), own ? ParameterGroup::Tile : ParameterGroup::World,
                       own ? id - firstOwnTile : 0});
    }
    all.push_back({"Portal", appearanceOfPortal(world), AtariRole::Landmark});
    all.push_back({"Flame", appearanceOfFlame(world), AtariRole::Hazard});
    return all;
}

std::vector<Depiction> depictionsBy(const World& world, const QString& drawing)
{
    std::vector<Depiction> found = depictionsIn(world);
    std::erase_if(found, [&](const Depiction& thing) { return thing.appearance.drawing->name != drawing; });
    return found;
}

std::vector<Depiction> likelyDepictionsBy(const Drawing& drawing)
{
    const Appearance look = appearanceOf(drawing);
    if (drawing.isGround) {
        return {{"A wall", look, AtariRole::Solid},
                {"A floor", look, AtariRole::Ground},
                {"Water", look, AtariRole::Water},
                {"A tile that hurts", look, AtariRole::Hazard}};
    }
    return {{"A mob that attacks", look, AtariRole::Attacker},
            {"A harmless mob", look, AtariRole::Harmless},
            {"The player", look, AtariRole::You},
            {"An item", look, AtariRole::Item},
            {"A shot", look, AtariRole::Shot}};
}

bool appearsOn(const World& world, int level, const Depiction& thing)
{
    const Level& place = world.levels[level];
    if (thing.group == ParameterGroup::Tile)
        return std::ranges::count(place.terrain.tiles(), firstOwnTile + thing.index) > 0;
    if (thing.group != ParameterGroup::Mob && thing.group != ParameterGroup::Item)
        return true;
    QStringList sources{thing.name};
    for (const MobType& mob : world.mobs) {
        if (isDroppedOrBredBy(mob, thing.name))
            sources << mob.name;
    }
    return std::ranges::any_of(place.spawns,
                               [&](const Spawn& spawn) { return sources.contains(spawn.what); });
}

std::vector<TileId> commonGroundsOf(const World& world, int level)
{
    std::array<int, UINT8_MAX + 1> cells{};
    for (const TileId id : world.levels[level].terrain.tiles())
        ++cells[id];
    for (int id = 0; id < world.tileCount(); ++id) {
        if (!canStand(Walker::Player, world.tile(id).like))
            cells[id] = 0;
    }
    const int open = std::accumulate(cells.begin(), cells.end(), 0);
    std::vector<TileId> common;
    for (int id = 0; id < world.tileCount(); ++id) {
        if (cells[id] > 0 && cells[id] * 10 >= open)
            common.push_back(id);
    }
    std::ranges::sort(common, std::greater(), [&](TileId id) { return std::pair(cells[id], -id); });
    return common.empty() ? std::vector{Tile().id} : common;
}

} // namespace kz
