#pragma once

#include "engine/host/room/seats.h"
#include "engine/host/scores/evening.h"
#include "engine/host/scores/standing.h"
#include "engine/sim/game.h"
#include "engine/sim/standings.h"
#include "engine/view/announcements.h"

namespace kz {

/// The text that all of a room's players and spectators are shown alike: the notice and the standings.
class NoticeBoard {
public:
    NoticeBoard(const Game& game, const Seats& seats) : m_game(game), m_seats(seats) {}

    const Ranking& ranking() const { return m_ranking; }
    void setRanking(Ranking ranking);
    /// The lasting ranking, and after it the people in this room who have yet to fight.
    Ranking rankingWithNewcomers() const;
    const ScoreTable& evening() const { return m_evening; }
    void setEvening(ScoreTable standings);

    void note(const Event& event);
    /// Brings everything up to date, once a beat.
    void refresh(bool paused, const std::vector<Side>& sides);

    const Phrase& notice() const { return m_notice; }
    const QByteArray& noticeLine() const { return m_noticeLine; }
    /// One that is showing takes the place of the notice.
    const Announcements& announcements() const { return m_announcements; }
    /// The match's standings; between matches, the evening's; in a game without matches, the lasting ranking.
    const ScoreTable& table() const { return m_table; }
    bool showsEvening() const;
    /// Counts up whenever the table changes.
    uint32_t tableNumber() const { return m_tableNumber; }

private:
    ScoreTable currentTable(const std::vector<Side>& sides) const;

    const Game& m_game;
    const Seats& m_seats;
    Ranking m_ranking;
    ScoreTable m_evening;
    ScoreTable m_table;
    uint32_t m_tableNumber = 0;
    bool m_tableIsStale = true;
    Announcements m_announcements;
    Phrase m_notice;
    QByteArray m_noticeLine;
    GameTime m_noticeHeldUntil = 0;
};

} // namespace kz
