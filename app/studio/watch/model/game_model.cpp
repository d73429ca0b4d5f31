#include "app/studio/watch/model/game_model.h"

namespace kz {

void GameModel::setSource(FrameSource* source)
{
    if (m_source)
        m_source->disconnect(this);
    m_source = source;
    if (source) {
        connect(source, &FrameSource::frameReady, this, &GameModel::take);
        connect(source, &FrameSource::interrupted, this, &GameModel::setMessage);
        connect(source, &FrameSource::cleared, this, &GameModel::clear);
    }
    clear({});
}

void GameModel::clear(const QString& why)
{
    m_view = {};
    m_looks = {};
    forget();
    emit changed(Continuity::NewGame);
    setMessage(why);
}

void GameModel::forget()
{
    m_announcements = {};
    m_log.replace({});
    m_traffic.clear();
    select({}, {});
}

void GameModel::recall(Tick before)
{
    if (const auto past = m_source->past()) {
        m_log.replace(past->log);
        m_traffic.clear();
        for (const auto& [tick, clients] : past->clients)
            m_traffic.add(tick, clients, m_traffic.frames().empty());
    } else if (m_view.tick < before) {
        m_log.dropFrom(m_view.tick);
        m_traffic.dropFrom(m_view.tick);
    }
}

void GameModel::take(Continuity continuity)
{
    if (!hasGame())
        continuity = Continuity::NewGame;
    const Tick before = m_view.tick;
    if (m_source->view().world != m_view.world)
        m_looks = WorldLooks(*m_source->view().world);
    m_view = m_source->view();
    if (continuity == Continuity::NewGame)
        forget();
    if (continuity != Continuity::Next)
        recall(before);
    const auto& frames = m_traffic.frames();
    m_traffic.add(m_view.tick, m_view.clients, frames.empty() || m_view.tick - frames.back().tick > 1);
    m_log.append(LogEntry::allOf(m_view));
    const int tickRate = m_view.world->rules.tickRate;
    if (m_view.tick < before || m_view.tick > before + tickRate)
        m_announcements = {};
    // Pausing shows a frame again, which must not say its words twice.
    if (continuity != Continuity::Jump || m_view.tick != before) {
        for (const Event& event : m_view.events)
            m_announcements.note(event);
        m_announcements.passBeat(tickRate);
    }

    if (const Body* selected = body(m_selectedEntity);
        m_selectedEntity && (!selected || selected->name != m_selectedName))
        select({}, m_selectedClient);
    setMessage({});
    emit changed(continuity);
}

void GameModel::setMessage(const QString& text)
{
    if (std::exchange(m_message, text) != text)
        emit messageChanged();
}

const Body* GameModel::body(std::optional<EntityId> id) const
{
    return id && *id < m_view.bodies.size() && m_view.bodies[*id].role != Role::Vacant ? &m_view.bodies[*id]
                                                                                       : nullptr;
}

const ClientInfo* GameModel::client(std::optional<ClientId> id) const
{
    const auto found = id ? std::ranges::find(m_view.clients, *id, &ClientInfo::id) : m_view.clients.end();
    return found != m_view.clients.end() ? &*found : nullptr;
}

const ClientInfo* GameModel::clientOf(EntityId player) const
{
    const auto found = std::ranges::find(m_view.clients, std::optional(player), &ClientInfo::player);
    return found != m_view.clients.end() ? &*found : nullptr;
}

void GameModel::selectEntity(std::optional<EntityId> id)
{
    const ClientInfo* owner = id ? clientOf(*id) : nullptr;
    select(id, owner ? std::optional(owner->id) : id ? m_selectedClient : std::nullopt);
}

void GameModel::selectClient(std::optional<ClientId> id)
{
    const ClientInfo* owner = client(id);
    select(owner ? owner->player : std::nullopt, id);
}

void GameModel::select(std::optional<EntityId> entity, std::optional<ClientId> owner)
{
    const Body* selected = body(entity);
    m_selectedName = selected ? selected->name : QString();
    if (!selected)
        entity.reset();
    if (entity == m_selectedEntity && owner == m_selectedClient)
        return;
    m_selectedEntity = entity;
    m_selectedClient = owner;
    emit selectionChanged();
}

} // namespace kz
