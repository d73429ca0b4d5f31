#include "atari-client/machine/screen.h"

#include <QImage>
#include <QtMath>

namespace kz::atari {
namespace {

using Palette = std::array<QRgb, 256>;

/// The hue's angle in the IQ plane. NTSC hues are evenly spaced; a PAL GTIA skips two of sixteen steps.
double hueDegrees(int hue, Video video)
{
    if (video == Video::Ntsc)
        return 303 + 26.8 * (hue - 1);
    return 22.5 * (hue - 2 + (hue > 6) + (hue > 10));
}

Palette makePalette(Video video)
{
    Palette palette{};
    for (int colour = 0; colour < 256; ++colour) {
        const int hue = colour >> 4;
        const double saturation = hue == 0 ? 0 : 0.19;
        const double y = (colour & 0x0E) / 15.0 + (hue == 0 ? 0 : 0.04);
        const double i = saturation * std::cos(qDegreesToRadians(hueDegrees(hue, video)));
        const double q = saturation * std::sin(qDegreesToRadians(hueDegrees(hue, video)));
        const auto level = [](double value) { return std::clamp(qRound(value * 255), 0, 255); };
        palette[colour] = qRgb(level(y + 0.956 * i + 0.621 * q), level(y - 0.272 * i - 0.647 * q),
                               level(y - 1.107 * i + 1.705 * q));
    }
    return palette;
}

const Palette& paletteOf(Video video)
{
    static const Palette ntsc = makePalette(Video::Ntsc);
    static const Palette pal = makePalette(Video::Pal);
    return video == Video::Pal ? pal : ntsc;
}

Byte* drawCharacter(const ScanLine& line, int column, Byte* out)
{
    const auto [pf0, pf1, pf2, pf3, background] = line.colours;
    const Byte code = line.codes[column];
    const Byte pattern = line.patterns[column];
    if (line.mode <= 3) {
        // High resolution has one hue: COLPF1 gives only the brightness.
        const std::array inks{pf2, Byte((pf2 & 0xF0) | (pf1 & 0x0F))};
        for (int bit = 7; bit >= 0; --bit)
            *out++ = inks[pattern >> bit & 1];
    } else if (line.mode <= 5) {
        const std::array inks{background, pf0, pf1, code & 0x80 ? pf3 : pf2};
        for (int bit = 6; bit >= 0; bit -= 2)
            out = std::fill_n(out, 2, inks[pattern >> bit & 3]);
    } else {
        const std::array inks{background, line.colours[code >> 6]};
        for (int bit = 7; bit >= 0; --bit)
            out = std::fill_n(out, 2, inks[pattern >> bit & 1]);
    }
    return out;
}

} // namespace

QString ScreenRow::text() const
{
    static const QString characters = QStringLiteral(u" !\"#$%&'()*+,-./0123456789:;<=>?"
                                                     u"@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_"
                                                     u"♥├▕┘┤┐╱╲◢▗◣▝▘▔▂▖♣┌─┼●▄▎┬┴▌└␛↑↓←→"
                                                     u"♦abcdefghijklmnopqrstuvwxyz♠|↰◀▶");
    // The wide modes reach half of a character set: the half that the font address points at.
    const int mask = mode >= 6 ? 0x3F : 0x7F;
    const int half = mode >= 6 && (font & 0x200) ? 0x40 : 0;
    QString result;
    for (const char code : codes)
        result += characters[(code & mask) + half];
    return result;
}

std::vector<ScreenRow> Screen::rows() const
{
    std::vector<ScreenRow> result;
    for (int y = 0; y < height; ++y) {
        const ScanLine& line = lines[y];
        if (line.startsRow) {
            const QByteArray codes(reinterpret_cast<const char*>(line.codes.data()), line.columns);
            result.push_back({line.mode, line.address, line.font, y, codes});
        }
    }
    return result;
}

QStringList Screen::text() const
{
    return textOf(rows());
}

QStringList Screen::textOf(const std::vector<ScreenRow>& shown)
{
    QStringList result;
    for (size_t row = 0; row < textRows; ++row)
        result += row < shown.size() ? shown[row].text() : QString(40, ' ');
    return result;
}

bool Screen::contains(const QString& words) const
{
    return std::ranges::any_of(rows(), [&](const ScreenRow& row) { return row.text().contains(words); });
}

std::vector<Byte> Screen::pixels() const
{
    constexpr int widest = ScanLine::mostColumns * 8;
    std::vector<Byte> result;
    result.reserve(size_t(width) * height);
    std::array<Byte, widest> beam{};
    for (const ScanLine& line : lines) {
        beam.fill(line.colours.back());
        Byte* out = beam.data() + (widest - line.columns * (line.mode >= 6 ? 16 : 8)) / 2;
        for (int column = 0; column < line.columns; ++column)
            out = drawCharacter(line, column, out);
        result.insert(result.end(), beam.begin() + (widest - width) / 2, beam.end() - (widest - width) / 2);
    }
    return result;
}

QImage Screen::image() const
{
    const Palette& palette = paletteOf(video);
    QImage result(width, height, QImage::Format_RGB32);
    std::ranges::transform(pixels(), reinterpret_cast<QRgb*>(result.bits()),
                           [&](Byte colour) { return palette[colour]; });
    return result;
}

std::uint32_t rgbOf(Byte colour, Video video)
{
    return paletteOf(video)[colour];
}

} // namespace kz::atari
