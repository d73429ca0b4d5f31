#pragma once

#include "engine/host/room/action.h"
#include "engine/host/room/broadcast.h"
#include "engine/host/room/fight_log.h"
#include "engine/host/room/logged_game.h"
#include "engine/host/room/notice_board.h"
#include "engine/host/room/tap.h"
#include "engine/view/shared_view.h"

namespace kz {

/// One game and its players. Whoever plays, by whatever protocol, does so through join(), act() and leave(),
/// which hold the rules of pausing, pacing, respawning and waiting for a place. It knows of no socket.
class Room {
public:
    Room(QString name, const SharedWorld& world, std::optional<uint64_t> seed);
    ~Room() = default;
    Q_DISABLE_COPY_MOVE(Room)

    const QString& name() const { return m_name; }
    const Game& game() const { return m_game.game(); }
    int64_t startedAtMs() const { return m_startedAtMs; }
    qint64 periodNs() const;
    /// By the world's rules or by the cap.
    int capacity() const;
    bool isFull() const;
    bool isPaused() const { return m_paused; }
    const Seats& seats() const { return m_seats; }
    const NoticeBoard& notices() const { return m_notices; }
    const stream::SharedView& sharedView() const { return m_sharedView; }
    const FightLog& fights() const { return m_fights; }

    /// In a full room it takes the place of a bot that gives way, or of an idle player. Null if there is no
    /// such place and the terms do not wait for one.
    SharedSeat join(const QString& name, const SeatTerms& terms, ClientId holder, Millis now);
    ActResult act(Seat& seat, const SeatAction& action);
    /// If the player would gain by it, the body stays a little, and whoever joins under its name has it
    /// back. It does nothing to a seat that has left already.
    void leave(Seat& seat);
    /// The same, but the body goes at once.
    void remove(Seat& seat);
    /// Takes away a bot that gives way, from the largest team that has one. False if there is none.
    bool dismissFiller();

    /// Takes effect on the next beat. Nobody is dropped.
    void setWorld(SharedWorld world) { m_nextWorld = std::move(world); }
    /// These too, after any change of world.
    void referee(input::Referee::Call call) { m_rulings.emplace_back(input::Referee{call}); }
    void transfer(EntityId player, int team) { m_rulings.emplace_back(input::Transfer{player, team}); }
    bool hasChangesWaiting() const { return m_nextWorld || !m_rulings.empty(); }
    void setPaused(bool paused);
    /// Lets a paused game have one tick.
    void step() { ++m_steps; }
    void announce(const QString& text);
    void setPlayerCap(std::optional<int> cap) { m_playerCap = cap; }
    void setRanking(Ranking ranking) { m_notices.setRanking(std::move(ranking)); }
    void setEvening(ScoreTable standings) { m_notices.setEvening(std::move(standings)); }

    /// A beat is advance(), the players' updates, publish(), the spectators' frames, and tendSeats().
    void advance();
    void publish(std::vector<ClientInfo> census);
    /// Gives up the silent seats, and gives the others the places, respawns and shots that they wait for.
    void tendSeats(Millis now);

    /// For the log, which is told each thing only once.
    void noteOnce(const QString& note);
    QStringList takeNotes() { return std::exchange(m_notes, {}); }

    Broadcast& broadcast() { return m_broadcast; }
    Tap& tap() { return m_tap; }
    std::vector<Bout> takeBouts() { return m_fights.takeBouts(); }
    std::vector<FinishedMatch> takeMatches() { return m_fights.takeMatches(); }

private:
    ActResult perform(Seat& seat, EntityId player, const action::Stay& stay);
    ActResult perform(Seat& seat, EntityId player, const action::Step& step);
    ActResult perform(Seat& seat, EntityId player, const action::Fire& fire);
    ActResult perform(Seat& seat, EntityId player, const action::Respawn& respawn);
    /// `from` leaves, and `to` has its body.
    void handOver(Seat& from, Seat& to);
    /// Frees one place in a full room, if anybody must give way.
    void freePlaceFor(const SeatTerms& newcomer);
    void keepInPlay(Seat& seat);
    void countIdleTime(GameTime elapsed);
    void apply(const Input& input);
    void noteEvents();

    QString m_name;
    int64_t m_startedAtMs;
    LoggedGame m_game;
    Seats m_seats;
    FightLog m_fights;
    NoticeBoard m_notices;
    stream::SharedView m_sharedView;
    Broadcast m_broadcast;
    Tap m_tap;
    std::optional<int> m_playerCap;
    SharedWorld m_nextWorld;
    std::vector<Input> m_rulings;
    QStringList m_notes;
    QSet<QString> m_noted;
    bool m_paused = false;
    int m_steps = 0;
};

} // namespace kz
