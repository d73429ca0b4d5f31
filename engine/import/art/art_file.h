#pragma once

#include "engine/world/art/drawing.h"
#include "engine/world/problem.h"

/// Drawings from elsewhere: sheets of pictures, Atari fonts, and Atari FontMaker's views.
namespace kz {

inline constexpr int maxDrawingsInFile = 4096;
inline constexpr int maxSheetCell = 512;

/// In the sheet's pixels. A cell of any size is shrunk or stretched to a drawing's.
struct SheetLayout {
    int cell = artSide;
    int gap = 0;
    int margin = 0;
    bool commonestIsClear = false;

    bool operator==(const SheetLayout&) const = default;
};

enum class FontMode : uint8_t {
    OneColour,   ///< A character is 8x8 pixels, each set or clear.
    FourColours, ///< A character is 4x8 pixels of two bits.
    Pairs        ///< Two such characters side by side are one drawing.
};

/// What the files do not say. Whatever is not given is guessed.
struct ArtChoices {
    std::optional<SheetLayout> sheet;
    std::optional<FontMode> font;
    bool twoFrames = false; ///< Every second picture is the second frame of the one before.
};

struct ArtFile {
    /// Without blanks and repeats. They are named for the file, and numbered by their places in it.
    std::vector<Drawing> drawings;
    ArtChoices choices;                  ///< As used. `sheet` is set for a picture, and `font` for a font.
    std::optional<AtariPalette> palette; ///< If the file has one.
    Problems problems;
};

/// `palette` colours a font that has none of its own.
ArtFile readArtFile(const QByteArray& bytes, const QString& path, const AtariPalette& palette,
                    const ArtChoices& choices = {});

} // namespace kz
