#include "engine/world/world.h"

namespace kz {
namespace {

template <typename Named>
std::optional<int> indexByName(const std::vector<Named>& items, const QString& name)
{
    for (size_t index = 0; index < items.size() && !name.isEmpty(); ++index) {
        if (items[index].name == name)
            return static_cast<int>(index);
    }
    return std::nullopt;
}

// Each of these keeps the fields of format 1, so that any field added since counts without being listed.

bool needsLaterFormat(const MobType& mob)
{
    MobType old{mob.name,  mob.behaviour, mob.health,     mob.bonus,   mob.stepMinMs, mob.stepMaxMs,
                mob.sight, mob.chaseMs,   mob.closeRange, mob.closeMs, mob.glyph,     mob.colour};
    // A target is the designer's note, and must not change how the world plays. Only a file needs format 2
    // for it.
    old.target = mob.target;
    return mob != old;
}

bool needsLaterFormat(const Spawn& spawn)
{
    return spawn != Spawn{spawn.what, spawn.area, spawn.count, spawn.respawnMs, spawn.route};
}

bool needsLaterFormat(const Rules& rules)
{
    return rules != Rules{rules.tickRate,   rules.rounds,     rules.wound,
                          rules.coverBonus, rules.maxPlayers, rules.stepsPerSecond};
}

bool needsLaterFormat(const PlayerType& player)
{
    return player != PlayerType{player.health, player.bonus, player.bonusVsMobs};
}

bool needsLaterFormat(const Level& level)
{
    return std::ranges::any_of(level.spawns, [](const Spawn& spawn) { return needsLaterFormat(spawn); });
}

} // namespace

Area Level::areaOf(const Spawn& spawn) const
{
    return spawn.area ? spawn.area->intersected(terrain.bounds()) : terrain.bounds();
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

std::optional<int> World::findItem(const QString& itemName) const
{
    return indexByName(items, itemName);
}

std::optional<int> World::findWeapon(const QString& weaponName) const
{
    return indexByName(weapons, weaponName);
}

std::optional<int> World::findTeam(const QString& teamName) const
{
    return indexByName(teams, teamName);
}

std::optional<Tile> World::findTile(const QString& wanted) const
{
    for (int id = 0; id < tileCount() && !wanted.isEmpty(); ++id) {
        if (tileName(id) == wanted)
            return tile(id);
    }
    return std::nullopt;
}

Tile World::tile(TileId id) const
{
    const TileType* type = tileType(id);
    return {id, type != nullptr ? type->like : static_cast<Terrain>(id)};
}

QString World::tileName(TileId id) const
{
    const TileType* type = tileType(id);
    return type != nullptr ? type->name : QString(allTerrains[id].name).toLower();
}

void World::setTiles(std::vector<TileType> newTiles, const std::vector<std::optional<int>>& whereNow)
{
    std::vector<Tile> replacements;
    for (int id = 0; id < tileCount(); ++id) {
        const auto index = id < firstOwnTile ? std::nullopt : whereNow.at(id - firstOwnTile);
        replacements.push_back(index ? Tile(firstOwnTile + *index, newTiles.at(*index).like) : tile(id).like);
    }
    tiles = std::move(newTiles);
    for (Level& level : levels)
        level.terrain.replaceTiles(replacements);
}

int World::format() const
{
    const auto anyNeedsLater = [](const auto& list) {
        return std::ranges::any_of(list, [](const auto& part) { return needsLaterFormat(part); });
    };
    const bool later = !tiles.empty() || !items.empty() || !weapons.empty() || !teams.empty() || match ||
                       !about.isEmpty() || !drawings.empty() || atari != AtariSettings() ||
                       needsLaterFormat(rules) || needsLaterFormat(player) || anyNeedsLater(mobs) ||
                       anyNeedsLater(levels);
    return later ? 2 : 1;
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
