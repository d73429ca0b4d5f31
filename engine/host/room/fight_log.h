#pragma once

#include "engine/host/room/seats.h"
#include "engine/host/scores/evening.h"
#include "engine/host/scores/standing.h"
#include "engine/sim/game.h"

namespace kz {

/// What a room remembers of its fights, other deaths and matches: for the fighters' seats, for the scores,
/// and for anyone who asks.
class FightLog {
public:
    /// Call it before the game changes again.
    void note(const Event& death, const Game& game, const Seats& seats);
    /// Takes the last match's fights off the players' screens.
    static void noteMatchStart(const Seats& seats);
    void noteMatchEnd(const QString& room, const Game& game, const Seats& seats);

    /// The latest fight, and when it was in Unix milliseconds: 0 if there has been none.
    const std::pair<Event, qint64>& latest() const { return m_latest; }
    /// The deaths since they were last taken.
    std::vector<Bout> takeBouts() { return std::exchange(m_bouts, {}); }
    /// The same for the matches that a person played in.
    std::vector<FinishedMatch> takeMatches() { return std::exchange(m_matches, {}); }

private:
    uint32_t m_count = 0;
    std::pair<Event, qint64> m_latest;
    std::vector<Bout> m_bouts;
    std::vector<FinishedMatch> m_matches;
};

} // namespace kz
