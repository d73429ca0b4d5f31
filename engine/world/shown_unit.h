#pragma once

#include "engine/world/parameters.h"

#include <cmath>

namespace kz {

/// The unit in which a person reads and types a number. It need not be the one that a file writes.
struct ShownUnit {
    int scale = 1; ///< Stored units in one that is shown.
    QString name;

    int decimals() const { return qRound(std::log10(scale)); }
    double shown(int stored) const { return stored / static_cast<double>(scale); }
};

inline bool isMilliseconds(const Parameter& parameter)
{
    return qstrcmp(parameter.unit, "ms") == 0;
}

/// A number from 0 to 1.
inline bool isShare(const Parameter& parameter)
{
    return parameter.scale == milli && parameter.maximum == milli;
}

/// Every time is shown in seconds, and every share as a percentage.
inline ShownUnit shownUnit(const Parameter& parameter)
{
    if (isMilliseconds(parameter))
        return {1000, "s"};
    return isShare(parameter) ? ShownUnit{milli / 100, "%"} : ShownUnit{parameter.scale, parameter.unit};
}

} // namespace kz
