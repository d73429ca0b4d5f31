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

/// A pixel of the playfield is a place in ScanLine::colours, plus this where high resolution lights it.
constexpr Byte lit = 0x08;
constexpr Byte backgroundInk = 4;
constexpr int widest = ScanLine::mostColumns * 8;
constexpr int leftOfImage = (widest - Screen::width) / 2;
/// The line's pixels, with room for the furthest that a scrolled row or a player reaches.
using Beam = std::array<Byte, 2 * widest>;

int fetchedWidth(const ScanLine& line)
{
    return line.columns * (line.mode >= 6 ? 16 : 8);
}

Byte* drawCharacter(const ScanLine& line, int column, Byte* out)
{
    const Byte code = line.codes[column];
    const Byte pattern = line.patterns[column];
    if (line.mode <= 3) {
        for (int bit = 7; bit >= 0; --bit)
            *out++ = pattern >> bit & 1 ? 2 | lit : 2;
    } else if (line.mode <= 5) {
        const std::array<Byte, 4> inks{backgroundInk, 0, 1, Byte(code & 0x80 ? 3 : 2)};
        for (int bit = 6; bit >= 0; bit -= 2)
            out = std::fill_n(out, 2, inks[pattern >> bit & 3]);
    } else {
        const std::array inks{backgroundInk, Byte(code >> 6)};
        for (int bit = 7; bit >= 0; --bit)
            out = std::fill_n(out, 2, inks[pattern >> bit & 1]);
    }
    return out;
}

Beam playfieldOf(const ScanLine& line)
{
    Beam beam;
    beam.fill(backgroundInk);
    Byte* out = beam.data() + leftOfImage + line.left();
    for (int column = 0; column < line.columns; ++column)
        out = drawCharacter(line, column, out);
    if (line.fineScroll) {
        const int border = (widest - fetchedWidth(line) + 64) / 2;
        std::fill_n(beam.begin(), border, backgroundInk);
        std::fill(beam.begin() + widest - border, beam.end(), backgroundInk);
    }
    return beam;
}

/// For each pixel, a bit for each player and then for each missile.
Beam objectsOf(const PlayerMissiles& objects)
{
    constexpr int firstClock = 32;
    Beam beam{};
    for (int object = 0; object < 8; ++object) {
        const int shared = std::min(object, PlayerMissiles::missiles);
        const int shift = 2 * (object - shared);
        const int bits = object < 4 ? 8 : 2;
        const int stretch = 2 * std::array{1, 2, 1, 4}[objects.sizes[shared] >> shift & 3];
        for (int pixel = 0; objects.graphics[shared] != 0 && pixel < bits * stretch; ++pixel) {
            const int x = 2 * (objects.positions[object] - firstClock) + pixel;
            if (x >= 0 && (objects.graphics[shared] >> (shift + bits - 1 - pixel / stretch) & 1))
                beam[x] |= 1 << object;
        }
    }
    return beam;
}

/// GTIA's priority logic. Each thing is shown unless another puts it out, and those shown mix their colours'
/// bits.
Byte colourOfOverlap(const ScanLine& line, int ink, int present)
{
    const int priority = line.objects.priority;
    const auto ranks = [priority](int bits) { return (priority & bits) != 0; };
    const bool hasFifth = ranks(0x10);
    const int players = (hasFifth ? present : present | present >> 4) & 0x0F;
    const bool isFourthColour = ink == 3 || (hasFifth && present > 0x0F);
    const bool lowPlayers = players & 3;
    const bool highPlayers = players & 12;
    const bool lowField = ink < 2;
    const bool highField = ink == 2 || isFourthColour;

    int shown = players;
    if ((lowField && ranks(12)) || (highField && ranks(4)))
        shown &= ~3;
    if (lowPlayers || (highField && ranks(6)) || (lowField && !ranks(1)))
        shown &= ~12;
    if (!ranks(0x20))
        shown &= ~((players & 5) << 1);
    Byte colour = 0;
    for (int player = 0; player < 4; ++player)
        colour |= shown >> player & 1 ? line.objects.colours[player] : 0;
    const bool showsHighField = !(highPlayers && ranks(9)) && (!lowPlayers || ranks(4));
    const bool showsLowField = !(highPlayers && ranks(1)) && !(lowPlayers && ranks(3));
    if (isFourthColour && showsHighField)
        return colour | line.colours[3];
    return (lowField && showsLowField) || (ink == 2 && showsHighField) ? colour | line.colours[ink] : colour;
}

} // namespace

int ScanLine::left() const
{
    return (Screen::width - fetchedWidth(*this)) / 2 + 2 * fineScroll.value_or(0);
}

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
    std::vector<Byte> result(size_t(width) * height);
    Byte* out = result.data();
    for (const ScanLine& line : lines) {
        const Beam playfield = playfieldOf(line);
        const Beam objects = objectsOf(line.objects);
        for (int x = leftOfImage; x < leftOfImage + width; ++x) {
            const int ink = playfield[x] & ~lit;
            const Byte colour = objects[x] ? colourOfOverlap(line, ink, objects[x]) : line.colours[ink];
            // High resolution has one hue: COLPF1 gives only the brightness.
            *out++ = playfield[x] & lit ? (colour & 0xF0) | (line.colours[1] & 0x0F) : colour;
        }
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
