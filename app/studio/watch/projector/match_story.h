#pragma once

#include "engine/sim/standings.h"
#include "engine/wire/game_view.h"

#include <map>

namespace kz {

/// Follows a match frame by frame, to say afterwards who placed where and what decided it.
class MatchStory {
public:
    struct Moment {
        Tick tick = 0;
        Event event;
    };
    struct Placing {
        Side side;
        int place = 0; ///< From 1. Sides that nothing tells apart share one.
    };

    void follow(const GameView& view);

    /// These two are known while the results are shown. The moment is the kill or the score that ended the
    /// match or, if time did, the one with which the winner took the lead for good.
    const std::optional<Moment>& decidingMoment() const { return m_deciding; }
    /// The best first.
    const std::vector<Placing>& placings() const { return m_placings; }
    /// How many of the later placings share this one's place.
    int levelAfter(size_t index) const;

private:
    void noteEvents(const GameView& view);
    void conclude(const GameView& view);

    Phase m_phase = Phase::Endless;
    std::optional<Moment> m_latest;
    std::optional<Moment> m_tookTheLead;
    QString m_leader;               ///< Empty while the lead is shared.
    std::map<QString, Tick> m_fell; ///< When each side lost its last life.
    std::optional<Moment> m_deciding;
    std::vector<Placing> m_placings;
};

} // namespace kz
