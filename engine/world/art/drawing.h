#pragma once

#include "engine/world/geometry.h"

#include <QString>

#include <optional>
#include <vector>

namespace kz {

struct World;

/// The shapes in the glyph set. The values are those of the stream protocol.
enum class Glyph : uint8_t {
    Player,
    Goblin,
    Hunter,
    Knight,
    Skeleton,
    Statue,
    Rabbit,
    Bat,
    Spider,
    Ghost,
    Slime,
    Snake
};

inline constexpr std::array glyphNames{"player", "goblin", "hunter", "knight", "skeleton", "statue",
                                       "rabbit", "bat",    "spider", "ghost",  "slime",    "snake"};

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
/// GTIA's colour bytes: the background, and playfields 0 to 3.
using AtariPalette = std::array<uint8_t, 5>;

/// A ground fills its cell. A figure stands on a ground.
struct Drawing {
    QString name;
    Pixels pixels{};
    std::optional<Pixels> secondFrame;
    std::optional<AtariPixels> atari;  ///< For the whole view. Derived from `pixels` if absent.
    std::optional<Pixels> atariClose;  ///< The same for the close view, in the values of AtariPixels.
    std::optional<ArtPalette> palette; ///< A ground always has one. A figure that has one is not tinted.
    std::optional<uint32_t> colour;    ///< 0xRRGGBB: a figure's tint, unless what it shows has a colour.
    std::optional<Glyph> like;         ///< The nearest that a released client knows.
    bool turns = false;                ///< It is drawn pointing right, and is turned the way that it goes.
    bool isGround = false;

    bool operator==(const Drawing&) const = default;
};

/// Those of resources/glyphs: the terrains, the portal and the glyphs first.
const std::vector<Drawing>& bundledDrawings();
/// Null if there is none of that name.
const Drawing* findBundledDrawing(const QString& name);
const Drawing* findDrawing(const World& world, const QString& name);

/// Of pixels that point right. Those that point left are mirrored, so that they stay the right way up.
Pixels turnedTo(const Pixels& pixels, Direction heading);

} // namespace kz
