#include "engine/sim/minds/player/player_mind.h"

#include "engine/sim/minds/player/aim.h"
#include "engine/sim/minds/player/footwork.h"
#include "engine/sim/minds/player/wishes.h"

namespace kz {

PlayerMind::PlayerMind(std::shared_ptr<const Atlas> atlas, Skill skill, uint64_t seed)
    : m_atlas(std::move(atlas))
    , m_skill(skill)
    , m_random(Random::scramble(seed))
    , m_memory(*m_atlas)
{}

bool PlayerMind::isDue(Cell cell, GameTime now) const
{
    return now >= m_nextTurn || (m_atlas->keepsMoving() && cell != m_before.cell);
}

void PlayerMind::remember(const PageView& view)
{
    const Body& self = view.self;
    const bool isNewMatch = std::exchange(m_match, view.match) != view.match;
    const bool isNewLife = isNewMatch || !m_before.alive || self.score.deaths != m_before.score.deaths;
    if (isNewMatch)
        m_memory = BotMemory(*m_atlas);
    if (const auto touch = std::exchange(m_touch, std::nullopt);
        touch && !isNewLife &&
        (!m_atlas->tiles[touch->tile].standable || touch->from != Spot{self.level, self.cell}))
        m_memory.touch(view, touch->spot, touch->tile);

    const bool isNewPage = !m_memory.page(m_atlas->pageOf(view.corner())).seen;
    const bool holdsOthers = self.holds.size() != m_before.holds.size();
    if (isNewLife || isNewPage || holdsOthers || self.points != m_before.points)
        m_lastGain = view.now;
    const int half = m_atlas->world->player.health / 2;
    if (isNewLife || holdsOthers || (self.health <= half && m_before.health > half))
        m_planned = -never;
    m_memory.see(view);
    m_before = self;
}

// A bot that is getting nowhere grows rash, so that no match is a stalemate.
GameTime PlayerMind::boredom(const PageView& view) const
{
    constexpr GameTime patience = milliseconds(20'000);
    return std::max<GameTime>(0, view.now - m_lastGain - patience);
}

const SkillTraits& PlayerMind::traits(const PageView& view) const
{
    // Where only a mistake ends the match, two careful bots would go on for ever.
    constexpr GameTime perSkill = milliseconds(10'000);
    const bool tires = m_atlas->world->match && m_atlas->world->match->lastStanding;
    const GameTime lost = tires ? boredom(view) / perSkill : 0;
    return traitsOf(static_cast<Skill>(std::max<GameTime>(0, static_cast<int>(m_skill) - lost)));
}

int PlayerMind::wantedOdds(const PageView& view) const
{
    constexpr GameTime perThousandth = milliseconds(60);
    const int forLife = view.self.lives ? 200 : 0;
    return static_cast<int>(
        std::max<GameTime>(0, traitsOf(m_skill).wantedOdds + forLife - boredom(view) / perThousandth));
}

/// Returns whether the bot is still on its route, or at the end of it.
bool PlayerMind::advanceAlongRoute(const Situation& now)
{
    const Spot here{now.self.level, now.self.cell};
    std::vector<Leg>& legs = m_route.legs;
    if (!legs.empty() && legs.back().from != here)
        legs.pop_back();
    return legs.empty() ? here == m_route.goal.spot : legs.back().from == here;
}

bool PlayerMind::needsPlan(const Situation& now)
{
    const bool isOnRoute = advanceAlongRoute(now);
    const GameTime age = now.view.now - m_planned;
    const GameTime step = m_atlas->stepTime;
    const Goal& goal = m_route.goal;
    if (age < m_planRest)
        return false;
    if (!isOnRoute || (m_route.legs.empty() && !goal.target &&
                       (goal.kind != Goal::Kind::Place || goal.worth == 1 || age > 2 * step)))
        return true;
    if (!m_route.legs.empty()) {
        const Cell next = stepped(now.self.cell, m_route.legs.back().direction);
        if (age > 2 * step && (!now.groundAt(next).standable || now.blockerAt(next) != nullptr) &&
            !now.canBreak(now.tileAt(next)))
            return true;
    }
    if (goal.target) {
        // The nearer the quarry, the more each of its steps matters.
        const SeenBody* target = now.find(*goal.target);
        if (target == nullptr ||
            (target->cell != goal.targetCell && age >= step * (1 + std::ssize(m_route.legs) / 2)))
            return true;
    }
    if (goal.kind == Goal::Kind::Item && goal.spot.level == now.self.level &&
        now.view.page.contains(goal.spot.cell) &&
        std::ranges::count(now.view.items, goal.spot.cell, &SeenItem::cell) == 0)
        return true;
    const GameTime think = milliseconds(now.skill.thinkMs);
    if (m_memory.news() != m_plannedNews)
        return age >= think / 2;
    const auto isNearEnemy = [&](const SeenBody& body) {
        constexpr int near = 12;
        return now.isEnemy(body) && distance(body.cell, now.self.cell) <= near;
    };
    return age >= 4 * think || (age >= think && std::ranges::any_of(now.view.others, isNearEnemy));
}

void PlayerMind::plan(const Situation& now, RouteFinder& routes)
{
    const Spot here{now.self.level, now.self.cell};
    listWishes(now, m_dangers, m_random, routes.wishes);
    if (!routes.find(*m_atlas, m_memory, here, m_random, m_route))
        m_route.goal = {Goal::Kind::Place, here};
    m_planned = now.view.now;
    m_plannedNews = m_memory.news();
    constexpr int freeEffort = 3000;
    constexpr GameTime restPerCell = 20;
    m_planRest = std::max(0, routes.effort() - freeEffort) * restPerCell;
}

/// The move in these orders is a turn towards the target, or a step away from a bomb.
Orders PlayerMind::useWeapon(const Situation& now)
{
    const GameTime time = now.view.now;
    if (now.weapon == nullptr || now.isSheltered(now.self.cell))
        return {};
    if (now.weapon->isLaid()) {
        if (time < m_nextShot || !isWorthABomb(now, m_route))
            return {};
        const auto wayOut = m_atlas->keepsMoving() ? std::nullopt : wayOutOfOwnBomb(now, m_dangers, m_random);
        return {wayOut || m_atlas->keepsMoving(), wayOut};
    }

    const auto line = findLineOfFire(now, m_route, m_random);
    m_inLineSince = line ? std::optional(m_inLineSince.value_or(time)) : std::nullopt;
    if (!line || time < m_nextShot ||
        (line->takesAim && time - m_inLineSince.value_or(time) < milliseconds(now.skill.aimMs)))
        return {};
    return line->direction == now.self.facing ? Orders{.fireFirst = true}
                                              : Orders{.move = line->direction, .fireAfter = true};
}

Orders PlayerMind::act(const Situation& now)
{
    Orders orders = useWeapon(now);
    const bool isOnRoute =
        !m_route.legs.empty() && m_route.legs.back().from == Spot{now.self.level, now.self.cell};
    const auto onward = isOnRoute ? std::optional(m_route.legs.back().direction) : std::nullopt;
    if (m_atlas->keepsMoving()) {
        constexpr int rarer = 10; // A lapse here is often the last.
        const bool lapses = m_random.below(int64_t{rarer} * milli) < now.skill.hesitation;
        const Direction heading =
            lapses ? now.self.facing
                   : chooseHeading(now, m_dangers, orders.move ? orders.move : onward, m_random);
        return {orders.fireFirst, heading != now.self.facing ? std::optional(heading) : std::nullopt,
                orders.fireAfter && orders.move == heading};
    }
    if (orders.fireFirst && now.weapon->isLaid())
        return orders;
    const bool rests = now.isSheltered(now.self.cell) && now.self.health * 10 < now.world.player.health * 9 &&
                       !now.carriesFlag;
    if (rests || m_random.below(milli) < now.skill.hesitation)
        return {orders.fireFirst};
    const auto wanted = orders.move ? orders.move : onward;
    orders.move = chooseStep(now, m_dangers, m_route, wanted, m_random);
    orders.fireAfter = orders.fireAfter && orders.move == wanted;
    return orders;
}

Orders PlayerMind::decide(const PageView& view, RouteFinder& routes, GameTime lag)
{
    // Steps need not be whole ticks apart, so what is left over counts towards the next.
    m_nextTurn = m_atlas->keepsMoving()
                     ? view.now + 2 * m_atlas->stepTime
                     : std::max(m_nextTurn, view.now - m_atlas->tickTime + 1) + m_atlas->stepTime;
    remember(view);
    const Situation now(*m_atlas, m_memory, view, traits(view), wantedOdds(view), lag);
    m_dangers.see(now, m_random);
    if (needsPlan(now))
        plan(now, routes);
    const Orders orders = act(now);

    if (orders.fireFirst || orders.fireAfter) {
        m_nextShot = view.now + milliseconds(now.weapon->reloadMs);
        // Wearing down a mob is getting somewhere.
        if (const SeenBody* target = m_route.goal.target ? now.find(*m_route.goal.target) : nullptr;
            target != nullptr && target->mob)
            m_lastGain = view.now;
    }
    if (const auto heading = m_atlas->keepsMoving() ? orders.move.value_or(view.self.facing) : orders.move) {
        const Cell next = stepped(view.self.cell, *heading);
        if (const TileId tile = now.tileAt(next); tile >= firstOwnTile && now.canUse(tile))
            m_touch = {{view.self.level, view.self.cell}, {view.self.level, next}, tile};
    }
    return orders;
}

} // namespace kz
