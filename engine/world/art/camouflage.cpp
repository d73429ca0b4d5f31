#include "engine/world/art/camouflage.h"

#include "engine/world/art/colours.h"

namespace kz {
namespace {

/// A figure is seen if so many of its pixels stand out.
constexpr int fewestTellingPixels = 3;

bool standsOut(const Appearance& figure, const Appearance& ground)
{
    constexpr int plainlyDifferent = 30 * 30;
    const ArtPalette colours = figure.palette();
    const ArtPalette groundColours = ground.palette();
    // A pattern hides whatever is in its main colours, wherever that lies on it.
    const Appearance under = ground.ground ? appearanceOf(*ground.ground) : ground;
    std::vector<uint32_t> backdrop;
    for (int value = 0; value < std::ssize(groundColours); ++value) {
        if (std::ranges::count(ground.drawing->pixels, value) * 4 >= std::ssize(ground.drawing->pixels))
            backdrop.push_back(value == 0 ? under.palette()[0] : groundColours[value]);
    }
    const auto tells = [&](uint8_t value) {
        return (value != 0 || figure.drawing->isGround) &&
               std::ranges::all_of(backdrop, [&](uint32_t behind) {
                   return colourDifference(colours[value], behind) >= plainlyDifferent;
               });
    };
    return std::ranges::count_if(figure.pixels(), tells) >= fewestTellingPixels;
}

/// By brightness alone, as on a black-and-white set.
bool standsOut(const AtariPicture& figure, const AtariPicture& ground, bool liesOverIt)
{
    constexpr int plainlyDifferent = 2;
    const auto brightness = [](const AtariPicture& picture, int x, int y) {
        return picture.colours[picture.at(x, y)] & 0x0e;
    };
    int telling = 0;
    for (int y = 0; y < artSide; ++y) {
        for (int x = 0; x < figure.width; ++x) {
            if ((figure.at(x, y) != 0 || !liesOverIt) &&
                std::abs(brightness(figure, x, y) - brightness(ground, x, y)) >= plainlyDifferent)
                telling += artSide / figure.width;
        }
    }
    return telling >= fewestTellingPixels;
}

} // namespace

std::optional<QString> camouflageOf(const World& world, const Depiction& figure,
                                    const std::vector<TileId>& grounds, const AtariPalette& palette)
{
    const AtariView view = atariViewOf(world);
    for (const TileId tile : grounds) {
        const Depiction ground = depictionOfTile(world, tile);
        const QString cause = "cannot be told from " + world.tileName(tile);
        if (!standsOut(figure.appearance, ground.appearance))
            return cause + "; draw more of it, or change its colour";
        if (!standsOut(atariPictureOf(world, figure, view, palette),
                       atariPictureOf(world, ground, view, palette), figure.role == AtariRole::You))
            return cause + " on an Atari; retouch it, or change the Atari's colours";
    }
    return std::nullopt;
}

} // namespace kz
