#pragma once

#include "engine/sim/minds/player/page_view.h"
#include "engine/sim/minds/player/route_finder.h"
#include "netclient/spectator_client.h"

#include <map>

namespace kz {

inline constexpr const char* lookoutName = "Bots' shared view";

/// A Lookout is part of the bots, so lists of who is there leave it out.
inline bool isLookout(const ClientInfo& client)
{
    return isSpectator(client.protocol) && client.name == lookoutName;
}

/// The one spectator that a swarm of bots shares. A player's picture does not tell the rules, so this is how
/// they learn them. Each bot is shown only its own page.
class Lookout : public QObject {
    Q_OBJECT

public:
    explicit Lookout(Address address);

    /// Starts to watch, unless it has already.
    void open();

    /// Null unless it is watching a world of format 2. It is another once the world or the game is.
    const std::shared_ptr<const Atlas>& atlas() const { return m_atlas; }
    std::optional<EntityId> playerOf(ClientId client) const;
    const Body& body(EntityId player) const { return m_client.view().bodies[player]; }
    GameTime now() const { return m_client.view().tick * m_atlas->tickTime; }
    bool isPlayStopped() const { return m_client.view().paused || m_client.view().match.isFrozen(); }
    /// Of a living player. It is valid until the next call.
    PageView& pageOf(EntityId player);
    RouteFinder& routes() { return m_routes; }

signals:
    /// Only while there is an atlas.
    void frameSeen();

private:
    void takeFrame();

    Address m_address;
    SpectatorClient m_client;
    bool m_isOpen = false;
    SharedWorld m_world;
    Tick m_tick = 0;
    std::shared_ptr<const Atlas> m_atlas;
    std::map<int, TerrainGrid> m_terrains; ///< In this frame, of the levels asked for.
    PageView m_page;
    RouteFinder m_routes;
};

} // namespace kz
