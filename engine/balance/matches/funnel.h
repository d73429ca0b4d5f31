#pragma once

#include "engine/balance/matches/verdict.h"

namespace kz {

struct FunnelStep {
    Milestone milestone;
    int64_t parties = 0; ///< That got there. The figures after `share` are theirs, and 0 if none did.
    Estimate share;
    double medianSeconds = 0;
    double health = 0; ///< The mean, as a share of full health.
    double deaths = 0; ///< The mean for a party, until then.
};

/// How far the parties of a co-operative world get.
struct Funnel {
    /// Every level but the first, every key, every tile that is opened, and last the goal. They are in the
    /// order in which parties reach them, and then come those that none did.
    std::vector<FunnelStep> steps;
    Findings findings;
};

/// Empty unless the world is co-operative.
Funnel funnelOf(const World& world, const PlayedMatches& matches);

} // namespace kz
