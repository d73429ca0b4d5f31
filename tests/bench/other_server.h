#pragma once

#include <QString>

namespace kz::test {

/// Another `killzone`, such as a released one, to measure beside ours. Empty if there is none.
inline QString otherKillzone()
{
    return qEnvironmentVariable("KZ_OTHER_KILLZONE");
}

} // namespace kz::test
