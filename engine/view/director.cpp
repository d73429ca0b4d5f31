#include "engine/view/director.h"

#include <map>

namespace kz {
namespace {

constexpr int shotSeconds = 4;

/// How likely each living player is to be in a fight soon.
std::map<EntityId, double> tensionsIn(const GameView& view)
{
    std::map<EntityId, double> tensions;
    for (EntityId id = 0; id < view.bodies.size(); ++id) {
        const Body& body = view.bodies[id];
        const auto isFlag = [&](const Holding& held) { return !view.world->items[held.item].team.isEmpty(); };
        if (body.alive && body.isPlayer())
            tensions[id] +=
                1 + std::min(body.score.streak, 5) * 0.2 + (std::ranges::any_of(body.holds, isFlag) ? 10 : 0);
        else if (body.alive && body.target && view.bodies[*body.target].alive)
            tensions[*body.target] += (view.world->mobs[body.type].attacks() ? 20.0 : 5.0) /
                                      (2 + distance(body.cell, view.bodies[*body.target].cell));
    }
    return tensions;
}

} // namespace

std::optional<EntityId> Director::choose(const GameView& view, std::optional<EntityId> shown,
                                         std::optional<int> level)
{
    const int second = view.world->rules.tickRate;
    if (shown && (*shown >= view.bodies.size() || !view.bodies[*shown].isPlayer()))
        shown.reset();
    for (const Event& event : view.events) {
        if (!event.isDeath())
            continue;
        m_lastWinner = event.hasWinner() ? std::optional(event.winner().id) : std::nullopt;
        // Stay to see the end of the subject's fight, but not long over a corpse.
        if (shown && (event.loser().id == shown || m_lastWinner == shown))
            m_holdUntil = view.tick + (view.bodies[*shown].alive ? 2 : 1) * second;
    }
    if (shown && view.tick < m_holdUntil)
        return shown;
    std::map<EntityId, double> tensions = tensionsIn(view);
    std::erase_if(tensions,
                  [&](const auto& entry) { return level && view.bodies[entry.first].level != level; });
    for (const auto& favoured : {std::exchange(m_lastWinner, {}), shown}) {
        if (favoured && tensions.contains(*favoured))
            tensions[*favoured] += 1;
    }
    if (tensions.empty())
        return shown;
    const EntityId best =
        std::ranges::max_element(tensions, {}, [](const auto& entry) { return entry.second; })->first;
    m_holdUntil = view.tick + (best == shown ? 1 : shotSeconds) * second;
    return best;
}

} // namespace kz
