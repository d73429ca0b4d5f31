#include "app/studio/editor/model/things.h"

namespace kz {
namespace {

/// In the order of ThingKind, after the terrains.
constexpr std::array thingGroups{ParameterGroup::Tile, ParameterGroup::Player, ParameterGroup::Team,
                                 ParameterGroup::Mob,  ParameterGroup::Item,   ParameterGroup::Weapon};

} // namespace

ThingRef ThingRef::ofTile(TileId id)
{
    return id < firstOwnTile ? ThingRef{ThingKind::Terrain, id}
                             : ThingRef{ThingKind::Tile, id - firstOwnTile};
}

std::optional<ThingRef> ThingRef::ofPart(ParameterGroup group, int index)
{
    const auto place = std::ranges::find(thingGroups, group) - thingGroups.begin();
    if (place == std::ssize(thingGroups))
        return std::nullopt;
    return ThingRef{static_cast<ThingKind>(place + 1), index};
}

std::optional<ParameterGroup> ThingRef::group() const
{
    if (kind == ThingKind::Terrain)
        return std::nullopt;
    return thingGroups[static_cast<size_t>(kind) - 1];
}

std::vector<ThingRef> thingsOf(const World& world)
{
    std::vector<ThingRef> things;
    things.reserve(firstOwnTile);
    for (int terrain = 0; terrain < firstOwnTile; ++terrain)
        things.push_back({ThingKind::Terrain, terrain});
    for (size_t place = 0; place < thingGroups.size(); ++place) {
        for (int index = 0; index < countOf(world, thingGroups[place]); ++index)
            things.push_back({static_cast<ThingKind>(place + 1), index});
    }
    return things;
}

QString thingTitle(const World& world, ThingRef thing)
{
    if (thing.kind == ThingKind::Player)
        return "Player";
    const auto group = thing.group();
    return group ? nameOf(world, *group, thing.index) : allTerrains[thing.index].name;
}

Appearance appearanceOfThing(const World& world, ThingRef thing)
{
    if (thing.isPainted())
        return appearanceOfTile(world, thing.tileId());
    if (thing.kind == ThingKind::Weapon)
        return appearanceOfShot(world, thing.index, Direction::Right);
    return appearanceOfSpawn(world, spawnOf(world, thing));
}

Spawn spawnOf(const World& world, ThingRef thing)
{
    if (thing.kind == ThingKind::Mob || thing.kind == ThingKind::Item)
        return {.what = thingTitle(world, thing)};
    return {.what = playerTypeName.toString(),
            .team = thing.kind == ThingKind::Team ? thingTitle(world, thing) : QString()};
}

std::optional<ThingRef> thingPlacedBy(const World& world, const Spawn& spawn)
{
    if (spawn.isForPlayers()) {
        const auto team = world.findTeam(spawn.team);
        return team ? ThingRef{ThingKind::Team, *team} : ThingRef{ThingKind::Player};
    }
    if (const auto item = world.findItem(spawn.what))
        return ThingRef{ThingKind::Item, *item};
    if (const auto mob = world.findMob(spawn.what))
        return ThingRef{ThingKind::Mob, *mob};
    return std::nullopt;
}

QString freeTeamName(const World& world)
{
    for (const char* name : {"Red", "Blue", "Green", "Yellow", "Purple", "Orange", "Pink"}) {
        if (!world.findTeam(name))
            return name;
    }
    return "White";
}

ThingRef followThing(const World& before, const World& after, ThingRef thing)
{
    const auto group = thing.group();
    if (!group)
        return thing;
    const int count = countOf(after, *group);
    if (count == 0)
        return thing.isPainted() ? ThingRef::ofTile(Tile(Terrain::Wall).id) : ThingRef{ThingKind::Player};
    const auto namesake = findPart(after, *group, nameOf(before, *group, thing.index));
    return {thing.kind, namesake.value_or(std::min(thing.index, count - 1))};
}

} // namespace kz
