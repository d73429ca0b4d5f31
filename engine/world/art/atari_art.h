#pragma once

#include "engine/world/art/appearance.h"

/// A world's art as an Atari shows it. The host sends just these pictures, and the Studio previews them.
namespace kz {

enum class AtariView : uint8_t { Whole, Close };

inline AtariView atariViewOf(const World& world)
{
    return world.atari.wholeView ? AtariView::Whole : AtariView::Close;
}

/// In cells. The close view scrolls smoothly, so it also shows half of one more.
inline constexpr int closeViewWidth = 20;
inline constexpr int closeViewHeight = 10;

/// What a picture stands for. There are only five colours, so each role has its own way of using them, which
/// also tells it from the others in black and white.
enum class AtariRole : uint8_t {
    Ground,   ///< Dark and quiet, so that figures stand out.
    Landmark, ///< Ground that does something, and so shows all of its pattern.
    Solid,
    Water,
    Hazard, ///< Chequered, or stone with red tips.
    Trail,
    You,      ///< In colours of its own, over the ground.
    Teammate, ///< Light, on a darker plate with its side's colour.
    Rival,    ///< Dark, on a light square plate.
    Attacker, ///< Red with light eyes and claws, and never still.
    Harmless, ///< In one flat colour, with nothing light in it.
    Item,     ///< With a light outline, and a dim glow or a shelf.
    Flag,
    Shot,   ///< Small and light.
    Bomb,   ///< A large light ring.
    HotBomb ///< The same, filled.
};

AtariRole atariRoleOfTile(const World& world, TileId tile);
AtariRole atariRoleOfMob(const World& world, int mob);
AtariRole atariRoleOfItem(const World& world, int item);
AtariRole atariRoleOfShot(const World& world, int weapon);

/// The places in an AtariPalette.
enum AtariInk : uint8_t { AtariBackground, AtariStone, AtariCream, AtariBlue, AtariRed };

/// The world's own, or else one that suits what the level is made of. The hues are those of NTSC.
AtariPalette atariPaletteOf(const World& world, int level);
/// 0xFFRRGGBB, on an NTSC set.
uint32_t rgbOfAtariColour(uint8_t colour);
/// The hue that is nearest, in a colour byte whose brightness is 0.
uint8_t atariHueOf(uint32_t rgb);
/// Whether a team of that colour is shown in the palette's red rather than its blue.
bool isAtariRed(uint32_t rgb);

struct AtariPicture {
    /// 8 in the close view, where a pixel is square, and 4 in the whole view, where it is twice as wide.
    int width = artSide;
    /// In the values of AtariPixels. Each row takes `artSide` of them, whatever the width.
    Pixels pixels{};
    bool isRed = false;               ///< Which colour the value 2 has.
    std::array<uint8_t, 4> colours{}; ///< GTIA's byte for each value.

    uint8_t at(int x, int y) const { return pixels[y * artSide + x]; }
    uint32_t rgbAt(int x, int y) const { return rgbOfAtariColour(colours[at(x, y)]); }

    bool operator==(const AtariPicture&) const = default;
};

/// Frames repeat. A retouched picture keeps its pixels, unless it is shrunk onto a plate.
AtariPicture atariPictureOf(const Appearance& appearance, AtariRole role, AtariView view,
                            const AtariPalette& palette, int frame = 0);
/// Another player as a capital or a digit: in the whole view, which is too small for a figure on a plate, and
/// in the close view while nobody moves. `nullopt` for any other character.
std::optional<AtariPicture> atariBadgeOf(char character, AtariRole role, AtariView view,
                                         const AtariPalette& palette);

/// How many different pictures an Atari holds at a time. Each takes one character in the whole view, and two
/// in the close view.
constexpr int atariPicturesHeld(AtariView view)
{
    return view == AtariView::Close ? 52 : 116;
}

} // namespace kz
