#include "engine/sim/minds/player/remote_mind.h"

#include "engine/sim/input.h"
#include "engine/sim/rules/weapons.h"

namespace kz {

RemoteMind::RemoteMind(std::shared_ptr<const Atlas> atlas, Skill skill, uint64_t seed)
    : m_atlas(std::move(atlas))
    , m_mind(m_atlas, skill, seed)
{}

void RemoteMind::confirm(const Pose& seen, GameTime now)
{
    constexpr size_t mostDelays = 16;
    const bool glides = m_atlas->keepsMoving();
    if (glides && seen.spot != m_seen.spot)
        m_lastStep = std::clamp(m_lastStep + m_atlas->stepTime, now - m_atlas->tickTime + 1, now);
    if (glides ? seen.facing == m_seen.facing : seen == m_seen)
        return;
    const auto shown = std::ranges::find_if(m_moves, [&](const SentMove& move) {
        return glides ? move.after.facing == seen.facing : move.after == seen;
    });
    if (shown == m_moves.end())
        return m_moves.clear();
    m_delays.push_back(std::max<GameTime>(0, now - shown->sent - m_atlas->tickTime));
    if (m_delays.size() > mostDelays)
        m_delays.pop_front();
    m_moves.erase(m_moves.begin(), shown + 1);
}

void RemoteMind::expect(GameTime now)
{
    m_passed.clear();
    if (!m_atlas->keepsMoving()) {
        m_expected = m_moves.empty() ? m_seen : m_moves.back().after;
        return;
    }
    m_expected = m_seen;
    const Area bounds = m_atlas->world->levels[m_seen.spot.level].terrain.bounds();
    auto turn = m_moves.begin();
    GameTime step = std::max(m_lastStep + m_atlas->stepTime, now + 1);
    for (; step <= now + lag(); step += m_atlas->stepTime) {
        if (turn != m_moves.end() && turn->sent + lag() < step)
            m_expected.facing = (turn++)->after.facing;
        if (const Cell next = stepped(m_expected.spot.cell, m_expected.facing); bounds.contains(next))
            m_passed.push_back(std::exchange(m_expected.spot.cell, next));
    }
    if (turn != m_moves.end())
        m_expected.facing = m_moves.back().after.facing;
}

bool RemoteMind::follow(const Body& self, GameTime now)
{
    const Pose seen{{self.level, self.cell}, self.facing};
    confirm(seen, now);
    m_seen = seen;
    // An order that has not shown by now never will: somebody was in the way.
    const GameTime patience = m_delays.empty() ? milliseconds(1000) : lag() + milliseconds(300);
    if (!self.alive || (!m_moves.empty() && now - m_moves.front().sent > patience))
        m_moves.clear();
    std::erase_if(m_bombs, [&](const SentBomb& bomb) { return now - bomb.sent > patience; });
    if (!self.alive)
        return false;
    expect(now);

    // What lies beyond a portal has to be seen first.
    const Atlas::Map& map = m_atlas->maps[m_expected.spot.level];
    if (m_expected.spot != m_seen.spot && map.portals[map.indexOf(m_expected.spot.cell)] != 0)
        return false;
    return m_mind.isDue(m_expected.spot.cell, now);
}

void RemoteMind::showUnanswered(PageView& view)
{
    view.self.cell = m_expected.spot.cell;
    view.self.facing = m_expected.facing;
    const auto trail = m_atlas->links.player.trail;
    for (const Cell cell : m_passed) {
        if (trail && view.page.contains(cell))
            view.tiles[view.page.indexOf(cell)] = trail->id;
    }
    std::erase_if(m_bombs,
                  [&](const SentBomb& bomb) { return std::ranges::count(view.shots, bomb.shot) > 0; });
    for (const SentBomb& bomb : m_bombs)
        view.shots.push_back(bomb.shot);
}

bool RemoteMind::isClear(const PageView& view, Cell cell) const
{
    const World& world = *m_atlas->world;
    if (!view.page.contains(cell))
        return world.levels[view.self.level].terrain.admits(Walker::Player, cell);
    const auto blocks = [&](const SeenBody& body) {
        return body.cell == cell && (!body.team || body.team != view.self.team || world.rules.friendlyFire);
    };
    return stepAdvances(m_atlas->tiles[view.tiles[view.page.indexOf(cell)]].like,
                        std::ranges::any_of(view.others, blocks));
}

void RemoteMind::noteSent(const Orders& orders, const PageView& view)
{
    const auto weapon = weaponOf(m_atlas->links, view.self);
    if (orders.fireFirst && weapon && m_atlas->world->weapons[*weapon].isLaid())
        m_bombs.push_back({view.now, {view.self.cell, *weapon, view.self.facing, true}});
    if (!orders.move)
        return;
    Pose after{m_expected.spot, *orders.move};
    if (const Cell next = stepped(after.spot.cell, after.facing); isClear(view, next))
        after.spot.cell = next;
    if (after != m_expected)
        m_moves.push_back({view.now, after});
}

Orders RemoteMind::decide(PageView& view, RouteFinder& routes)
{
    showUnanswered(view);
    const Orders orders = m_mind.decide(view, routes, lag());
    noteSent(orders, view);
    return orders;
}

} // namespace kz
