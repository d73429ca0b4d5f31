#include "engine/view/looks.h"

#include "engine/world/danger.h"

namespace kz::stream {
namespace {

static_assert(maxTeams <= playerColourCount, "Teams and players share the colours' numbers");

ItemShape shapeOfItem(const World& world, const ItemType& item)
{
    if (!item.team.isEmpty())
        return ItemShape::RivalFlag;
    const auto isItsKey = [&](const TileType& tile) {
        return tile.takes == item.name && !tile.opens.isEmpty();
    };
    if (std::ranges::any_of(world.tiles, isItsKey))
        return ItemShape::Key;
    if (!item.weapon.isEmpty())
        return ItemShape::Weapon;
    if (std::ranges::count(world.weapons, item.name, &WeaponType::ammo) > 0)
        return ItemShape::Ammunition;
    if (item.heal > 0)
        return ItemShape::Healing;
    if (item.bonus > 0)
        return ItemShape::Strength;
    const auto paysForIt = [&](const TileType& tile) { return tile.takes == item.name && tile.points > 0; };
    return item.points > 0 || std::ranges::any_of(world.tiles, paysForIt) ? ItemShape::Treasure
                                                                          : ItemShape::Other;
}

TileClass classOfTile(const World& world, const TileType& tile)
{
    if (tile.damage > 0)
        return TileClass::Hazard;
    if (std::ranges::count(world.tiles, tile.name, &TileType::opens) > 0 &&
        !canStand(Walker::Player, tile.like))
        return TileClass::Door;
    if (!tile.opens.isEmpty())
        return TileClass::Switch;
    if (tile.health > 0)
        return TileClass::Breakable;
    if (!tile.team.isEmpty())
        return TileClass::RivalBase;
    if (tile.points > 0)
        return TileClass::Goal;
    if (tile.checkpoint)
        return TileClass::Checkpoint;
    return tile.says.isEmpty() ? TileClass::Plain : TileClass::Sign;
}

char kindOf(TileClass tileClass, Terrain like)
{
    return static_cast<char>(static_cast<int>(tileClass) * kindsPerClass + static_cast<int>(like));
}

} // namespace

Looks::Looks(SharedWorld world) : m_world(std::move(world)), m_links(*m_world)
{
    const World& all = *m_world;
    for (int mob = 0; mob < std::ssize(all.mobs); ++mob) {
        const Appearance appearance = appearanceOfMob(all, mob);
        m_mobs.push_back(
            {appearance.nearestGlyph, isDangerous(all, all.mobs[mob]), appearance.drawing->turns});
    }
    for (const ItemType& item : all.items)
        m_items.push_back(shapeOfItem(all, item));
    for (const TileType& tile : all.tiles)
        m_tiles.push_back(classOfTile(all, tile));

    const auto any = [](const auto& types, auto number) {
        return std::ranges::any_of(types, [&](const auto& type) { return type.*number > 0; });
    };
    m_firstFlame = static_cast<uint8_t>(firstWorldTile + all.tiles.size());
    m_ownTrail = static_cast<uint8_t>(m_firstFlame + (all.weapons.empty() ? 0 : allTerrains.size()));
    m_hasPoints = all.player.killPoints > 0 || any(all.mobs, &MobType::points) ||
                  any(all.items, &ItemType::points) || any(all.tiles, &TileType::points);
}

uint8_t Looks::ofBody(const Body& body, std::optional<int> team) const
{
    const bool isFriend = team && body.team == team;
    const bool blocks = m_world->rules.friendlyFire;
    if (body.isPlayer()) {
        return lookOf(!isFriend ? LookClass::Rival
                      : blocks  ? LookClass::BlockingTeammate
                                : LookClass::Teammate,
                      Glyph::Player);
    }
    const OfMob& mob = m_mobs[body.type];
    if (isFriend)
        return lookOf(blocks ? LookClass::Harmless : LookClass::Ally, mob.glyph);
    return lookOf(mob.attacks ? LookClass::Attacker : LookClass::Harmless, mob.glyph);
}

ItemShape Looks::shapeOf(int item, std::optional<int> team) const
{
    return team && m_links.items[item].team == team ? ItemShape::OwnFlag : m_items[item];
}

QByteArray Looks::kinds(std::optional<int> team) const
{
    QByteArray kinds;
    for (size_t index = 0; index < m_tiles.size(); ++index) {
        const bool isOurs = m_tiles[index] == TileClass::RivalBase && team &&
                            m_links.tiles[firstOwnTile + index].team == team;
        kinds += kindOf(isOurs ? TileClass::OwnBase : m_tiles[index], m_world->tiles[index].like);
    }
    for (int flame = 0; flame < m_ownTrail - m_firstFlame; ++flame)
        kinds += kindOf(TileClass::Flame, static_cast<Terrain>(flame));
    if (const auto trail = m_links.player.trail)
        kinds += kindOf(TileClass::OwnTrail, trail->like) +
                 QByteArray(playerColourCount, kindOf(TileClass::Trail, trail->like));
    return kinds;
}

Terrain Looks::standInFor(Tile tile) const
{
    const bool hurts = tile.id >= firstOwnTile && m_tiles[tile.id - firstOwnTile] == TileClass::Hazard;
    return hurts && tile.like == Terrain::Floor ? Terrain::Cover : tile.like;
}

int Looks::colourNumberOf(EntityId id, const Body& player) const
{
    if (player.team && m_world->teams.size() > 1)
        return *player.team;
    // Format 1's state has no colours, but its players' ids follow one another.
    return m_isFormatOne ? static_cast<int>(id % playerColourCount) : player.colour;
}

uint32_t Looks::colour(int colourNumber) const
{
    const auto teams = std::ssize(m_world->teams);
    return teams > 1 && colourNumber < teams ? teamColour(*m_world, colourNumber)
                                             : playerColour(colourNumber);
}

std::pair<Appearance, QString> Looks::appearanceOfStreamTile(uint8_t tile, int ownColour) const
{
    if (tile < portalTile)
        return {appearanceOfTile(*m_world, tile), allTerrains[tile].name};
    if (tile < firstWorldTile)
        return {appearanceOfPortal(*m_world), "Portal"};
    if (tile < m_firstFlame) {
        const auto id = static_cast<TileId>(tile - firstWorldTile + firstOwnTile);
        return {appearanceOfTile(*m_world, id), m_world->tileName(id)};
    }
    if (tile < m_ownTrail) {
        Appearance flame = appearanceOfFlame(*m_world);
        flame.ground = appearanceOfTile(*m_world, static_cast<TileId>(tile - m_firstFlame)).drawing;
        return {flame, "Flame"};
    }
    const TileId trail = m_links.player.trail.value_or(Tile()).id;
    return {
        appearanceOfTile(*m_world, trail).tinted(colour(tile == m_ownTrail ? ownColour : tile - trailOf(0))),
        m_world->tileName(trail)};
}

} // namespace kz::stream
