#include "app/studio/editor/model/thing_links.h"

#include "app/studio/editor/model/markers.h"
#include "app/studio/editor/model/shapes.h"
#include "engine/world/links.h"

#include <set>

namespace kz {
namespace {

/// Of one thing on one level. More arrows than this would hide the map.
constexpr size_t mostPlaces = 24;

struct Supply {
    ThingRef giver;
    ThingRef taker;
    enum class Kind { Key, Lever, Ammunition } kind;
};

std::vector<Supply> suppliesIn(const Links& links)
{
    std::vector<Supply> supplies;
    for (int index = firstOwnTile; index < std::ssize(links.tiles); ++index) {
        const Links::OfTile& tile = links.tiles[index];
        const ThingRef self = ThingRef::ofTile(static_cast<TileId>(index));
        if (tile.takes)
            supplies.push_back({{ThingKind::Item, *tile.takes}, self, Supply::Kind::Key});
        if (tile.opens && *tile.opens != index)
            supplies.push_back({self, ThingRef::ofTile(*tile.opens), Supply::Kind::Lever});
    }
    for (int item = 0; item < std::ssize(links.items); ++item) {
        const auto weapon = links.items[item].weapon;
        if (const auto ammo = weapon ? links.weapons[*weapon].ammo : std::nullopt; ammo && *ammo != item)
            supplies.push_back({{ThingKind::Item, *ammo}, {ThingKind::Item, item}, Supply::Kind::Ammunition});
    }
    return supplies;
}

/// The thing itself and, for an item, whatever drops it.
std::vector<ThingRef> sourcesOf(const Links& links, ThingRef thing)
{
    std::vector<ThingRef> sources{thing};
    const auto drops = [&](const auto& part) {
        return thing.kind == ThingKind::Item &&
               std::ranges::count(part.drops, thing.index, &Links::Loot::item) > 0;
    };
    for (int mob = 0; mob < std::ssize(links.mobs); ++mob) {
        if (drops(links.mobs[mob]))
            sources.push_back({ThingKind::Mob, mob});
    }
    for (size_t tile = 0; tile < links.tiles.size(); ++tile) {
        if (drops(links.tiles[tile]))
            sources.push_back(ThingRef::ofTile(static_cast<TileId>(tile)));
    }
    return sources;
}

bool isOn(const World& world, const Level& level, ThingRef thing)
{
    if (!thing.isPainted())
        return std::ranges::count(level.spawns, thingTitle(world, thing), &Spawn::what) > 0;
    const std::vector<TileId>& tiles = level.terrain.tiles();
    return std::memchr(tiles.data(), thing.tileId(), tiles.size()) != nullptr;
}

/// The middle cell of each stretch of a tile.
void addStretches(std::vector<Cell>& places, const TerrainGrid& terrain, TileId tile)
{
    std::vector<TileId> left = terrain.tiles();
    const auto take = [&](Cell cell) {
        return terrain.contains(cell) && std::exchange(left[terrain.indexOf(cell)], UINT8_MAX) == tile;
    };
    for (auto next = std::ranges::find(left, tile); next != left.end() && places.size() < mostPlaces;
         next = std::find(next, left.end(), tile)) {
        const auto at = static_cast<int>(next - left.begin());
        std::vector<Cell> cells{{at % terrain.width(), at / terrain.width()}};
        take(cells.front());
        for (size_t index = 0; index < cells.size(); ++index) {
            for (const Direction direction : allDirections) {
                if (const Cell beside = stepped(cells[index], direction); take(beside))
                    cells.push_back(beside);
            }
        }
        places.push_back(cells[cells.size() / 2]);
    }
}

std::vector<Cell> placesOf(const World& world, const Level& level, const std::vector<ThingRef>& things)
{
    std::vector<Cell> places;
    for (const ThingRef thing : things) {
        if (!isOn(world, level, thing))
            continue;
        if (thing.isPainted()) {
            addStretches(places, level.terrain, thing.tileId());
            continue;
        }
        const std::vector<Cell> markers = spawnMarkers(level);
        for (size_t index = 0; index < markers.size() && places.size() < mostPlaces; ++index) {
            if (level.spawns[index].what == thingTitle(world, thing))
                places.push_back(markers[index]);
        }
    }
    return places;
}

Cell nearestOf(const std::vector<Cell>& places, Cell to)
{
    return std::ranges::min(places, {}, [&](Cell cell) { return distance(cell, to); });
}

QString whereabouts(const World& world, const std::vector<ThingRef>& things, bool withinLevel)
{
    const QString name = thingTitle(world, things.front());
    for (const Level& level : world.levels) {
        if (std::ranges::any_of(things, [&](ThingRef thing) { return isOn(world, level, thing); }))
            return name + (withinLevel ? ": not on this level" : ": in " + level.name);
    }
    return name + ": not placed yet";
}

} // namespace

ThingLinks linksOf(const World& world, int level, ThingRef thing)
{
    const Links links(world);
    std::set<ThingLinks::Arrow> arrows;
    ThingLinks found;
    for (const Supply& supply : suppliesIn(links)) {
        std::vector<ThingRef> givers = sourcesOf(links, supply.giver);
        // So much may drop ammunition that its arrows would hide the map.
        if (supply.kind == Supply::Kind::Ammunition && isOn(world, world.levels[level], supply.giver))
            givers = {supply.giver};
        if (supply.taker != thing && std::ranges::count(givers, thing) == 0)
            continue;
        const std::vector<Cell> from = placesOf(world, world.levels[level], givers);
        const std::vector<Cell> to = placesOf(world, world.levels[level], {supply.taker});
        if (from.empty() != to.empty()) {
            const auto absent = from.empty() ? givers : std::vector{supply.taker};
            found.notes.push_back({(from.empty() ? to : from).front(),
                                   whereabouts(world, absent, supply.kind == Supply::Kind::Lever)});
        } else {
            for (const Cell cell : from)
                arrows.insert({cell, nearestOf(to, cell)});
            for (const Cell cell : to)
                arrows.insert({nearestOf(from, cell), cell});
        }
    }
    found.arrows.assign(arrows.begin(), arrows.end());
    return found;
}

} // namespace kz
