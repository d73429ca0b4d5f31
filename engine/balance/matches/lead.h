#pragma once

#include "engine/balance/matches/verdict.h"

namespace kz {

/// The lead holds from `seconds` until the next point.
struct LeadPoint {
    double seconds = 0;
    int lead = 0;
};

struct LeadCurve {
    int match = 0;                 ///< An index into the matches.
    std::optional<int> winner;     ///< As in PlayedMatch.
    std::vector<LeadPoint> points; ///< From the start of the match to its end.
};

/// How the lead goes in a contest.
struct LeadReport {
    /// For an axis. Between two teams the lead is the first's over the second: "Red's lead in points". Among
    /// more sides it is that of the side that ends on top, over the best of the rest: "The winner's lead in
    /// lives".
    QString label;
    std::vector<LeadCurve> curves;
    /// Of the matches with a winner in which one side led after a third of their length, those that it won.
    /// Its `expectedRate()` is how often any one side would.
    Tally earlyLeader;
    double leadChanges = 0; ///< The mean for a match.
    Findings findings;
};

/// Empty if the world is co-operative.
LeadReport leadIn(const World& world, const PlayedMatches& matches);

} // namespace kz
