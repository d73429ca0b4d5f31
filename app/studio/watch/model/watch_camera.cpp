#include "app/studio/watch/model/watch_camera.h"

#include "app/studio/watch/model/game_model.h"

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
    return "Following " + m_name + (subject() ? "" : m_subject ? ", who is down" : ", who has left");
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
    const GameView& view = m_model.view();
    const int second = view.world->rules.tickRate;
    for (const Event& event : view.events) {
        if (!event.isDeath())
            continue;
        m_lastWinner = event.hasWinner() ? std::optional(event.winner().id) : std::nullopt;
        // Stay to see the end of the subject's fight, but not long over a corpse.
        if (event.loser().id == m_subject || (m_lastWinner && m_lastWinner == m_subject))
            m_holdUntil = view.tick + (subject() ? 2 : 1) * second;
    }
    if (m_subject && view.tick < m_holdUntil)
        return;
    std::map<EntityId, double> tensions = tensionsIn(view);
    for (const auto& favoured : {std::exchange(m_lastWinner, {}), m_subject}) {
        if (favoured && tensions.contains(*favoured))
            tensions[*favoured] += 1;
    }
    if (tensions.empty())
        return;
    const EntityId best =
        std::ranges::max_element(tensions, {}, [](const auto& entry) { return entry.second; })->first;
    m_holdUntil = view.tick + (best == m_subject ? 1 : shotSeconds) * second;
    aim(best);
}

void WatchCamera::track(Arrival arrival)
{
    const GameView& view = m_model.view();
    const auto before = std::tuple(m_mode, m_level, m_subject);
    if (const SharedWorld old = std::exchange(m_world, view.world); old && m_world && old != m_world)
        m_level = m_world->findLevel(old->levels[m_level].name).value_or(m_level);
    if (arrival == Arrival::NewGame) {
        m_subject.reset();
        m_mode = m_mode == Mode::Action ? m_mode : Mode::Free;
        m_level = view.world ? view.world->startLevel() : 0;
    }
    if (view.world) {
        m_level = std::min(m_level, static_cast<int>(view.world->levels.size()) - 1);
        if (arrival != Arrival::Next)
            m_holdUntil = 0;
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
