#pragma once

#include "engine/record/playhead.h"

namespace kz::record {

struct Verdict {
    int64_t ticks = 0; ///< Run again, and found equal.
    int edits = 0;
    int rules = firstRules; ///< The latest that any of it was played under.
    std::optional<Tick> firstDifference;
    QString failure; ///< Empty if all of it was verified.
};

/// Runs a host's inputs through the rules that they were played under. Each frame's checksum, and what it
/// shows, must come out as recorded. Only the first keyframe is taken on trust, and those after a cut.
Verdict verify(const Footage& footage);

} // namespace kz::record
