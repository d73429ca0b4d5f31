#include "engine/world/links.h"

namespace kz {
namespace {

std::vector<Links::Loot> lootOf(const World& world, const std::vector<Drop>& drops)
{
    std::vector<Links::Loot> loot;
    for (const Drop& drop : drops) {
        if (const auto item = world.findItem(drop.what))
            loot.push_back({*item, drop.chance});
    }
    return loot;
}

} // namespace

Links::Links(const World& world)
    : tiles(firstOwnTile)
    , player{world.findWeapon(world.player.weapon), world.findTile(world.player.trail.tile),
             world.findItem(world.player.trail.growsWith)}
{
    for (const TileType& tile : world.tiles) {
        const auto opens = world.findTile(tile.opens);
        tiles.push_back({world.findTeam(tile.team), world.findItem(tile.takes),
                         opens ? std::optional(opens->id) : std::nullopt,
                         world.findTile(tile.becomes).value_or(Tile()), lootOf(world, tile.drops)});
    }
    for (const ItemType& item : world.items)
        items.push_back({world.findWeapon(item.weapon), world.findTeam(item.team)});
    for (const WeaponType& weapon : world.weapons)
        weapons.push_back({world.findItem(weapon.ammo)});
    for (const MobType& mob : world.mobs) {
        mobs.push_back({world.findWeapon(mob.weapon), world.findTeam(mob.team),
                        world.findMob(mob.breeds.what), lootOf(world, mob.drops)});
    }
}

} // namespace kz
