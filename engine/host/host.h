#pragma once

#include "engine/host/host_options.h"
#include "engine/host/scores/standing.h"
#include "engine/host/server/admission/subnet.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace kz {

class Admission;
class BanList;
class Broadcast;
class Clients;
class Game;
class Match;
class ScoreKeeper;
class WebServer;

/// One hosted game, with its listeners and its clock, on the thread that made it. HostThread gives it a
/// thread of its own.
class Host : public QObject {
    Q_OBJECT

public:
    Host(const SharedWorld& world, HostOptions options);
    ~Host() override;

    /// Opens every listener and starts the clock, or opens none.
    std::optional<ListenError> start();
    const std::vector<Listener>& listeners() const { return m_listeners; }
    /// 0 if there is no such listener.
    quint16 port(const QString& kind = "game") const;
    const Game& game() const;

    /// Takes effect on the next beat. Nobody is dropped.
    void setWorld(SharedWorld world) { m_nextWorld = std::move(world); }
    void setPaused(bool paused);
    /// Lets a paused game have one tick.
    void step() { ++m_steps; }
    void announce(const QString& text);
    void setClassicTenOnly(bool tenOnly) { m_options.classicTenOnly = tenOnly; }
    void setTapping(bool tapping);

    std::vector<Guest> guests() const;
    /// False if there is no such guest.
    bool kick(ClientId id);
    /// Guests are removed as soon as a ban covers them.
    BanList& bans();
    const HouseRules& houseRules() const { return m_options.house; }
    void setHouseRules(const HouseRules& rules);
    /// At most a second behind the game.
    const Ranking& ranking() const;

    /// One turn of the clock: a tick unless paused, then everybody's frames.
    void beat();

signals:
    /// Something is wrong that the game can go on without. Connect before start().
    void troubled(const QString& message);
    /// After each beat. The broadcast is valid only during the call, so connect directly.
    void published(kz::Broadcast& broadcast);
    void tapped(const kz::TappedBeat& beat);

private:
    std::optional<ListenError> listen(const QString& kind, std::optional<quint16> wantedPort,
                                      Protocol dialect);
    void openDataFolder();
    void beatWhenDue();
    qint64 periodNs() const;

    HostOptions m_options;
    std::unique_ptr<Admission> m_admission;
    std::unique_ptr<ScoreKeeper> m_scores;
    std::unique_ptr<Match> m_match;
    std::unique_ptr<Broadcast> m_broadcast;
    std::unique_ptr<QObject>
        m_servers; ///< The parent of the listening sockets, which outlive their connections.
    std::unique_ptr<WebServer> m_web;
    std::unique_ptr<Clients> m_clients;
    std::vector<Listener> m_listeners;
    SharedWorld m_nextWorld;
    int m_steps = 0;
    QTimer m_timer;
    QElapsedTimer m_clock;
    qint64 m_dueNs = 0;
};

} // namespace kz
