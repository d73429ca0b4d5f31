#include "app/studio/watch/model/watch_camera.h"

#include "app/studio/watch/model/game_model.h"

namespace kz {

WatchCamera::WatchCamera(const GameModel& model, QObject* parent) : QObject(parent), m_model(model)
{
    connect(&model, &GameModel::changed, this, &WatchCamera::track);
}

std::optional<EntityId> WatchCamera::subject() const
{
    const Body* body = m_model.body(m_subject);
    return body && body->alive ? m_subject : std::nullopt;
}

QString WatchCamera::caption() const
{
    if (m_mode == Mode::Free)
        return {};
    if (m_mode == Mode::Action)
        return m_subject ? "The action: " + m_name : "Looking for the action";
    if (m_subject)
        return "Following " + m_name + (subject() ? "" : ", who is down");
    const bool isPast = m_model.source() && !m_model.source()->isPresent();
    return "Following " + m_name + (isPast ? ", who was not in the game then" : ", who has left");
}

void WatchCamera::release()
{
    m_subject.reset();
    if (std::exchange(m_mode, Mode::Free) != Mode::Free)
        emit changed();
}

void WatchCamera::aim(EntityId id)
{
    const Body& body = m_model.view().bodies[id];
    m_subject = id;
    m_name = body.name;
    if (body.alive)
        m_level = body.level;
}

void WatchCamera::follow(EntityId id)
{
    if (!m_model.body(id))
        return;
    m_mode = Mode::Follow;
    aim(id);
    emit changed();
}

void WatchCamera::followNext(int step)
{
    const std::vector<Body>& bodies = m_model.view().bodies;
    const int64_t count = std::ssize(bodies);
    const int64_t from = m_subject ? int64_t{*m_subject} : step > 0 ? -1 : 0;
    for (int64_t tried = 1; tried <= count; ++tried) {
        if (const auto id = static_cast<EntityId>((from + tried * step + count) % count);
            bodies[id].isPlayer())
            return follow(id);
    }
}

void WatchCamera::findAction()
{
    m_mode = Mode::Action;
    m_subject.reset();
    if (m_model.hasGame())
        direct();
    emit changed();
}

void WatchCamera::showLevel(int index)
{
    if (!m_model.hasGame() || index < 0 || index >= std::ssize(m_model.view().world->levels))
        return;
    m_mode = Mode::Free;
    m_subject.reset();
    m_level = index;
    emit changed();
}

void WatchCamera::lookAt(int index, Cell cell)
{
    showLevel(index);
    if (m_level == index)
        emit lookedAt(cell);
}

void WatchCamera::direct()
{
    if (const auto chosen = m_director.choose(m_model.view(), m_subject))
        aim(*chosen);
}

void WatchCamera::track(Continuity continuity)
{
    const GameView& view = m_model.view();
    const auto before = std::tuple(m_mode, m_level, m_subject);
    if (const SharedWorld old = std::exchange(m_world, view.world); old && m_world && old != m_world)
        m_level = m_world->findLevel(old->levels[m_level].name).value_or(m_level);
    if (continuity == Continuity::NewGame) {
        m_subject.reset();
        m_mode = m_mode == Mode::Action ? m_mode : Mode::Free;
        m_level = view.world ? view.world->startLevel() : 0;
    }
    if (view.world) {
        m_level = std::min(m_level, static_cast<int>(view.world->levels.size()) - 1);
        if (continuity != Continuity::Next)
            m_director.stopHolding();
        if (const Body* body = m_model.body(m_subject); !body || body->name != m_name)
            m_subject.reset();
        if (m_mode == Mode::Follow && !m_subject) {
            const auto namesake = std::ranges::find_if(
                view.bodies, [this](const Body& body) { return body.alive && body.name == m_name; });
            if (namesake != view.bodies.end())
                m_subject = static_cast<EntityId>(namesake - view.bodies.begin());
        }
        if (m_mode == Mode::Action)
            direct();
        if (m_subject)
            aim(*m_subject);
    }
    if (before != std::tuple(m_mode, m_level, m_subject))
        emit changed();
}

} // namespace kz
