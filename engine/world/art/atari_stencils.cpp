#include "engine/world/art/atari_inks.h"

// Four pixels across cannot show both what a figure is and what kind it is. So in the whole view a stencil
// fixes the pixels that tell the kind, and the drawing shows through the rest.
namespace kz::inks {
namespace {

/// Row by row, each followed by a space. Dots and digits are fixed, and `valuesThrough` has the letters.
using Stencil = std::string_view;

/// Light horns and claws in the four corners.
constexpr Stencil attackerStencil = "3..3 3..3 2ff2 bffb b22b b22b 3..3 3...";
/// A low body on two legs, in one flat colour, which no ground has.
constexpr Stencil harmlessStencil = ".... .bb. b22b 2222 2222 b22b 2..2 ....";
/// It floats over a light shelf.
constexpr Stencil itemStencil = ".??. ?ll? ?ll? ?ll? ???? .??. .... 3333";
constexpr Stencil flagStencil = "3bbb 322b 322b 3bbb 3... 3... .... 3333";
constexpr Stencil shotStencil = ".... .... .33. b33b .33. .bb. .... ....";
/// A ring with a fuse, which fills just before it goes off.
constexpr Stencil bombStencil = "..3. .2.. .33. 3..3 3..3 3..3 3..3 .33.";
constexpr Stencil hotBombStencil = "3.3. .2.. .33. 3333 3333 3333 3333 .33.";
/// A light square, and a dark one between two bars of its side's colour.
constexpr Stencil rivalStencil = "3333 rrr3 rrrr rrrr rrrr rrrr 3rr3 3333";
constexpr Stencil teammateStencil = "2222 ttt1 tttt tttt tttt tttt 2222 2222";

ValueMap valuesThrough(char hole)
{
    switch (hole) {
    case '?': return {Dark, Stone, Ink, Cream};
    case 'l': return {Stone, Stone, Ink, Cream}; // Lit, even where nothing is drawn.
    case 'b': return {Dark, Ink, Ink, Ink};      // The body.
    case 'f': return {Ink, Ink, Ink, Cream};     // The face.
    case 'r': return {Cream, Ink, Ink, Dark};
    case 't': return {Stone, Cream, Cream, Dark};
    case '1': return {Stone, Stone, Stone, Stone};
    case '2': return {Ink, Ink, Ink, Ink};
    case '3': return {Cream, Cream, Cream, Cream};
    default: return {};
    }
}

Pixels through(Stencil stencil, const Pixels& pixels)
{
    Pixels result{};
    for (int y = 0; y < artSide; ++y) {
        for (int x = 0; x < atariArtWidth; ++x) {
            const int at = y * artSide + x;
            result[at] = valuesThrough(stencil[y * (atariArtWidth + 1) + x])[pixels[at]];
        }
    }
    return result;
}

Pixels raised(Pixels pixels)
{
    std::ranges::rotate(pixels, pixels.begin() + artSide);
    return pixels;
}

} // namespace

Pixels stencilled(const Pixels& figure, AtariRole role)
{
    switch (role) {
    case AtariRole::Attacker: return through(attackerStencil, figure);
    case AtariRole::Harmless: return through(harmlessStencil, shrunk(figure, atariArtWidth));
    case AtariRole::Item: return through(itemStencil, raised(shrunk(figure, atariArtWidth)));
    case AtariRole::Flag: return through(flagStencil, figure);
    case AtariRole::Shot: return through(shotStencil, figure);
    case AtariRole::Bomb: return through(bombStencil, figure);
    case AtariRole::HotBomb: return through(hotBombStencil, figure);
    default: return figure;
    }
}

Pixels onNarrowPlate(const Pixels& figure, AtariRole role)
{
    return through(role == AtariRole::Rival ? rivalStencil : teammateStencil, figure);
}

} // namespace kz::inks
