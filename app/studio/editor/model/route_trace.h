#pragma once

#include "engine/world/terrain.h"

#include <functional>

namespace kz {

struct PatrolRoute {
    Cell post; ///< Where its mob starts.
    std::vector<Cell> points;
    uint32_t colour = 0;

    bool operator==(const PatrolRoute&) const = default;
};

/// The ways that patrols walk, in a form that takes no longer to draw for many routes than for a few. Where
/// routes share cells, the last one shows.
struct RouteTrace {
    /// A straight stretch, rightwards or downwards.
    struct Run {
        Cell from;
        Cell to;
        uint32_t colour;
    };
    struct Point {
        Cell cell;
        uint32_t colour;
        int number;   ///< From 1.
        bool reached; ///< A mob passes over a point that it cannot walk to.
    };
    /// Halfway along a leg.
    struct Arrow {
        Cell cell;
        Direction heading;
        uint32_t colour;
    };

    std::vector<Run> runs;
    std::vector<Point> points;
    std::vector<Arrow> arrows;
    std::vector<uint16_t>
        legs; ///< For each cell, the number of the point that a leg through it left; else 0.
};

/// `giveUp` is told the cells searched so far, after each leg. If it returns true, there is no result.
std::optional<RouteTrace> traceRoutes(const TerrainGrid& terrain, const std::vector<PatrolRoute>& routes,
                                      const std::function<bool(int64_t)>& giveUp);

} // namespace kz
