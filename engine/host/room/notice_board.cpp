#include "engine/host/room/notice_board.h"

namespace kz {

Ranking NoticeBoard::scoreTable(ptrdiff_t rows) const
{
    Ranking shown(m_ranking.begin(), m_ranking.begin() + std::min(rows, std::ssize(m_ranking)));
    for (const auto& [player, seat] : m_seats.byPlayer()) {
        if (std::ssize(shown) == rows)
            break;
        const QString& name = m_game.entity(player).name;
        if (std::ranges::find(shown, name, &Standing::name) == shown.end())
            shown.push_back({name});
    }
    return shown;
}

void NoticeBoard::refresh(bool paused)
{
    m_scoreLines = rankingLines(scoreTable());
    // In a crowd the notice changes every tick, which nobody could read and a serial line could ill afford.
    const GameState& state = m_game.state();
    if ((state.time >= m_noticeHeldUntil || paused) && m_notice != state.notice.phrase) {
        m_notice = state.notice.phrase;
        m_noticeLine = m_notice.fitted(stream::maxLineLength);
        m_noticeHeldUntil = state.time + milliseconds(500);
    }
}

} // namespace kz
