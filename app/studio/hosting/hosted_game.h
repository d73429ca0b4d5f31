#pragma once

#include "app/studio/hosting/room_setup.h"
#include "app/studio/hosting/wire_tap.h"
#include "engine/host/host_thread.h"
#include "engine/host/scores/evening.h"
#include "engine/sim/minds/player/skill.h"
#include "netclient/spectator_client.h"

#include <set>

namespace kz {

class BotThread;
class WorldDocument;

/// The game that the Studio hosts, with its bots. Its first room plays the document, whose edits reach it as
/// they are made. The Studio sees that room through one spectator, and through the tap.
class HostedGame : public QObject {
    Q_OBJECT

public:
    explicit HostedGame(WorldDocument& document, QObject* parent = nullptr);
    ~HostedGame() override;

    /// Starts a new game on the user's ports, or on those of `ports`.
    bool start();
    bool start(const HostOptions& ports);
    /// Starts a running game again, on the same ports.
    bool restart();
    void stop();
    bool isRunning() const { return m_host.isRunning(); }
    const std::vector<Listener>& listeners() const { return m_host.listeners(); }
    /// Where a client on this machine reaches it. Only while it is running.
    Address address() const;
    /// As players are told them: none for a lone room with the usual name.
    const QStringList& roomNames() const { return m_roomNames; }
    /// False while the first room's rotation is on another world.
    bool isPlayingDocument() const;

    /// Who is connected, less the connections by which the Studio and its bots see the game.
    std::vector<Guest> guests();
    /// The names of those who play or watch, other than bots and the Studio's own user.
    QStringList outsiders();

    /// Every room.
    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    /// Pauses, and lets the first room have one tick.
    void step();

    // These settings outlast a game.
    /// They take effect when a game next starts.
    void setRooms(const std::vector<RoomSetup>& rooms);
    const std::vector<RoomSetup>& rooms() const { return m_rooms; }
    bool hasOldRooms() const { return isRunning() && m_rooms != m_startedRooms; }
    void setBots(int count);
    int bots() const { return m_botCount; }
    void setBotsClassic(bool classic);
    /// Also of those that fill the rooms. `nullopt` is a mixed crowd.
    void setBotSkill(std::optional<Skill> skill);
    std::optional<Skill> botSkill() const { return m_house.fillSkill; }
    void setBotLink(const LinkProfile& profile);
    /// Restarts a running game, on the same ports. Closing it closes it to the Internet too.
    void setOpenToNetwork(bool open);
    bool isOpenToNetwork() const { return m_openToNetwork; }
    /// Has the router forward the ports of any game that runs. Opening it opens it to the network too.
    void setOpenToInternet(bool open);
    bool isOpenToInternet() const { return m_outreach.mapsPorts; }
    void setOutreach(const OutreachOptions& options);
    const OutreachOptions& outreach() const { return m_outreach; }
    /// Restarts a running game.
    void setTrustedProxies(const QList<QHostAddress>& proxies);
    const QList<QHostAddress>& trustedProxies() const { return m_proxies; }
    void setClassicTenOnly(bool tenOnly);
    void setOldClients(bool served);
    void setHouseRules(const HouseRules& rules);
    const HouseRules& houseRules() const { return m_house; }
    void setSpectatorMode(SpectatorClient::Mode mode);

    /// The running game's, typed or found. It has no host if there is none.
    const PublicAddress& publicAddress() const { return m_publicAddress; }
    /// The latest answer of the router or the Lobby, since the running game asked it.
    const std::optional<OutreachNews>& news(OutreachNews::Topic topic) const { return m_news.at(topic); }

    /// It goes on from one game to the next, until the Studio closes.
    const Evening& evening();
    void startNewEvening();
    /// From the evening's standings and, while a game runs, from the ranking.
    void removeName(const QString& name);

    WorldDocument& document() const { return m_document; }
    /// For commands that have no function here.
    HostThread& host() { return m_host; }
    const SpectatorClient& spectator() const { return m_spectator; }
    const WireTap& tap() const { return m_tap; }

signals:
    /// A new game is listening. The one before, if any, was stopped() first.
    void started();
    void stopped();
    /// Whether it is running or paused has changed, or its rooms or its bots have.
    void stateChanged();
    /// Who may reach it, at what address, or the news of that has changed. So it has on starting and
    /// stopping.
    void reachChanged();
    void reported(const kz::OutreachNews& news);
    /// It has started without some of its rooms' worlds, which have these errors.
    void leftOut(const QStringList& errors);
    /// The world has an error, of which this is the first. Any game that was running goes on.
    void refused(const QString& error);
    /// `tried` is what it could not start with.
    void failed(const kz::ListenError& error, const kz::HostOptions& tried);
    /// Each part of the Studio that has a connection of its own to the game adds its number. Connect
    /// directly.
    void ownClientsWanted(std::set<kz::ClientId>& clients);

private:
    std::set<ClientId> ownClients();
    void fetchPublicAddress();
    void takeNews(const OutreachNews& news);
    void startBots();
    void spectate();

    WorldDocument& m_document;
    HostThread m_host;
    std::unique_ptr<BotThread> m_bots;
    SpectatorClient m_spectator;
    WireTap m_tap;
    HostOptions m_options;
    SpectatorClient::Mode m_spectatorMode = SpectatorClient::Mode::Deltas;
    LinkProfile m_botLink;
    HouseRules m_house;
    std::vector<RoomSetup> m_rooms{RoomSetup()};
    std::vector<RoomSetup> m_startedRooms;
    QStringList m_roomNames;
    OutreachOptions m_outreach;
    QList<QHostAddress> m_proxies;
    PublicAddress m_publicAddress;
    std::array<std::optional<OutreachNews>, 2> m_news; ///< By topic.
    Evening m_evening;
    int m_botCount = 6;
    bool m_botsClassic = false;
    bool m_openToNetwork = false;
    bool m_classicTenOnly = false;
    bool m_oldClients = false;
    bool m_paused = false;
};

/// Where the players of a running game should go: its public address if it has one, or else this machine's
/// address on the local network if it is open to that.
PublicAddress addressToTell(const HostedGame& game);

} // namespace kz
