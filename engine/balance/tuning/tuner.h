#pragma once

#include "engine/balance/matches/verdict.h"
#include "engine/balance/playtest.h"
#include "engine/balance/tuning/match_figure.h"
#include "engine/balance/tuning/tunable.h"

namespace kz {

struct WantedFigure {
    MatchFigure figure;
    double value = 0;

    /// Within a tenth of the value. A share of 0 is met by anything under 1%.
    bool isMetBy(double measured) const;

    bool operator==(const WantedFigure&) const = default;
};

inline constexpr int maxTuningRanges = 12;

struct TuningRequest {
    std::vector<TuningRange> ranges;
    std::vector<WantedFigure> wanted;
    int bots = 8;
    std::optional<Skill> skill = Skill::Regular;
    uint64_t seed = 1;
    int matches = 200; ///< About as many confirm a close call. The search's effort is in proportion.

    /// Why it cannot be searched in this world. Empty if it can.
    QString obstacle(const World& world) const;

    bool operator==(const TuningRequest&) const = default;
};

struct TunedValue {
    Tunable tunable;
    int before = 0;
    int after = 0;
};

struct TunedFigure {
    WantedFigure wanted;
    Estimate before;
    Estimate after; ///< On seeds that the search never saw.
    bool reached = false;
};

struct TuningResult {
    std::vector<TunedValue> values; ///< For each range. If not `reached`, the nearest that was found.
    std::vector<TunedFigure> figures;
    bool reached = false; ///< Every figure is.
    int64_t matchesPlayed = 0;
    Findings findings; ///< The change and what it gives, or what is out of reach and which limit was met.

    void applyTo(World& world) const;
};

/// Searches for values that give the wanted figures, and prefers those near the present ones. The request has
/// no obstacle(). As with runPlaytest(), the answer does not depend on `threads`, and there is none if it was
/// cancelled.
std::optional<TuningResult> tune(const SharedWorld& world, const TuningRequest& request, int threads,
                                 PlaytestProgress& progress);

} // namespace kz
