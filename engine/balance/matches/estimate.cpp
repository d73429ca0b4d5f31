#include "engine/balance/matches/estimate.h"

#include <cmath>

namespace kz {
namespace {

constexpr double errorsInInterval = 1.959963984540054;

} // namespace

Estimate shareOf(int64_t won, int64_t count)
{
    const Tally tally{count, won};
    const Interval interval = tally.interval();
    return {count > 0 ? tally.rate() : 0, interval.low, interval.high};
}

Estimate medianOf(std::vector<double> values)
{
    if (values.empty())
        return {};
    std::ranges::sort(values);
    const auto count = static_cast<double>(values.size());
    const auto outside =
        static_cast<size_t>(std::max(0.0, (count - errorsInInterval * std::sqrt(count) - 1) / 2));
    return {(values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2, values[outside],
            values[values.size() - 1 - outside]};
}

double quantileOf(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values.empty() ? 0 : values[std::lround(share * static_cast<double>(values.size() - 1))];
}

Estimate differenceOf(const Estimate& a, const Estimate& b)
{
    const double value = a.value - b.value;
    return {value, value - std::hypot(a.value - a.low, b.high - b.value),
            value + std::hypot(a.high - a.value, b.value - b.low)};
}

bool differClearly(const Estimate& a, const Estimate& b)
{
    constexpr double errors = 3;
    const Estimate gap = differenceOf(a, b);
    const double margin = gap.value > 0 ? gap.value - gap.low : gap.high - gap.value;
    return std::abs(gap.value) > margin * errors / errorsInInterval;
}

double chanceOfLuck(const Tally& tally)
{
    // The likelihood ratio, which unlike a count of standard errors holds for rare wins too. Half a win is
    // given back, since wins are whole.
    const auto count = static_cast<double>(tally.count);
    const double excess = static_cast<double>(tally.won) - tally.expected;
    if (std::abs(excess) <= 0.5)
        return 1;
    const double won = static_cast<double>(tally.won) - std::copysign(0.5, excess);
    const double surprise = won * std::log(won / tally.expected) +
                            (count - won) * std::log((count - won) / (count - tally.expected));
    return std::erfc(std::sqrt(std::max(0.0, surprise)));
}

QString shareText(double share)
{
    const bool isNearAnEnd = (share > 0 && share < 0.0095) || (share < 1 && share > 0.9905);
    return QString::number(100 * share, 'f', isNearAnEnd ? 1 : 0) + "%";
}

QString shareText(const Estimate& share)
{
    return shareText(share.value) + " (" + shareText(share.low) + " to " + shareText(share.high) + ")";
}

QString durationText(double seconds)
{
    const int64_t whole = std::llround(seconds);
    if (whole < 60)
        return QString("%1 s").arg(whole);
    return QString("%1 min").arg(whole / 60) +
           (whole % 60 > 0 ? QString(" %1 s").arg(whole % 60) : QString());
}

} // namespace kz
