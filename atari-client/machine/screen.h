#pragma once

#include "atari-client/machine/settings.h"

#include <QStringList>

#include <array>
#include <optional>
#include <vector>

class QImage;

namespace kz::atari {

/// GTIA's registers for its four players and four missiles.
struct PlayerMissiles {
    /// The place of the byte that the missiles share, after the players' own.
    static constexpr int missiles = 4;

    std::array<Byte, 8> positions{};
    std::array<Byte, 5> sizes{};
    std::array<Byte, 5> graphics{};
    std::array<Byte, 4> colours{};
    Byte priority = 0;
};

/// What ANTIC fetched and GTIA's colours were on one scan line.
struct ScanLine {
    static constexpr int mostColumns = 48;

    /// The ANTIC mode, 2 to 7, or 0 where only the background shows.
    Byte mode = 0;
    Byte columns = 0;
    bool startsRow = false;
    /// HSCROL, on a line that scrolls across. It then shows 64 pixels less than its columns make.
    std::optional<Byte> fineScroll;
    PlayerMissiles objects;
    /// COLPF0 to COLPF3, then COLBK.
    std::array<Byte, 5> colours{};
    Address address = 0;
    Address font = 0;
    std::array<Byte, mostColumns> codes{};
    std::array<Byte, mostColumns> patterns{};

    /// Where its first column begins in the image, which may be left of the edge.
    int left() const;
};

/// One row of characters that the display list shows.
struct ScreenRow {
    int mode = 0;
    /// Where its screen memory and its character set are.
    Address address = 0;
    Address font = 0;
    /// Its first line in the image.
    int top = 0;
    /// Screen codes as they lie in memory.
    QByteArray codes;

    /// The codes as the standard character set would show them, ignoring inverse video and colour.
    QString text() const;
};

/// One finished video frame. It is a plain value, and becomes pixels or text only on request.
struct Screen {
    static constexpr int width = 336;
    static constexpr int height = 240;
    static constexpr int textRows = 24;

    Video video = Video::Ntsc;
    std::array<ScanLine, height> lines{};

    std::vector<ScreenRow> rows() const;
    /// The first 24 rows, each as wide as its mode (40 or 20 characters), with blank rows for any it lacks.
    QStringList text() const;
    static QStringList textOf(const std::vector<ScreenRow>& shown);
    bool contains(const QString& words) const;
    /// 336x240. The usual 40x24 screen covers 320x192 of it, from (8, 24).
    QImage image() const;
    /// The same picture as GTIA colour values, row by row.
    std::vector<Byte> pixels() const;
};

/// A GTIA colour value as 0xFFRRGGBB.
std::uint32_t rgbOf(Byte colour, Video video);

} // namespace kz::atari
