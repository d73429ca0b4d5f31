#pragma once

#include "engine/balance/fight_ledger.h"

#include <QStringList>

namespace kz {

/// A measured figure, with its 95% interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;

    bool operator==(const Estimate&) const = default;
};

/// `won` of `count`, with Wilson's interval. Of none it is 0, and could be anything.
Estimate shareOf(int64_t won, int64_t count);
/// The interval is that of the order statistics, and so assumes no shape. All is 0 if there are none.
Estimate medianOf(std::vector<double> values);
/// The value that this share of them lies under, or 0 if there are none.
double quantileOf(std::vector<double> values, double share);
/// `a` less `b`, which were measured apart.
Estimate differenceOf(const Estimate& a, const Estimate& b);
/// By three standard errors, which chance gives about once in 400 times.
bool differClearly(const Estimate& a, const Estimate& b);
/// How often luck alone would put `won` as far from `expected`, on either side.
double chanceOfLuck(const Tally& tally);

/// "62%", and "0.4%" or "99.6%" where rounding would say never or always.
QString shareText(double share);
/// "62% (55% to 69%)".
QString shareText(const Estimate& share);
/// "48 s", "2 min 5 s".
QString durationText(double seconds);

} // namespace kz
