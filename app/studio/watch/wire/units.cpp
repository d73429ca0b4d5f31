#include "app/studio/watch/wire/units.h"

#include "app/studio/widgets/theme.h"

namespace kz {

double perByte(WireUnit unit, int tickRate)
{
    constexpr double bitsPerByte = 10;
    constexpr double secondsPerHour = 3600;
    switch (unit) {
    case WireUnit::SerialMs: return bitsPerByte * 1000 / serialBaud;
    case WireUnit::MegabytesAnHour: return tickRate * secondsPerHour / 1e6;
    case WireUnit::Bytes: break;
    }
    return 1;
}

QString describeRate(double bytes, int tickRate)
{
    return QString("%1 B · %2 ms · %3 MB/h")
        .arg(bytes, 0, 'f', 1)
        .arg(bytes * perByte(WireUnit::SerialMs, tickRate), 0, 'f', 1)
        .arg(bytes * perByte(WireUnit::MegabytesAnHour, tickRate), 0, 'f', 2);
}

QColor colourOf(Cargo cargo)
{
    constexpr std::array<int, cargoNames.size()> series{7, 0, 2, 1, 3};
    return currentTheme().series(series[static_cast<size_t>(cargo)]);
}

} // namespace kz
