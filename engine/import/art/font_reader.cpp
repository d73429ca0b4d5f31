#include "engine/import/art/art_readers.h"
#include "engine/import/map_file.h"
#include "engine/import/map_source.h"
#include "engine/world/art/atari_art.h"
#include "engine/world/art/atari_characters.h"

#include <QJsonObject>
#include <QRegularExpression>

#include <bit>

namespace kz {
namespace {

/// In one colour, a bit is most like its neighbour. In four, it is most like the same bit of the next pixel.
FontMode guessedMode(const QByteArray& characters)
{
    int neighboursDiffer = 0;
    int nextButOneDiffer = 0;
    for (const char each : characters) {
        const auto row = static_cast<unsigned>(static_cast<uint8_t>(each));
        neighboursDiffer += std::popcount((row ^ row >> 1U) & 0x3fU);
        nextButOneDiffer += std::popcount((row ^ row >> 2U) & 0x3fU);
    }
    return neighboursDiffer < nextButOneDiffer ? FontMode::OneColour : FontMode::FourColours;
}

/// In colour, the values are those of AtariPixels.
Pixels pixelsOfCharacters(QByteArrayView characters, FontMode mode)
{
    Pixels pixels{};
    for (int y = 0; y < artSide; ++y) {
        for (int x = 0; x < artSide; ++x) {
            const bool isPair = mode == FontMode::Pairs;
            const auto row = static_cast<uint8_t>(characters[isPair ? x / atariArtWidth * artSide + y : y]);
            const int place = isPair ? x % atariArtWidth : x / 2;
            pixels[y * artSide + x] = mode == FontMode::OneColour
                                          ? 2 * (row >> (artSide - 1 - x) & 1)
                                          : atariBitsOfValues[row >> (6 - 2 * place) & 3];
        }
    }
    return pixels;
}

/// It has the Atari's colours everywhere, and on the Atari the very pixels that it was drawn with.
void keepAtariLook(Drawing& drawing, FontMode mode, const AtariPalette& palette)
{
    drawing.isGround = std::ranges::count(drawing.pixels, 0) == 0;
    drawing.palette = {drawing.isGround ? rgbOfAtariColour(palette[AtariBackground]) : 0,
                       rgbOfAtariColour(palette[AtariStone]), rgbOfAtariColour(palette[AtariBlue]),
                       rgbOfAtariColour(palette[AtariCream])};
    // A retouched picture has one frame.
    if (drawing.secondFrame.value_or(drawing.pixels) != drawing.pixels)
        return;
    drawing.atariClose = drawing.pixels;
    if (mode == FontMode::FourColours) {
        for (size_t at = 0; uint8_t & value : drawing.atari.emplace())
            value = drawing.pixels[2 * at++];
    }
}

void readCharacters(ArtFile& file, const QByteArray& characters, const AtariPalette& palette)
{
    if (characters.size() > qsizetype{maxDrawingsInFile} * artSide)
        throw MapFault(QString("it has %1 characters; the limit is %2")
                           .arg(characters.size() / artSide)
                           .arg(maxDrawingsInFile));
    const FontMode mode = file.choices.font.value_or(guessedMode(characters));
    file.choices.font = mode;
    const qsizetype frame = mode == FontMode::Pairs ? 2 * artSide : artSide;
    for (QByteArrayView rest = characters; rest.size() >= frame;) {
        const auto take = [&] { return pixelsOfCharacters(std::exchange(rest, rest.sliced(frame)), mode); };
        Drawing& drawing = file.drawings.emplace_back(Drawing{.pixels = take()});
        if (file.choices.twoFrames && rest.size() >= frame)
            drawing.secondFrame = take();
        if (mode != FontMode::OneColour)
            keepAtariLook(drawing, mode, palette);
    }
}

/// Older versions of FontMaker begin their keys with a small letter.
QJsonValue atrviewField(const QJsonObject& view, const QString& key)
{
    for (auto entry = view.begin(); entry != view.end(); ++entry) {
        if (entry.key().compare(key, Qt::CaseInsensitive) == 0)
            return *entry;
    }
    return QJsonValue::Undefined;
}

QByteArray hexField(const QJsonObject& view, const QString& key)
{
    const QString digits = atrviewField(view, key).toString().simplified().remove(' ');
    if (const qsizetype stray = digits.indexOf(QRegularExpression("[^0-9a-fA-F]")); stray >= 0)
        throw MapFault(QString("character %1 of its `%2` is not a hex digit").arg(stray + 1).arg(key));
    if (digits.size() % 2 != 0)
        throw MapFault(QString("its `%1` has an odd number of hex digits").arg(key));
    return QByteArray::fromHex(digits.toLatin1());
}

} // namespace

void readFont(ArtFile& file, const QByteArray& bytes, const AtariPalette& palette)
{
    constexpr qsizetype loadHeader = 6;
    if (bytes.startsWith("info ") || bytes.startsWith("BMF\3") || bytes.startsWith("<?xml"))
        throw MapFault(
            "this .fnt describes a PC's bitmap font, and is not an Atari's; import its picture instead");
    const bool loadsItself = bytes.startsWith("\xff\xff") && bytes.size() % artSide == loadHeader;
    const QByteArray characters = bytes.sliced(loadsItself ? loadHeader : 0);
    if (characters.size() % artSide != 0) {
        throw MapFault(QString("it has %1 bytes; an Atari font has %2, or some other multiple of %3")
                           .arg(bytes.size())
                           .arg(atariFontBytes)
                           .arg(artSide));
    }
    readCharacters(file, characters, palette);
}

void readAtrview(ArtFile& file, const QString& text, const AtariPalette& palette)
{
    const QJsonObject view = parseMapJson(text).toObject();
    const QByteArray characters = hexField(view, "Data");
    if (characters.isEmpty())
        throw MapFault("this is not a FontMaker view: it has no `Data` with fonts");
    if (characters.size() % artSide != 0)
        throw MapFault("its `Data` ends in the middle of a character");
    // The first is the brightness of text.
    if (const QByteArray colours = hexField(view, "Colors"); colours.size() > std::ssize(palette))
        std::copy_n(colours.begin() + 1, palette.size(), file.palette.emplace().begin());
    const QString mode = atrviewField(view, "ColoredGfx").toVariant().toString();
    if (mode == "3") {
        file.problems.push_back({Severity::Warning,
                                 "it was last shown in graphics 10, whose nine colours no drawing "
                                 "can have, so it may look wrong"});
    } else if (!file.choices.font && !mode.isEmpty()) {
        file.choices.font = mode == "0" || mode == "false" ? FontMode::OneColour : FontMode::FourColours;
    }
    readCharacters(file, characters, file.palette.value_or(palette));
}

} // namespace kz
