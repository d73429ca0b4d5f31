#pragma once

#include "engine/balance/matches/verdict.h"
#include "engine/balance/playtest.h"
#include "engine/balance/tuning/match_figure.h"
#include "engine/balance/tuning/tunable.h"

namespace kz {

/// What a figure does when one number is turned down by a third, and up by half.
struct Influence {
    Tunable tunable;
    int lowValue = 0;
    int highValue = 0;
    Estimate atLow;
    Estimate atHigh;
    bool isClear = false; ///< Chance does not explain the difference.

    double swing() const { return atHigh.value - atLow.value; }
};

struct FigureSensitivity {
    MatchFigure figure;
    Estimate now;
    std::vector<Influence> influences; ///< The widest swing first.
    Findings findings;
};

/// One for each of figuresOf(), since the same matches measure them all.
using Sensitivity = std::vector<FigureSensitivity>;

/// Costs two playtests by `settings` for each tunable, and one more. As with runPlaytest(), the answer does
/// not depend on `threads`, and there is none if it was cancelled.
std::optional<Sensitivity> studySensitivity(const SharedWorld& world, const PlaytestSettings& settings,
                                            const std::vector<Tunable>& tunables, int threads,
                                            PlaytestProgress& progress);

} // namespace kz
