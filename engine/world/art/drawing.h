#pragma once

#include "engine/world/world.h"

namespace kz {

inline constexpr int artSide = 8;
inline constexpr int atariArtWidth = 4;
/// How long each frame of an animated drawing is shown.
inline constexpr int artFrameMs = 400;

/// Row by row, each 0 to 3. On a figure 0 is clear, 2 its colour, 1 a shade of that and 3 a highlight.
using Pixels = std::array<uint8_t, size_t{artSide} * artSide>;
/// Row by row, twice as wide: 0 is the background, 1 stone, 2 blue or red, and 3 cream.
using AtariPixels = std::array<uint8_t, size_t{atariArtWidth} * artSide>;
/// 0xAARRGGBB for each value of a pixel.
using ArtPalette = std::array<uint32_t, 4>;

/// A ground fills its cell in colours of its own. A figure stands on a ground, and is tinted.
struct Drawing {
    QString name;
    Pixels pixels{};
    std::optional<Pixels> secondFrame;
    std::optional<AtariPixels> atari;  ///< Derived from `pixels` if absent.
    std::optional<ArtPalette> palette; ///< Only a ground has one.
    std::optional<uint32_t> colour;    ///< 0xRRGGBB: a figure's tint, unless what it shows has a colour.
    std::optional<Glyph> like;         ///< The nearest that a released client knows.
    bool turns = false;                ///< It is drawn pointing right, and is turned the way that it goes.

    bool isGround() const { return palette.has_value(); }

    bool operator==(const Drawing&) const = default;
};

/// Those of resources/glyphs: the terrains, the portal and the glyphs first.
const std::vector<Drawing>& bundledDrawings();
/// Null if there is none of that name.
const Drawing* findBundledDrawing(const QString& name);
const Drawing* findDrawing(const World& world, const QString& name);

/// Of pixels that point right. Those that point left are mirrored, so that they stay the right way up.
Pixels turnedTo(const Pixels& pixels, Direction heading);
AtariPixels narrowedForAtari(const Pixels& pixels, bool isGround);

} // namespace kz
