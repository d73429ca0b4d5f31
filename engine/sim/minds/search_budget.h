#pragma once

#include "engine/sim/board.h"
#include "engine/world/search_load.h"

namespace kz {

/// What mobs may spend on looking and on finding ways in one tick. It counts cells and not time, so that
/// every machine agrees.
///
/// A heavy world plays as any other until its mobs have really got a quarter of a second behind. From then
/// until the next edit they are *sparing*: they remember the ways that they find, and share a tenth of a
/// core.
class SearchBudget {
public:
    explicit SearchBudget(Board& board)
        : m_board(board)
        , m_perTick(mostCellsASecond / board.world().rules.tickRate)
        , m_isBounded(board.rules().boundsSearch)
    {}

    bool isSparing() const { return m_board.state().search.sparing; }
    bool mayLook() const { return isWithin(m_looked); }
    bool maySearch() const { return isWithin(m_searched); }
    void chargeLook(int64_t cells) { m_looked += cells; }
    void chargeSearch(int64_t cells) { m_searched += cells; }

    /// Carries what the tick overspent to the next.
    void settle()
    {
        if (!m_isBounded || isSparing())
            return;
        SearchState& search = m_board.search();
        search = hasOverrun() ? SearchState{.sparing = true}
                              : SearchState{.debt = std::max<int64_t>(0, debt() - m_perTick)};
    }

private:
    int64_t debt() const { return m_board.state().search.debt + m_looked + m_searched; }
    bool hasOverrun() const { return debt() > m_perTick + mostCellsASecond / 4; }
    bool isWithin(int64_t spent) const
    {
        constexpr int shares = 20; // A tenth, of which looking and searching each have half.
        return !m_isBounded || (isSparing() ? spent < m_perTick / shares : !hasOverrun());
    }

    Board& m_board;
    int64_t m_perTick;
    bool m_isBounded;
    int64_t m_looked = 0;
    int64_t m_searched = 0;
};

} // namespace kz
