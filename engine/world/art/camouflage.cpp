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

/// How many square pixels differ by that much in brightness, as on a black-and-white set.
int pixelsApart(const AtariPicture& figure, const AtariPicture& other, int least, bool liesOverIt)
{
    const auto brightness = [](const AtariPicture& picture, int x, int y) {
        return picture.colours[picture.at(x, y)] & 0x0e;
    };
    int telling = 0;
    for (int y = 0; y < artSide; ++y) {
        for (int x = 0; x < figure.width; ++x) {
            if ((figure.at(x, y) != 0 || !liesOverIt) &&
                std::abs(brightness(figure, x, y) - brightness(other, x, y)) >= least)
                telling += artSide / figure.width;
        }
    }
    return telling;
}

AtariRole kindOf(AtariRole role)
{
    return role == AtariRole::Flag ? AtariRole::Item : role;
}

} // namespace

Camouflage::Camouflage(const World& world, int level)
    : m_world(world)
    , m_palette(atariPaletteOf(world, level))
{
    const auto shownTile = [&](int tile) {
        Depiction thing = depictionOfTile(world, static_cast<TileId>(tile));
        thing.name = world.tileName(static_cast<TileId>(tile));
        return shown(thing);
    };
    std::ranges::transform(commonGroundsOf(world, level), std::back_inserter(m_grounds), shownTile);
    const LevelContents contents(world, level);
    for (const Depiction& thing : depictionsIn(world)) {
        if (thing.isFigure() && thing.role != AtariRole::You && contents.has(thing))
            m_things.push_back(shown(thing));
    }
    std::ranges::transform(contents.tiles, std::back_inserter(m_things), shownTile);
}

Camouflage::Shown Camouflage::shown(const Depiction& thing) const
{
    return {thing, atariPictureOf(m_world, thing, atariViewOf(m_world), m_palette)};
}

std::optional<QString> Camouflage::of(const Depiction& figure) const
{
    constexpr int oneStepBrighter = 2;
    // It takes more to tell what a figure is than to see it.
    constexpr int fewestForKind = 10;
    const auto like = [](const Depiction& other) { return "cannot be told from " + other.name; };
    const char* onAtari = " on an Atari; retouch it, or change the Atari's colours";
    const AtariPicture picture = shown(figure).picture;
    const bool isYou = figure.role == AtariRole::You;
    for (const auto& [ground, groundPicture] : m_grounds) {
        if (!standsOut(figure.appearance, ground.appearance))
            return like(ground) + "; draw more of it, or change its colour";
        if (pixelsApart(picture, groundPicture, oneStepBrighter, isYou) < fewestTellingPixels)
            return like(ground) + onAtari;
    }
    for (const auto& [other, otherPicture] : m_things) {
        if (!isYou && kindOf(other.role) != kindOf(figure.role) &&
            pixelsApart(picture, otherPicture, 2 * oneStepBrighter, false) < fewestForKind)
            return like(other) + onAtari;
    }
    return std::nullopt;
}

} // namespace kz
