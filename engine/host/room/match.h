#pragma once

#include "engine/host/scores/standing.h"
#include "engine/view/stream/scene.h"
#include "engine/wire/spectator/lockstep.h"

#include <unordered_map>

namespace kz {

/// A player's latest fight.
struct FightRecord {
    uint32_t number = 0; ///< Counts up through the game; 0 if the player has not fought.
    Phrase phrase;
    QByteArray line; ///< With the score, for a stream player's screen.
    bool won = false;
    bool loserIsPlayer = false;
    uint32_t loserBirth = 0;
};

/// The hosted game. Every input passes through here, so that it is logged in order and meets fresh
/// randomness.
class Match {
public:
    Match(const SharedWorld& world, std::optional<uint64_t> seed);

    const Game& game() const { return m_game; }
    int64_t startedAtMs() const { return m_startedAtMs; }
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused) { m_paused = paused; }
    void setPlayerCap(std::optional<int> cap) { m_playerCap = cap; }
    /// By the world's rules or by the cap. A Join is not accepted then.
    bool isFull() const;

    Outcome apply(const Input& input);
    void tick();
    /// Ends the beat, and hands over its inputs and events, which may now be published.
    std::pair<spectator::Beat, std::vector<Event>> finishBeat();

    /// The players' fights since they were last taken.
    std::vector<Bout> takeBouts() { return std::exchange(m_bouts, {}); }
    const Ranking& ranking() const { return m_ranking; }
    void setRanking(Ranking ranking) { m_ranking = std::move(ranking); }

    const FightRecord& lastFightOf(EntityId player) const { return m_players.at(player); }
    /// The game's latest fight, and when it was in Unix milliseconds: 0 if there has been none.
    const std::pair<Event, qint64>& latestFight() const { return m_latestFight; }
    /// The lasting ranking. Players who have yet to fight fill any rows that it leaves.
    Ranking scoreTable() const;

    /// What all stream players share, as of the last beat.
    stream::Casting& casting() { return m_casting; }
    const QByteArray& noticeLine() const { return m_noticeLine; }
    std::span<const QByteArray> scoreLines() const { return m_scoreLines; }

private:
    void reseedOnce();
    void noteEvents();
    void refreshNotice();

    std::optional<uint64_t> m_seed;
    Game m_game;
    int64_t m_startedAtMs;
    bool m_paused = false;
    std::optional<int> m_playerCap;
    std::vector<Bout> m_bouts;
    Ranking m_ranking;
    spectator::Beat m_beat;
    size_t m_eventsNoted = 0;
    uint32_t m_fights = 0;
    std::pair<Event, qint64> m_latestFight;
    std::unordered_map<EntityId, FightRecord> m_players;
    stream::Casting m_casting;
    Phrase m_notice;
    QByteArray m_noticeLine;
    GameTime m_noticeHeldUntil = 0;
    std::vector<QByteArray> m_scoreLines;
};

} // namespace kz
