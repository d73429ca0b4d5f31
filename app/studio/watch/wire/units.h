#pragma once

#include "engine/wire/bytes.h"

#include <QColor>

namespace kz {

enum class WireUnit : uint8_t { Bytes, SerialMs, MegabytesAnHour };

inline constexpr std::array wireUnitNames{"Bytes a frame", "Serial ms a frame", "MB an hour"};

/// The speed of an Atari's line to its FujiNet.
inline constexpr int serialBaud = 19200;

/// What one byte in each frame comes to.
double perByte(WireUnit unit, int tickRate);
/// So many bytes a frame, in one unit or in all three.
QString describeRate(double bytes, int tickRate, WireUnit unit);
QString describeRate(double bytes, int tickRate);

QColor colourOf(Cargo cargo);

} // namespace kz
