#include "app/studio/watch/map/motion.h"

namespace kz {

void Motion::reset(const GameView& view)
{
    m_glides.clear();
    m_flashes.clear();
    m_shots.reset(view);
    m_glides.reserve(view.bodies.size());
    for (const Body& body : view.bodies)
        m_glides.push_back({body.alive ? body.level : -1, body.cell, QPointF(body.cell.x, body.cell.y)});
}

void Motion::follow(const GameView& view, qint64 now, std::optional<EntityId> predicted)
{
    constexpr size_t mostFlashes = 200;
    for (const Event& event : view.events) {
        if ((!event.isDeath() && event.type != EventType::Hit) || event.level < 0 || event.level >= maxLevels)
            continue;
        const bool seen = event.type == EventType::Fight && event.subject.id < m_glides.size() &&
                          m_glides[event.subject.id].level == event.level;
        m_flashes.push_back({event.level, seen ? m_glides[event.subject.id].to : event.cell, event.cell, now,
                             event.isDeath()});
        keepBusy(event.level, now + flashMs);
    }
    while (!m_flashes.empty() && (m_flashes.size() > mostFlashes || m_flashes.front().start + flashMs < now))
        m_flashes.pop_front();

    m_shots.follow(view, now);
    m_glides.resize(view.bodies.size());
    for (EntityId id = 0; id < view.bodies.size(); ++id) {
        const Body& body = view.bodies[id];
        if (!body.alive)
            m_glides[id].level = -1;
        else if (id != predicted || m_glides[id].level != body.level)
            move(id, body.level, body.cell, now);
    }
}

void Motion::move(EntityId id, int level, Cell cell, qint64 now)
{
    constexpr int longestGlide = 3;
    if (id >= m_glides.size() || (m_glides[id].level == level && m_glides[id].to == cell))
        return;
    const bool near = m_glides[id].level == level && distance(m_glides[id].to, cell) <= longestGlide;
    m_glides[id] = {level, cell, near ? position(id, now) : QPointF(cell.x, cell.y), now};
    keepBusy(level, now + glideMs);
}

QPointF Motion::position(EntityId id, qint64 now) const
{
    const Glide& glide = m_glides[id];
    const QPointF to(glide.to.x, glide.to.y);
    if (now >= glide.start + glideMs)
        return to;
    return glide.from + (to - glide.from) * (static_cast<double>(now - glide.start) / glideMs);
}

} // namespace kz
