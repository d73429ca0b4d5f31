#pragma once

#include "engine/world/art/atari_art.h"

/// How drawings are brought into an Atari's five colours, for atari_art.cpp. Two rules keep the kinds apart
/// whatever is drawn: grounds are dim or broken up, and each kind of figure has its own size and share of
/// cream.
namespace kz::inks {

/// The values of AtariPixels.
enum AtariValue : uint8_t { Dark, Stone, Ink, Cream };

/// What each value of a drawing becomes.
using ValueMap = std::array<uint8_t, 4>;

inline constexpr int lastPixel = artSide - 1;

Pixels mapped(Pixels pixels, const ValueMap& map);
int litOnEdge(const Pixels& pixels);
/// Whether it is a ground, or a figure that lines most of the cell's edge as if it were one.
bool fillsCell(const Drawing& drawing);

int lightnessOf(uint32_t rgb);
bool isWarmHue(uint8_t colour);
/// Wood, gold or fire, but not red, which has one of the same hues.
bool isWarm(uint32_t rgb);
/// Gold and fire, which are nearer the palette's cream than any other of its colours.
bool glows(uint32_t rgb);
/// Stone, blue or red. Red means danger or a team, so nothing is red unless it plainly is.
AtariInk nearestInk(uint32_t rgb, const AtariPalette& palette);

/// These two are for the close view. The role is a ground's in the first, and a figure's in the second.
Pixels groundOf(const Appearance& appearance, AtariRole role, AtariView view, const AtariPalette& palette,
                int frame);
Pixels figureOf(const Appearance& appearance, AtariRole role, const AtariPalette& palette, int frame);

/// With a clear margin all round, or only above and below in the whole view.
Pixels shrunk(const Pixels& pixels, int width);

/// These two take from a ground whatever would let it pass for a figure, in the close view and the whole.
Pixels calmed(Pixels ground, AtariRole role, bool isFilled);
Pixels hatched(const Pixels& ground, AtariRole role);
/// These two give a figure whatever its kind must have, in the close view and the whole.
Pixels marked(const Pixels& figure, AtariRole role);
Pixels stencilled(const Pixels& figure, AtariRole role);
/// Fills the cell behind a teammate or a rival.
void putOnPlate(AtariPicture& figure, AtariRole role);
/// The whole view's part of that, for a figure that is shrunk already.
Pixels onNarrowPlate(const Pixels& figure, AtariRole role);

} // namespace kz::inks
