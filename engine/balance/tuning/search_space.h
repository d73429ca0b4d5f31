#pragma once

#include "engine/balance/tuning/response_model.h"
#include "engine/balance/tuning/tunable.h"

namespace kz {

/// Turns the search's points into a world's values, and back. A range that spans several doublings is
/// searched by ratio, and any other by difference.
class SearchSpace {
public:
    SearchSpace(const World& world, std::vector<TuningRange> ranges);

    size_t size() const { return m_ranges.size(); }
    const std::vector<int>& presentValues() const { return m_present; }
    /// Round numbers, as a designer would type them, and the present ones where they are as near.
    std::vector<int> valuesAt(const SearchPoint& point) const;
    /// The nearest, if a value is outside its range.
    SearchPoint pointOf(const std::vector<int>& values) const;
    /// The shortest move from the point that changes a value.
    double grainAt(const SearchPoint& point) const;

private:
    std::vector<TuningRange> m_ranges;
    std::vector<int> m_present;
};

} // namespace kz
