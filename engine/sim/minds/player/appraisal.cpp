#include "engine/sim/minds/player/appraisal.h"

#include "engine/sim/rules/weapons.h"
#include "engine/world/danger.h"

namespace kz {
namespace {

constexpr int topPrize = 500; ///< The thing that gives most points.
constexpr int wayOn = 350;    ///< A key, its door or a lever.
constexpr int goodGear = 400;
constexpr int bestGear = 3 * goodGear;
constexpr int urgent = 4000;

int64_t powerOf(const WeaponType& weapon)
{
    constexpr int aimingMs = 600;
    return int64_t{weapon.damage} * (3 + weapon.blast) * (weapon.isLaid() ? 20 : 20 + weapon.range) * milli /
           (weapon.reloadMs + aimingMs);
}

bool isSafeFloor(const Atlas::TileFacts& tile)
{
    return tile.standable && tile.damage == 0;
}

} // namespace

Appraisal::Appraisal(const Situation& situation)
    : m_now(situation)
    , m_world(situation.world)
    , m_links(situation.atlas.links)
{
    const auto isOwnFlag = [&](const Links::OfItem& item) {
        return item.team && item.team == m_now.self.team;
    };
    m_isDefender = m_now.view.teamSize >= 3 && m_now.view.rankInTeam % 3 == 2 &&
                   std::ranges::any_of(m_links.items, isOwnFlag);
    for (int type = 0; type < std::ssize(m_world.items); ++type)
        m_items[type] = appraiseItem(type);
}

int Appraisal::ofPoints(int64_t points) const
{
    constexpr int least = 15;
    return points <= 0 ? 0
                       : static_cast<int>(
                             std::clamp<int64_t>(topPrize * points / m_now.atlas.topPoints, least, urgent));
}

int Appraisal::ofDrops(const std::vector<Links::Loot>& drops) const
{
    int worth = 0;
    for (const Links::Loot& loot : drops)
        worth += m_items[loot.item] * loot.chance / milli;
    return worth;
}

int Appraisal::appraiseItem(int type) const
{
    const ItemType& item = m_world.items[type];
    const Body& self = m_now.self;
    // Its own flag is worth a step only where it has been dropped.
    if (const auto team = m_links.items[type].team; team && team == self.team)
        return urgent / 2;
    if (item.carry > 0 && self.held(type) >= item.carry)
        return 0;

    const int full = m_world.player.health;
    const int64_t wound = full - self.health;
    int worth = ofPoints(item.points);
    if (wound * 5 >= full)
        worth += static_cast<int>(2 * goodGear * std::min<int64_t>(item.heal, wound) / full * wound / full);
    if (item.carry == 0)
        return worth;
    const int64_t weight =
        int64_t{full} * milli + std::max(0, m_world.player.bonus + m_now.fighter.heldBonus);
    worth += static_cast<int>(
        std::clamp<int64_t>(int64_t{2} * goodGear * item.bonus * item.amount / weight, -goodGear, goodGear));
    if (m_links.player.growsWith == type)
        worth += goodGear / 4;
    return std::max(0, worth + asKey(type) + asArms(type));
}

int Appraisal::asKey(int item) const
{
    int worth = 0;
    for (int tile = firstOwnTile; tile < m_world.tileCount(); ++tile) {
        const Links::OfTile& links = m_links.tiles[tile];
        if (links.takes != item || (links.team && links.team != m_now.self.team))
            continue;
        for (int level = 0; level < std::ssize(m_world.levels); ++level) {
            if (m_now.memory.tileCount(level, tile) > 0)
                worth = std::max(worth, ofUsing(level, tile));
        }
    }
    if (m_isDefender && m_links.items[item].team)
        return worth / 8;
    return m_now.self.held(item) > 0 ? worth / 2 : worth;
}

int Appraisal::asArms(int item) const
{
    const ItemType& type = m_world.items[item];
    const auto powerInHand = [&] { return m_now.weapon != nullptr ? powerOf(*m_now.weapon) : 0; };
    int worth = 0;
    if (const auto weapon = m_links.items[item].weapon; weapon && m_now.self.held(item) == 0) {
        const int64_t power = powerOf(m_world.weapons[*weapon]);
        // The greater the gain, the farther it is worth going.
        const int64_t gain =
            std::min<int64_t>(goodGear * power / std::max<int64_t>(1, powerInHand()), bestGear);
        worth = gain > goodGear ? static_cast<int>(gain) : power * 2 > powerInHand() ? goodGear / 8 : 0;
    }
    const auto needsIt = [&](Links::Index weapon) { return weapon && m_links.weapons[*weapon].ammo == item; };
    const auto isLoadedBy = [&](const Holding& holding) {
        return needsIt(m_links.items[holding.item].weapon);
    };
    if (needsIt(m_links.player.weapon) || needsIt(m_links.items[item].weapon) ||
        std::ranges::any_of(m_now.self.holds, isLoadedBy)) {
        const int held = m_now.self.held(item);
        worth = std::max(worth, held == 0 ? goodGear : goodGear / 4 * (type.carry - held) / type.carry);
    }
    return worth;
}

int Appraisal::ofUsing(int level, TileId tile) const
{
    const TileType& type = *m_world.tileType(tile);
    const Links::OfTile& links = m_links.tiles[tile];
    int worth = links.takes || !m_now.memory.hasScored(tile) ? ofPoints(type.points) : 0;
    if (links.opens && m_now.memory.tileCount(level, *links.opens) > 0) {
        const TileId becomes = m_links.tiles[*links.opens].becomes.id;
        const TileType* next = m_world.tileType(becomes);
        const bool clears =
            !isSafeFloor(m_now.atlas.tiles[*links.opens]) && isSafeFloor(m_now.atlas.tiles[becomes]);
        const bool reveals =
            next != nullptr && links.opens != tile && (next->points > 0 || !next->opens.isEmpty());
        worth += clears || reveals ? wayOn : 0;
    }
    return worth;
}

int Appraisal::ofTile(int level, TileId tile) const
{
    const Atlas::TileFacts& facts = m_now.atlas.tiles[tile];
    const Body& self = m_now.self;
    const Links::OfTile& links = m_links.tiles[tile];
    int worth = 0;
    if (tile >= firstOwnTile && m_now.canUse(tile) && facts.damage < self.health) {
        worth = ofUsing(level, tile);
        if (links.takes && m_world.tileType(tile)->points > 0)
            worth *= m_links.items[*links.takes].team ? urgent / topPrize : 2;
        // A door that leads to something is opened on the way there. Any other can wait, and so can its key.
        else if (links.opens == tile && m_world.tileType(tile)->points == 0)
            worth /= links.takes ? 8 : wayOn;
    }
    if (m_now.canBreak(tile) && !m_now.usesAmmo)
        worth = std::max(worth, ofDrops(links.drops) / 2);
    if (facts.like == Terrain::Sanctuary && self.health * 2 < m_world.player.health &&
        !m_now.atlas.keepsMoving())
        worth = std::max(worth, goodGear * (m_world.player.health - self.health) / m_world.player.health);
    return worth;
}

int Appraisal::ofBody(const SeenBody& body) const
{
    constexpr int nuisance = 30;
    if (!m_now.isEnemy(body))
        return 0;
    if (body.mob) {
        const MobType& type = m_world.mobs[*body.mob];
        const Links::OfMob& links = m_links.mobs[*body.mob];
        const int worth = ofPoints(type.points) + ofDrops(links.drops) + (links.breeds ? 2 * nuisance : 0);
        return worth + (isDangerous(m_world, type) || !m_world.match ? nuisance : 0);
    }
    if (body.flagOf && body.flagOf == m_now.self.team)
        return urgent;
    const int worth = ofPoints(int64_t{m_world.player.killPoints} + body.loot);
    if (!m_world.match || m_world.match->lastStanding)
        return std::max(worth, topPrize / 2);
    const auto isAtRisk = [&](const SeenBody& other) {
        constexpr int near = 12;
        return other.mob && !m_now.isEnemy(other) && m_world.mobs[*other.mob].points > 0 &&
               distance(other.cell, body.cell) <= near;
    };
    if (std::ranges::any_of(m_now.view.others, isAtRisk))
        return worth + topPrize;
    return worth + (m_isDefender ? topPrize / 2 : nuisance);
}

} // namespace kz
