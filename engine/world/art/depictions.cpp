#include "engine/world/art/depictions.h"

#include "engine/world/art/atari_characters.h"
#include "engine/world/links.h"

#include <numeric>

namespace kz {
namespace {

using TileCounts = std::array<int, UINT8_MAX + 1>;

TileCounts tileCountsOn(const Level& level)
{
    TileCounts cells{};
    for (const TileId id : level.terrain.tiles())
        ++cells[id];
    return cells;
}

bool addIfNew(std::set<int>& set, Links::Index index)
{
    return index && set.insert(*index).second;
}

} // namespace

Depiction depictionOfTile(const World& world, TileId tile)
{
    const Appearance appearance = appearanceOfTile(world, tile);
    const AtariRole role = atariRoleOfTile(world, tile);
    if (const TileType* own = world.tileType(tile))
        return {own->name,
                appearance,
                role,
                ParameterGroup::Tile,
                tile - firstOwnTile,
                world.findTeam(own->team)};
    return {allTerrains[tile].name, appearance, role};
}

std::vector<Depiction> depictionsIn(const World& world)
{
    std::vector<Depiction> all{{"Player", appearanceOfPlayer(world), AtariRole::You, ParameterGroup::Player}};
    for (int mob = 0; mob < std::ssize(world.mobs); ++mob) {
        const auto team = world.findTeam(world.mobs[mob].team);
        all.push_back({world.mobs[mob].name, appearanceOfMob(world, mob),
                       team == 0 ? AtariRole::Teammate : atariRoleOfMob(world, mob), ParameterGroup::Mob, mob,
                       team});
    }
    for (int item = 0; item < std::ssize(world.items); ++item) {
        all.push_back({world.items[item].name, appearanceOfItem(world, item), atariRoleOfItem(world, item),
                       ParameterGroup::Item, item, world.findTeam(world.items[item].team)});
    }
    for (int weapon = 0; weapon < std::ssize(world.weapons); ++weapon) {
        all.push_back({world.weapons[weapon].name, appearanceOfShot(world, weapon, Direction::Right),
                       atariRoleOfShot(world, weapon), ParameterGroup::Weapon, weapon});
    }
    for (int id = 0; id < world.tileCount(); ++id)
        all.push_back(depictionOfTile(world, static_cast<TileId>(id)));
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

AtariPicture atariPictureOf(const World& world, const Depiction& thing, AtariView view,
                            const AtariPalette& palette, int frame)
{
    const AtariSides sides(world, world.teams.empty() ? std::nullopt : std::optional(0));
    if (thing.role == AtariRole::You)
        return atariPictureOf(thing.appearance.tinted(sides.yourColour()), thing.role, view, palette, frame);
    AtariPicture picture = atariPictureOf(thing.appearance, thing.role, view, palette, frame);
    picture.isRed =
        thing.role == AtariRole::Trail ? sides.isOursRed() : sides.isRed(thing.team).value_or(picture.isRed);
    picture.colours[2] = palette[picture.isRed ? AtariRed : AtariBlue];
    return picture;
}

LevelContents::LevelContents(const World& world, int level)
{
    const Links links(world);
    const auto addDrops = [&](const std::vector<Links::Loot>& drops) {
        for (const Links::Loot& loot : drops)
            items.insert(loot.item);
    };
    const TileCounts cells = tileCountsOn(world.levels[level]);
    for (int first = 0; first < world.tileCount(); ++first) {
        for (int tile = first; cells[first] > 0 && addIfNew(tiles, tile); tile = links.tiles[tile].becomes.id)
            addDrops(links.tiles[tile].drops);
    }
    for (const Spawn& spawn : world.levels[level].spawns) {
        addIfNew(items, world.findItem(spawn.what));
        for (auto mob = world.findMob(spawn.what); addIfNew(mobs, mob); mob = links.mobs[*mob].breeds) {
            addDrops(links.mobs[*mob].drops);
            addIfNew(weapons, links.mobs[*mob].weapon);
        }
    }
    // Players bring these with them from any level.
    addIfNew(weapons, links.player.weapon);
    for (int item = 0; item < std::ssize(world.items); ++item) {
        addIfNew(weapons, links.items[item].weapon);
        if (world.items[item].onDeath == OnDeath::Dropped || links.items[item].team)
            items.insert(item);
    }
}

bool LevelContents::has(const Depiction& thing) const
{
    switch (thing.group) {
    case ParameterGroup::Tile: return tiles.contains(firstOwnTile + thing.index);
    case ParameterGroup::Mob: return mobs.contains(thing.index);
    case ParameterGroup::Item: return items.contains(thing.index);
    case ParameterGroup::Weapon: return weapons.contains(thing.index);
    default: return true;
    }
}

int atariPicturesNeeded(const World& world, int level)
{
    const LevelContents contents(world, level);
    const auto ways = [](const Appearance& appearance) { return appearance.drawing->turns ? 4 : 1; };
    const int sides = world.teams.size() > 1 ? 2 : 1;
    int count = static_cast<int>(contents.tiles.size()) + sides * ways(appearanceOfPlayer(world)) +
                (world.player.trail.tile.isEmpty() ? 0 : 2) + (world.levels[level].portals.empty() ? 0 : 1);
    // Whoever carries a flag is shown as that flag.
    for (const int item : contents.items)
        count += 1 + (atariRoleOfItem(world, item) == AtariRole::Flag ? sides : 0);
    for (const int mob : contents.mobs)
        count += ways(appearanceOfMob(world, mob));
    bool blasts = false;
    for (const int weapon : contents.weapons) {
        count += world.weapons[weapon].isLaid() ? 2 : ways(appearanceOfShot(world, weapon, Direction::Right));
        blasts = blasts || world.weapons[weapon].isLaid() || world.weapons[weapon].blast > 0;
    }
    return count + (blasts ? 1 : 0);
}

std::vector<TileId> commonGroundsOf(const World& world, int level)
{
    TileCounts cells = tileCountsOn(world.levels[level]);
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
