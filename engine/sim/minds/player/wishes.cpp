#include "engine/sim/minds/player/wishes.h"

#include "engine/sim/minds/player/appraisal.h"
#include "engine/world/cells.h"

namespace kz {
namespace {

/// After this long out of sight, a player or a mob that walks could be anywhere.
constexpr GameTime bodiesMoveOn = milliseconds(4000);

class WishLister {
public:
    WishLister(const Situation& now, const Dangers& dangers, Wishes& wishes)
        : m_now(now)
        , m_dangers(dangers)
        , m_wishes(wishes)
        , m_worth(now)
    {}

    void weighTiles();
    void weighPage(int index, Random& random);
    void addCheckpoints();
    void addStroll(Random& random);
    void chargeForBlasts();

private:
    void add(const Goal& goal);
    void charge(Cell cell, int steps);
    void weighItem(const Atlas::Page& page, const SeenItem& item, int share);
    void weighSite(const Atlas::Page& page, const Atlas::Site& site, const BotMemory::Page& known,
                   bool isHere);
    void addAttack(int level, const SeenBody& body, int worth);
    void addFiringCells(const Goal& goal, const SeenBody& body);
    void chargeForBody(const SeenBody& body);
    bool isOwnFlag(int item) const
    {
        return m_now.self.team && m_now.atlas.links.items[item].team == m_now.self.team;
    }
    int stepsToWear(int health) const;

    const Situation& m_now;
    const Dangers& m_dangers;
    Wishes& m_wishes;
    const Appraisal m_worth;
};

void WishLister::add(const Goal& goal)
{
    const bool isHere = goal.spot.level == m_now.self.level;
    // One who cannot stop must be going somewhere.
    if (goal.worth > 0 && !(isHere && m_dangers.isInBlast(goal.spot.cell)) &&
        !(isHere && goal.spot.cell == m_now.self.cell &&
          (m_now.atlas.keepsMoving() || goal.kind == Goal::Kind::Item)))
        m_wishes.goals.push_back(goal);
}

void WishLister::charge(Cell cell, int steps)
{
    if (m_now.bounds.contains(cell))
        m_wishes.tolls.push_back({cell, steps});
}

int WishLister::stepsToWear(int health) const
{
    const WeaponType& weapon = *m_now.weapon;
    const int64_t shots = (health + weapon.damage - 1) / weapon.damage;
    const int64_t ms = shots * weapon.reloadMs + (weapon.isLaid() ? weapon.fuseMs : 0);
    constexpr int asGoodAsNever = 10'000;
    return static_cast<int>(std::min<int64_t>(milliseconds(ms) / m_now.atlas.stepTime, asGoodAsNever));
}

void WishLister::weighTiles()
{
    const Atlas& atlas = m_now.atlas;
    m_wishes.tileWorth.assign(atlas.maps.size(), {});
    for (TileId tile = 0; tile < static_cast<TileId>(atlas.tiles.size()); ++tile) {
        bool isWanted = false;
        for (int level = 0; level < std::ssize(atlas.maps); ++level) {
            if (m_now.memory.tileCount(level, tile) > 0)
                isWanted |= (m_wishes.tileWorth[level][tile] = m_worth.ofTile(level, tile)) > 0;
        }
        const Atlas::TileFacts& facts = atlas.tiles[tile];
        const Links::OfTile& links = atlas.links.tiles[tile];
        const bool gives =
            atlas.tiles[links.becomes.id].standable || atlas.tiles[links.becomes.id].health > 0;
        const bool opens = links.opens == tile && m_now.canUse(tile) && gives;
        const bool breaks = !facts.standable && !opens && m_now.canBreak(tile);
        int steps = facts.standable ? 1 : breaks ? 2 + stepsToWear(facts.health) : opens || isWanted ? 2 : 0;
        if (facts.damage > 0 && steps > 0 && !breaks) {
            const int64_t pain = int64_t{m_now.wantedOdds} * facts.damage / m_now.self.health / 5;
            steps = facts.damage >= m_now.self.health ? 0 : steps + 2 + static_cast<int>(pain);
        }
        m_wishes.passages[tile] = {static_cast<uint8_t>(std::min(steps, RouteFinder::dearestStep)),
                                   facts.standable || opens || (breaks && gives)};
    }
    m_wishes.barred = atlas.keepsMoving() ? std::optional(opposite(m_now.self.facing)) : std::nullopt;
}

void WishLister::weighItem(const Atlas::Page& page, const SeenItem& item, int share)
{
    const auto isItsHome = [&](const Atlas::Site& site) {
        return site.item == item.type && site.area.contains(item.cell);
    };
    if (!isOwnFlag(item.type) || std::ranges::none_of(page.sites, isItsHome))
        add({Goal::Kind::Item, {page.level, item.cell}, m_worth.ofItem(item.type) * share / milli});
}

void WishLister::weighSite(const Atlas::Page& page, const Atlas::Site& site, const BotMemory::Page& known,
                           bool isHere)
{
    const Spot spot{page.level, site.middle};
    if (site.item && isOwnFlag(*site.item)) {
        constexpr int post = 120;
        const bool isGone = isHere && std::ranges::count(known.items, *site.item, &SeenItem::type) == 0;
        if (m_worth.isDefender() && !isGone)
            add({Goal::Kind::Place, spot, post});
        return;
    }
    const bool mayBeBack =
        !known.seen || (site.respawn != never && m_now.view.now - *known.seen >= site.respawn);
    if (isHere || !mayBeBack)
        return;
    if (site.item) {
        add({Goal::Kind::Place, spot, m_worth.ofItem(*site.item) * 3 / 4});
    } else if (site.mob) {
        const SeenBody mob{.mob = site.mob,
                           .team = m_now.atlas.links.mobs[*site.mob].team,
                           .cell = site.middle,
                           .health = m_now.world.mobs[*site.mob].health};
        addAttack(page.level, mob, m_worth.ofBody(mob) * 3 / 4);
    }
}

void WishLister::weighPage(int index, Random& random)
{
    const Atlas::Page& page = m_now.atlas.pages[index];
    const BotMemory::Page& known = m_now.memory.page(index);
    const bool isHere = page.level == m_now.self.level && page.area == m_now.view.page;
    const GameTime age = known.seen ? m_now.view.now - *known.seen : never;
    constexpr GameTime mostCuriosity = 20;
    m_wishes.pageWorth[index] = static_cast<int>(std::min(mostCuriosity, age / milliseconds(2000)));

    for (const SeenItem& item : known.items)
        weighItem(page, item, isHere ? milli : 3 * milli / 4);
    for (const Atlas::Site& site : page.sites)
        weighSite(page, site, known, isHere);
    // Of two goals that are as good the first is kept, which must not always be whoever joined first.
    const auto count = static_cast<int>(known.bodies.size());
    const int first = count > 1 ? random.below(count) : 0;
    for (int turn = 0; turn < count; ++turn) {
        const SeenBody& body = known.bodies[(first + turn) % count];
        const bool isRecent = age < bodiesMoveOn;
        if (isRecent && page.level == m_now.self.level)
            chargeForBody(body);
        if ((isRecent || body.mob) && !body.shielded)
            addAttack(page.level, body, m_worth.ofBody(body) * (isHere ? 4 : 3) / 4);
    }
}

void WishLister::addAttack(int level, const SeenBody& body, int worth)
{
    if (worth == 0)
        return;
    const Atlas& atlas = m_now.atlas;
    const Terrain ground = atlas.tiles[m_now.memory.tiles(level)[atlas.maps[level].indexOf(body.cell)]].like;
    if (ground == Terrain::Sanctuary)
        return;
    const bool inSight = level == m_now.self.level && m_now.view.page.contains(body.cell);
    Goal goal{Goal::Kind::Body, {level, body.cell}, worth, 0, inSight ? std::optional(body.id) : std::nullopt,
              body.cell};
    if (!body.mob && atlas.links.player.trail && inSight) {
        constexpr int lead = 3;
        Goal across = goal;
        across.spot.cell = ahead(body.cell, body.facing, lead);
        if (m_now.clearRun(body.cell, body.facing, lead) == lead)
            add(across);
    }
    if (m_now.wouldFight(body, ground == Terrain::Cover)) {
        // One who runs as fast is caught only with luck.
        constexpr int chase = 8;
        Goal fight = goal;
        fight.worth = worth * std::max(m_now.chanceAgainst(body), 300) / milli;
        fight.delay = body.mob ? 0 : chase;
        add(fight);
    }
    if (m_now.weapon == nullptr)
        return;
    const bool standsStill = body.mob && m_now.world.mobs[*body.mob].behaviour == Behaviour::Idle;
    goal.kind = Goal::Kind::FiringAt;
    goal.delay = stepsToWear(body.health) / 2;
    // Bombs that run out are better spent on what cannot dodge.
    if (m_now.weapon->blast > 0 && m_now.usesAmmo && !standsStill)
        goal.worth /= m_now.weapon->isLaid() || m_now.world.player.killPoints == 0 ? 8 : 1;
    if (level == m_now.self.level && (inSight || standsStill))
        addFiringCells(goal, body);
    else
        add(goal);
}

void WishLister::addFiringCells(const Goal& goal, const SeenBody& body)
{
    // Turning takes a step, which must not end in a fight or in the bot's own blast. Long shots miss.
    constexpr int longShot = 8;
    const WeaponType& weapon = *m_now.weapon;
    const int nearest = weapon.isLaid() ? 1
                                        : std::max(weapon.blast + (m_now.atlas.keepsMoving() ? 3 : 2),
                                                   m_now.berthFor(body) + 2);
    const int farthest = std::min(m_now.reach(), body.mob ? m_now.reach() : std::max(longShot, nearest));
    const Area page = pageAround(body.cell);
    for (const Direction direction : allDirections) {
        Goal from = goal;
        for (int gap = 1; gap <= farthest; ++gap) {
            const Cell cell = from.spot.cell = stepped(from.spot.cell, direction);
            const Atlas::TileFacts& ground = m_now.groundAt(cell);
            if (ground.like == Terrain::Wall || !page.contains(cell))
                break;
            const bool isAimed =
                cell == m_now.self.cell && m_now.self.facing == opposite(direction) && gap > weapon.blast;
            if ((gap >= std::min(nearest, farthest) || isAimed) && canStand(Walker::Mob, ground.like) &&
                ground.damage == 0)
                add(from);
        }
    }
}

void WishLister::chargeForBody(const SeenBody& body)
{
    constexpr int detour = 12;
    if (!m_now.isEnemy(body) && !m_now.world.rules.friendlyFire)
        return;
    if (!m_now.wouldFight(body))
        charge(body.cell, 2 * detour);
    const int berth = m_now.berthFor(body);
    if (berth > 0) {
        forEachCell(Area::around(body.cell, berth), [&](Cell cell) {
            if (const int gap = distance(cell, body.cell); gap <= berth)
                charge(cell, detour * (berth + 1 - gap) / berth);
        });
    }
    const auto gun =
        body.mob && m_now.isEnemy(body) ? m_now.atlas.links.mobs[*body.mob].weapon : std::nullopt;
    if (!gun || !m_now.skill.looksAhead)
        return;
    for (const Direction direction : allDirections) {
        for (int gap = m_now.clearRun(body.cell, direction, m_now.world.weapons[*gun].range); gap > 0; --gap)
            charge(ahead(body.cell, direction, gap), 2);
    }
}

void WishLister::chargeForBlasts()
{
    constexpr int wait = 5;
    for (const Dangers::Cross& blast : m_dangers.blasts()) {
        for (const Direction direction : allDirections) {
            for (int gap = blast.arms[static_cast<size_t>(direction)]; gap > 0; --gap)
                charge(ahead(blast.centre, direction, gap), wait);
        }
    }
}

void WishLister::addCheckpoints()
{
    constexpr int worth = 200;
    const std::vector<Spot>& all = m_now.atlas.checkpoints;
    for (const Spot spot : all) {
        const TileId tile = m_now.memory.tiles(spot.level)[m_now.atlas.maps[spot.level].indexOf(spot.cell)];
        const TileType* type = m_now.world.tileType(tile);
        if (type != nullptr && type->checkpoint && m_now.canUse(tile) &&
            !m_now.memory.hasUsedCheckpoint(spot) && spot != Spot{m_now.self.level, m_now.self.cell}) {
            add({Goal::Kind::Tile, spot, worth});
            m_wishes.passages[tile].steps = std::max<uint8_t>(m_wishes.passages[tile].steps, 1);
        }
    }
}

void WishLister::addStroll(Random& random)
{
    constexpr int tries = 3;
    const Area& page = m_now.view.page;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Cell cell{page.x + random.below(page.width), page.y + random.below(page.height)};
        if (m_now.groundAt(cell).standable && m_now.groundAt(cell).damage == 0)
            add({Goal::Kind::Place, {m_now.self.level, cell}, 1});
    }
}

} // namespace

void listWishes(const Situation& now, const Dangers& dangers, Random& random, Wishes& wishes)
{
    wishes.goals.clear();
    wishes.tolls.clear();
    wishes.pageWorth.resize(now.atlas.pages.size());
    WishLister lister(now, dangers, wishes);
    lister.weighTiles();
    for (int page = 0; page < std::ssize(now.atlas.pages); ++page)
        lister.weighPage(page, random);
    lister.addCheckpoints();
    lister.addStroll(random);
    lister.chargeForBlasts();
}

} // namespace kz
