#pragma once

#include "engine/balance/matches/funnel.h"
#include "engine/balance/matches/lead.h"

namespace kz {

/// Some matches, by bots or by people, and all that can be said of them without playing more.
struct MatchReport {
    SharedWorld world;
    PlayedMatches matches;
    MatchVerdict verdict = verdictOn(*world, matches);
    Funnel funnel = funnelOf(*world, matches);
    LeadReport lead = leadIn(*world, matches);
};

using SharedReport = std::shared_ptr<const MatchReport>;

/// A report, and one to set it beside. Either may be null.
struct ReportPair {
    SharedReport shown;
    SharedReport other;
    QString shownName;
    QString otherName; ///< "Pinned", "Predicted".
};

} // namespace kz
