#include "netclient/lookout.h"

namespace kz {

Lookout::Lookout(Address address) : m_address(std::move(address))
{
    connect(&m_client, &SpectatorClient::frameReceived, this, &Lookout::takeFrame);
    connect(&m_client, &SpectatorClient::lost, this, [this] {
        m_world.reset();
        m_atlas.reset();
    });
}

void Lookout::open()
{
    if (!std::exchange(m_isOpen, true))
        m_client.open(m_address, SpectatorClient::Mode::Deltas, lookoutName);
}

void Lookout::takeFrame()
{
    const GameView& view = m_client.view();
    const bool isNewGame = std::exchange(m_tick, view.tick) > view.tick;
    const SharedWorld before = std::exchange(m_world, view.world);
    if (isNewGame || !before || (before != m_world && *before != *m_world))
        m_atlas = m_world->format() > 1 ? std::make_shared<const Atlas>(m_world) : nullptr;
    m_terrains.clear();
    if (m_atlas)
        emit frameSeen();
}

std::optional<EntityId> Lookout::playerOf(ClientId client) const
{
    const GameView& view = m_client.view();
    const auto found = std::ranges::lower_bound(view.clients, client, {}, &ClientInfo::id);
    const auto player = found != view.clients.end() && found->id == client ? found->player : std::nullopt;
    return player && *player < view.bodies.size() && body(*player).isPlayer() ? player : std::nullopt;
}

PageView& Lookout::pageOf(EntityId player)
{
    const GameView& view = m_client.view();
    const int level = body(player).level;
    auto terrain = m_terrains.find(level);
    if (terrain == m_terrains.end())
        terrain = m_terrains.emplace(level, terrainNow(*m_world, view, level)).first;
    m_page.observe(*m_world, m_atlas->links, view, view.bodies, terrain->second, player, now());
    return m_page;
}

} // namespace kz
