#include "engine/world/art/atari_inks.h"

namespace kz::inks {
namespace {

int huesApart(uint8_t one, uint8_t other)
{
    constexpr int fromGrey = 3;
    constexpr int roundTheWheel = 13;
    const int apart = std::abs((one >> 4) - (other >> 4));
    if (one >> 4 == 0 || other >> 4 == 0)
        return apart == 0 ? 0 : fromGrey;
    return std::min(apart, std::abs(roundTheWheel - apart));
}

} // namespace

int lightnessOf(uint32_t rgb)
{
    return static_cast<int>(3 * (rgb >> 16U & 0xffU) + 6 * (rgb >> 8U & 0xffU) + (rgb & 0xffU)) / 10;
}

bool isWarmHue(uint8_t colour)
{
    return colour >> 4 >= 1 && colour >> 4 <= 3;
}

bool isWarm(uint32_t rgb)
{
    return isWarmHue(atariHueOf(rgb)) && lightnessOf(rgb) * 8 > 5 * static_cast<int>(rgb >> 16U & 0xffU);
}

bool glows(uint32_t rgb)
{
    constexpr int bright = 150;
    return isWarm(rgb) && lightnessOf(rgb) >= bright;
}

AtariInk nearestInk(uint32_t rgb, const AtariPalette& palette)
{
    const uint8_t hue = atariHueOf(rgb);
    const auto apart = [&](AtariInk ink) { return huesApart(hue, palette[ink]); };
    if (!isWarm(rgb) && apart(AtariRed) <= 1 && apart(AtariStone) > 0)
        return AtariRed;
    if (isWarm(rgb) && !isWarmHue(palette[AtariBlue]))
        return AtariStone;
    return apart(AtariBlue) < std::min(apart(AtariStone), 3) ? AtariBlue : AtariStone;
}

Pixels mapped(Pixels pixels, const ValueMap& map)
{
    for (uint8_t& pixel : pixels)
        pixel = map[pixel];
    return pixels;
}

int litOnEdge(const Pixels& pixels)
{
    int count = 0;
    for (int at = 0; at < std::ssize(pixels); ++at) {
        const bool isEdge = at % artSide % lastPixel == 0 || at / artSide % lastPixel == 0;
        count += isEdge && pixels[at] != Dark ? 1 : 0;
    }
    return count;
}

bool fillsCell(const Drawing& drawing)
{
    constexpr int mostOfEdge = 20;
    return drawing.isGround || litOnEdge(drawing.pixels) >= mostOfEdge;
}

} // namespace kz::inks
