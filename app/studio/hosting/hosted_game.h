#pragma once

#include "app/studio/hosting/wire_tap.h"
#include "engine/host/host_thread.h"
#include "engine/sim/minds/player/skill.h"
#include "netclient/spectator_client.h"

namespace kz {

class BotThread;
class WorldDocument;

/// The game that the Studio hosts from its document, with its bots. Edits reach it as they are made. The
/// Studio sees it through one spectator, and through the tap.
class HostedGame : public QObject {
    Q_OBJECT

public:
    explicit HostedGame(WorldDocument& document, QObject* parent = nullptr);
    ~HostedGame() override;

    /// Starts a new game on the user's ports, or on those of `ports`.
    bool start();
    bool start(const HostOptions& ports);
    void stop();
    bool isRunning() const { return m_host.isRunning(); }
    const std::vector<Listener>& listeners() const { return m_host.listeners(); }
    /// Where a client on this machine reaches it. Only while it is running.
    Address address() const;

    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    /// Pauses, and lets the game have one tick.
    void step();

    // These settings outlast a game.
    void setBots(int count);
    int bots() const { return m_botCount; }
    void setBotsClassic(bool classic);
    /// `nullopt` is a mixed crowd.
    void setBotSkill(std::optional<Skill> skill);
    void setBotLink(const LinkProfile& profile);
    /// Restarts a running game, on the same ports.
    void setOpenToNetwork(bool open);
    bool isOpenToNetwork() const { return m_openToNetwork; }
    void setClassicTenOnly(bool tenOnly);
    void setOldClients(bool served);
    void setHouseRules(const HouseRules& rules);
    const HouseRules& houseRules() const { return m_house; }
    void setSpectatorMode(SpectatorClient::Mode mode);

    WorldDocument& document() const { return m_document; }
    /// For commands that have no function here.
    HostThread& host() { return m_host; }
    const SpectatorClient& spectator() const { return m_spectator; }
    const WireTap& tap() const { return m_tap; }

signals:
    /// A new game is listening. The one before, if any, was stopped() first.
    void started();
    void stopped();
    /// Whether it is running or paused, or the number of bots, has changed.
    void stateChanged();
    /// The world has an error, of which this is the first. Any game that was running goes on.
    void refused(const QString& error);
    /// `tried` is what it could not start with.
    void failed(const kz::ListenError& error, const kz::HostOptions& tried);
    /// A frame that has events, with the world in which they happened.
    void eventsHappened(const kz::GameView& view);

private:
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
    int m_botCount = 6;
    std::optional<Skill> m_botSkill = Skill::Regular;
    bool m_botsClassic = false;
    bool m_openToNetwork = false;
    bool m_classicTenOnly = false;
    bool m_oldClients = false;
    bool m_paused = false;
};

} // namespace kz
