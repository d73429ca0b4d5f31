#pragma once

#include "engine/host/host_options.h"
#include "engine/host/public_address.h"
#include "engine/host/scores/evening.h"
#include "engine/host/scores/standing.h"
#include "engine/host/server/admission/subnet.h"

#include <QElapsedTimer>
#include <QObject>

namespace kz {

class Admission;
class BanList;
class Broadcast;
class Clients;
class Game;
class Listeners;
class Outreach;
class Room;
class RoomClock;
class Rooms;
class ScoreKeeper;
class WebServer;
struct HostedRoom;

/// A server and its rooms, on the thread that made it. HostThread gives it a thread of its own.
class Host : public QObject {
    Q_OBJECT

public:
    /// The first room is the one that clients get who name none. The others sleep while nobody is in them.
    Host(const std::vector<RoomPlan>& rooms, HostOptions options);
    Host(const SharedWorld& world, HostOptions options);
    ~Host() override;

    Rooms& rooms() const { return *m_rooms; }
    Room& firstRoom() const;

    /// Opens every listener and starts the clock, or opens none.
    std::optional<ListenError> start();
    const std::vector<Listener>& listeners() const;
    /// 0 if there is no such listener.
    quint16 port(const QString& kind = "game") const;

    /// These are the first room's: see Room. The world is the first of its rotation.
    const Game& game() const;
    void setWorld(SharedWorld world);
    void setPaused(bool paused);
    void step();
    void setTapping(bool tapping);

    /// To every room in which somebody would hear it.
    void announce(const QString& text);
    std::vector<Guest> guests() const;
    /// False if there is no such guest.
    bool kick(ClientId id);
    /// Guests are removed as soon as a ban covers them.
    BanList& bans();
    const HouseRules& houseRules() const { return m_options.house; }
    void setHouseRules(const HouseRules& rules);
    /// Only once it has started.
    void setOutreach(const OutreachOptions& options);
    void setClassicTenOnly(bool tenOnly) { m_options.classicTenOnly = tenOnly; }
    void setOldClients(bool served) { m_options.oldClients = served; }
    /// At most a second behind the games.
    const Ranking& ranking() const;
    const Evening& evening() const { return m_evening; }
    /// From the ranking and from the evening's standings.
    void removeName(const QString& name);
    void startNewSeason();
    /// Goes on with the evening of an earlier host.
    void setEvening(Evening evening);
    void startNewEvening() { setEvening({}); }
    /// How many pieces of the work of making updates other threads have done.
    size_t workDoneByHelpers() const;

    /// With a manual clock, one beat of every room that is awake.
    void beat();

signals:
    /// Something is wrong that the game can go on without. Connect before start().
    void troubled(const QString& message);
    /// What troubled() said in these words is no longer so.
    void mended(const QString& trouble);
    /// Something for the log that is no trouble.
    void noted(const QString& message);
    /// What the router or the Lobby has said, and where players outside now reach the game.
    void reported(const kz::OutreachNews& news);
    void addressChanged(const kz::PublicAddress& address);
    /// After each beat of the first room. The broadcast is valid only during the call, so connect directly.
    void published(kz::Broadcast& broadcast);
    /// The same for every room.
    void roomPublished(kz::Room& room);
    void tapped(const kz::TappedBeat& beat);

private:
    std::optional<ListenError> openListeners();
    void openDataFolder();
    void wake(const Room& room);
    /// False if the room is asleep.
    bool beatRoom(HostedRoom& hosted);
    bool isAwake(const HostedRoom& hosted) const;
    void keepScores(Room& room);
    /// Tells the scores who is present, and wakes any room that has been told to change.
    void callRoll();
    void showEvening();
    int64_t nowMs() const;

    HostOptions m_options;
    QElapsedTimer m_elapsed;
    qint64 m_manualNs = 0;
    std::unique_ptr<Admission> m_admission;
    std::unique_ptr<ScoreKeeper> m_scores;
    Evening m_evening;
    int64_t m_nextRollCallMs = 0;
    std::unique_ptr<Rooms> m_rooms;
    std::map<const Room*, std::unique_ptr<RoomClock>> m_clocks;
    std::unique_ptr<Listeners> m_listeners;
    std::unique_ptr<Outreach> m_outreach;
    std::unique_ptr<WebServer> m_web;
    std::unique_ptr<Clients> m_clients; ///< Last, since clients refer to all of the above.
};

} // namespace kz
