#pragma once

#include "engine/host/room/seats.h"
#include "engine/host/scores/standing.h"
#include "engine/sim/game.h"

namespace kz {

/// The text that all of a room's players are shown alike: the notice and the table of scores.
class NoticeBoard {
public:
    NoticeBoard(const Game& game, const Seats& seats) : m_game(game), m_seats(seats) {}

    const Ranking& ranking() const { return m_ranking; }
    void setRanking(Ranking ranking) { m_ranking = std::move(ranking); }
    /// The top of the lasting ranking. Players who have yet to fight fill any rows that it leaves.
    Ranking scoreTable(ptrdiff_t rows = stream::scoreLineCount - 1) const;

    /// Brings the lines up to date, once a beat.
    void refresh(bool paused);
    const Phrase& notice() const { return m_notice; }
    const QByteArray& noticeLine() const { return m_noticeLine; }
    std::span<const QByteArray> scoreLines() const { return m_scoreLines; }

private:
    const Game& m_game;
    const Seats& m_seats;
    Ranking m_ranking;
    Phrase m_notice;
    QByteArray m_noticeLine;
    GameTime m_noticeHeldUntil = 0;
    std::vector<QByteArray> m_scoreLines;
};

} // namespace kz
