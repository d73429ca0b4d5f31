#pragma once

#include <QByteArray>
#include <QString>

#include <cstdint>

namespace kz::atari {

/// Machine cycles since power-on, about 1.79 million a second.
using Cycle = std::int64_t;
using Byte = std::uint8_t;
using Address = std::uint16_t;

inline constexpr Cycle never = INT64_MAX;
inline constexpr int cyclesPerLine = 114;

enum class Video { Ntsc, Pal };

constexpr int linesPerFrame(Video video)
{
    return video == Video::Pal ? 312 : 262;
}

constexpr int cyclesPerSecond(Video video)
{
    return video == Video::Pal ? 1'773'447 : 1'789'773;
}

constexpr double framesPerSecond(Video video)
{
    return double(cyclesPerSecond(video)) / (linesPerFrame(video) * cyclesPerLine);
}

constexpr Cycle microseconds(Video video, std::int64_t count)
{
    return count * cyclesPerSecond(video) / 1'000'000;
}

enum class Firmware {
    Absent, ///< No FujiNet at all.
    V15,    ///< Has N:. Accepts the NetStream command, and then stays silent.
    V16,    ///< Has N: and NetStream over TCP.
};

struct Settings {
    Video video = Video::Ntsc;
    Firmware firmware = Firmware::V16;
    /// Decides what RANDOM gives and which bytes a faulty line harms.
    std::uint32_t seed = 1;
    /// The folder that stands for the FujiNet's SD card, where it keeps app keys. Empty, there is no card.
    QString card;
    /// What the FujiNet has in drive 1, in sectors of 128 bytes. Empty, there is no drive.
    QByteArray disk;
    /// Whether the FujiNet ignores every command while NetStream connects, as the firmware does.
    bool isDeafWhileCalling = true;
};

/// The chance, from 0 to 1, that each byte on the serial cable is lost or has one bit flipped.
struct LineFaults {
    double lossToAtari = 0;
    double lossFromAtari = 0;
    double noiseToAtari = 0;
    double noiseFromAtari = 0;
};

} // namespace kz::atari
