#pragma once

#include "engine/world/art/atari_art.h"

/// What the host, the Studio's previews and exported fonts must agree on, beyond the pictures themselves.
namespace kz {

inline constexpr int atariFontBytes = 1024;

/// From a value of AtariPixels to its two bits, and back. Blue and red share 11, so cream has 10.
inline constexpr std::array<uint8_t, 4> atariBitsOfValues{0, 1, 3, 2};

constexpr int atariCharactersInPicture(AtariView view)
{
    return view == AtariView::Close ? artSide / atariArtWidth : 1;
}

/// As a font holds them, the left one first: a byte for each row, with the leftmost pixel in the high bits.
QByteArray atariCharactersOf(const AtariPicture& picture);

/// An Atari has two colours for any number of teams: one for the viewer's, and one for all the others.
class AtariSides {
public:
    AtariSides() = default;
    AtariSides(const World& world, std::optional<int> yourTeam);

    bool isOursRed() const { return m_isOursRed; }
    /// `nullopt` for what is in no team, or has no other to be told from.
    std::optional<bool> isRed(std::optional<int> team) const;
    /// Of the viewer's own figure, which has colours to itself.
    uint32_t yourColour() const { return m_yourColour; }

private:
    std::optional<int> m_yourTeam;
    bool m_areSeveral = false;
    bool m_isOursRed = false;
    uint32_t m_yourColour = 0xf5cf4a;
};

} // namespace kz
