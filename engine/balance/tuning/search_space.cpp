#include "engine/balance/tuning/search_space.h"

#include <cmath>

namespace kz {
namespace {

bool goesByRatio(const TuningRange& range)
{
    return range.low > 0 && range.high / range.low >= 4;
}

double shareOfRange(const TuningRange& range, double value)
{
    if (range.low == range.high)
        return 0;
    const double low = range.low;
    const double within = std::clamp<double>(value, low, range.high);
    return goesByRatio(range) ? std::log(within / low) / std::log(range.high / low)
                              : (within - low) / (range.high - low);
}

int roundValueAt(const TuningRange& range, double share, int present)
{
    if (share <= 0 || share >= 1)
        return share <= 0 ? range.low : range.high;
    const double low = range.low;
    const double width = range.high - low;
    const double value = goesByRatio(range) ? low * std::pow(range.high / low, share) : low + width * share;
    const double fineness = std::min(width, std::max(std::abs(value), width / 100)) / 50;
    const double step = std::pow(10, std::floor(std::log10(std::max(1.0, fineness))));
    const int round = range.tunable.nearest(
        std::abs(value - present) < fineness / 2 ? present : std::round(value / step) * step);
    return std::clamp(round, range.low, range.high);
}

} // namespace

SearchSpace::SearchSpace(const World& world, std::vector<TuningRange> ranges) : m_ranges(std::move(ranges))
{
    for (TuningRange& range : m_ranges) {
        m_present.push_back(range.tunable.get(world));
        range.low += range.tunable.parameter->allows(range.low) ? 0 : 1;
        range.high -= range.tunable.parameter->allows(range.high) ? 0 : 1;
    }
}

std::vector<int> SearchSpace::valuesAt(const SearchPoint& point) const
{
    std::vector<int> values(size());
    for (size_t index = 0; index < size(); ++index)
        values[index] = roundValueAt(m_ranges[index], point[index], m_present[index]);
    return values;
}

SearchPoint SearchSpace::pointOf(const std::vector<int>& values) const
{
    SearchPoint point(size());
    for (size_t index = 0; index < size(); ++index)
        point[index] = shareOfRange(m_ranges[index], values[index]);
    return point;
}

double SearchSpace::grainAt(const SearchPoint& point) const
{
    const std::vector<int> values = valuesAt(point);
    double finest = 1;
    for (size_t index = 0; index < size(); ++index) {
        const TuningRange& range = m_ranges[index];
        const int step = range.tunable.parameter->odd ? 2 : 1;
        const int next = values[index] + (values[index] > range.low ? -step : step);
        if (range.low < range.high)
            finest =
                std::min(finest, std::abs(shareOfRange(range, next) - shareOfRange(range, values[index])));
    }
    return finest;
}

} // namespace kz
