#include "engine/host/outreach/outreach.h"

#include "engine/host/outreach/lobby_listing.h"
#include "engine/host/outreach/port_mapper.h"
#include "engine/host/room/rooms.h"

namespace kz {

Outreach::Outreach(Rooms& rooms, const std::vector<Listener>& listeners)
    : m_rooms(rooms)
    , m_listeners(listeners)
{
    m_lobbyClock.setInterval(std::chrono::seconds(1));
    m_lobbyClock.callOnTimeout(this, &Outreach::updateLobby);
}

Outreach::~Outreach() = default;

void Outreach::apply(const OutreachOptions& options)
{
    const OutreachOptions before = std::exchange(m_options, options);
    if (before.mapsPorts != options.mapsPorts) {
        const bool isShutIn = m_listeners.front().address.isLoopback();
        m_found = isShutIn ? std::optional(PublicAddress()) : std::nullopt;
        if (!m_mapper && !isShutIn) {
            m_mapper = std::make_unique<PortMapper>(
                m_listeners, [this](const PublicAddress& found, const OutreachNews& news) {
                    m_found = found;
                    settleAddress();
                    if (m_options.mapsPorts)
                        emit reported(news);
                });
        }
        if (m_mapper)
            m_mapper->setWanted(options.mapsPorts);
        else if (options.mapsPorts)
            emit reported({.text = "The router was not asked, since the game listens only to this machine."});
    }
    if (before.lobby != options.lobby && !before.lobby.isEmpty())
        m_lobbies[before.lobby]->list({});
    const bool isKnown = m_lobbies.contains(options.lobby);
    if (!options.lobby.isEmpty() && !isKnown) {
        m_lobbies[options.lobby] = std::make_unique<LobbyListing>(
            options.lobby, [this](const OutreachNews& news) { emit reported(news); });
    }
    if (!options.lobby.isEmpty() && options.lobby != before.lobby && addressAt({}).tnfsPort == 0)
        emit reported(
            {OutreachNews::Lobby, false,
             "The Lobby will hide the rooms, since TNFS is off and an Atari could not fetch the client."});
    options.lobby.isEmpty() ? m_lobbyClock.stop() : m_lobbyClock.start();
    settleAddress();
    // The user may have mended what the Lobby refused.
    if (isKnown && options != before)
        m_lobbies[options.lobby]->askAgain();
}

PublicAddress Outreach::addressAt(const QString& host) const
{
    return {host, m_listeners.front().port, portOf(m_listeners, "http"), portOf(m_listeners, "tnfs")};
}

void Outreach::settleAddress()
{
    PublicAddress address = m_options.mapsPorts ? m_found.value_or(PublicAddress()) : PublicAddress();
    if (!m_options.publicHost.isEmpty()) {
        if (address.host.isEmpty())
            address = addressAt({});
        address.host = m_options.publicHost;
        address.gamePort = m_options.publicPort != 0 ? m_options.publicPort : address.gamePort;
        address.isTyped = true;
    }
    if (address != m_rooms.publicAddress()) {
        m_rooms.setPublicAddress(address);
        emit addressChanged(address);
    }
    updateLobby();
}

void Outreach::updateLobby()
{
    if (m_options.lobby.isEmpty() || (m_options.mapsPorts && !m_found))
        return;
    PublicAddress address = m_rooms.publicAddress();
    if (address.host.isEmpty()) {
        // A Lobby of the club's own takes an address on the local network.
        const Listener& game = m_listeners.front();
        const bool isEverywhere = game.localAddress() != game.address;
        const QStringList own = isEverywhere ? addressesOnNetwork() : QStringList();
        address = addressAt(own.value(0, game.localAddress().toString()));
    }
    const QStringList names = m_rooms.namesToTell();
    std::vector<QJsonObject> records;
    for (const RoomSummary& room : m_rooms.summaries())
        records.push_back(lobbyRecord(room, names.value(std::ssize(records)), address, m_options));
    m_lobbies[m_options.lobby]->list(records);
}

} // namespace kz
