#include "engine/host/room/notice_board.h"

#include "engine/sim/match.h"
#include "engine/view/score_lines.h"

#include <QSet>

namespace kz {

void NoticeBoard::setRanking(Ranking ranking)
{
    m_ranking = std::move(ranking);
    m_tableIsStale = true;
}

void NoticeBoard::setEvening(ScoreTable standings)
{
    m_evening = std::move(standings);
    m_tableIsStale = true;
}

Ranking NoticeBoard::rankingWithNewcomers() const
{
    Ranking shown = m_ranking;
    QSet<QString> listed;
    for (const Standing& standing : shown)
        listed << standing.name;
    const auto farRank = std::ssize(shown) < rankedNames ? std::nullopt : std::optional(unranked);
    for (const auto& [player, seat] : m_seats.byPlayer()) {
        const QString& name = m_game.entity(player).name;
        if (!seat->terms.isBot && !listed.contains(name)) {
            listed << name;
            shown.push_back({.name = name, .farRank = farRank});
        }
    }
    return shown;
}

void NoticeBoard::note(const Event& event)
{
    m_announcements.note(event);
    m_tableIsStale = m_tableIsStale || event.type == EventType::Join || event.type == EventType::Leave ||
                     event.type == EventType::Edit;
}

bool NoticeBoard::showsEvening() const
{
    const Phase phase = m_game.state().match.phase;
    if (m_evening.rows.empty() || phase == Phase::Endless || phase == Phase::Playing)
        return false;
    return phase != Phase::Results ||
           timeLeft(m_game.board()) < milliseconds(m_game.world().match->resultsMs) / 3;
}

ScoreTable NoticeBoard::currentTable(const std::vector<Side>& sides) const
{
    if (!m_game.world().match)
        return rankingTable(rankingWithNewcomers());
    if (showsEvening())
        return m_evening;
    std::vector<const Body*> players;
    for (const EntityId id : m_game.board().playerIds())
        players.push_back(&m_game.entity(id));
    return matchTable(m_game.world(), sides, std::move(players));
}

void NoticeBoard::refresh(bool paused, const std::vector<Side>& sides)
{
    // A crowd's table is dear, so it is made a few times a second.
    constexpr int crowd = 32;
    constexpr int crowdsTicks = 8;
    const GameState& state = m_game.state();
    const bool isDue = paused || m_game.board().playerCount() < crowd || state.tick % crowdsTicks == 0;
    if (isDue && (std::exchange(m_tableIsStale, false) || m_game.world().match)) {
        const ScoreTable before = std::exchange(m_table, currentTable(sides));
        m_tableNumber += before != m_table ? 1 : 0;
    }
    m_announcements.passBeat(m_game.world().rules.tickRate);
    // In a crowd the notice changes every tick, which nobody could read and a serial line could ill afford.
    if ((state.time >= m_noticeHeldUntil || paused) && m_notice != state.notice.phrase) {
        m_notice = state.notice.phrase;
        m_noticeLine = m_notice.fitted(stream::maxLineLength);
        m_noticeHeldUntil = state.time + milliseconds(500);
    }
}

} // namespace kz
