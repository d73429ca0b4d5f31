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

QString describeRate(double bytes, int tickRate, WireUnit unit)
{
    constexpr std::array symbols{" B", " ms", " MB/h"};
    return QString::number(bytes * perByte(unit, tickRate), 'f', unit == WireUnit::MegabytesAnHour ? 2 : 1) +
           symbols[static_cast<size_t>(unit)];
}

QString describeRate(double bytes, int tickRate)
{
    QStringList figures;
    for (const WireUnit unit : {WireUnit::Bytes, WireUnit::SerialMs, WireUnit::MegabytesAnHour})
        figures << describeRate(bytes, tickRate, unit);
    return figures.join(" · ");
}

QColor colourOf(Cargo cargo)
{
    constexpr std::array<int, cargoNames.size()> series{7, 0, 2, 1, 3};
    return currentTheme().series(series[static_cast<size_t>(cargo)]);
}

} // namespace kz
