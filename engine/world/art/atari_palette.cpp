#include "engine/world/art/atari_art.h"

#include <QtMath>

// The colours of atari_art.h.
namespace kz {
namespace {

constexpr int hueCount = 15;
constexpr double firstHueDegrees = 303;
constexpr double degreesPerHue = 26.8;
constexpr uint8_t goldHue = 0x10;
constexpr uint8_t brownHue = 0x20;
constexpr uint8_t redHue = 0x40;
constexpr uint8_t blueHue = 0x90;

bool isRedHue(uint8_t hue)
{
    return hue == redHue || hue == redHue - 0x10;
}

using HueVotes = std::array<int, hueCount>;

uint8_t winnerOf(const HueVotes& votes, uint8_t otherwise)
{
    const auto* best = std::ranges::max_element(votes);
    return *best > 0 ? static_cast<uint8_t>((best - votes.begin()) << 4) : otherwise;
}

std::vector<int> cellsByTile(const World& world, int level)
{
    std::vector<int> counts(world.tileCount());
    for (const TileId tile : world.levels[level].terrain.tiles())
        ++counts[tile];
    return counts;
}

} // namespace

uint32_t rgbOfAtariColour(uint8_t colour)
{
    const int hue = colour >> 4;
    const double saturation = hue == 0 ? 0 : 0.19;
    const double angle = qDegreesToRadians(firstHueDegrees + degreesPerHue * (hue - 1));
    const double y = (colour & 0x0e) / 15.0 + (hue == 0 ? 0 : 0.04);
    const double i = saturation * std::cos(angle);
    const double q = saturation * std::sin(angle);
    const auto level = [](double value) {
        return static_cast<uint32_t>(std::clamp(qRound(value * 255), 0, 255));
    };
    return 0xff000000U | level(y + 0.956 * i + 0.621 * q) << 16U | level(y - 0.272 * i - 0.647 * q) << 8U |
           level(y - 1.107 * i + 1.705 * q);
}

uint8_t atariHueOf(uint32_t rgb)
{
    const double red = rgb >> 16U & 0xffU;
    const double green = rgb >> 8U & 0xffU;
    const double blue = rgb & 0xffU;
    const double i = 0.596 * red - 0.274 * green - 0.322 * blue;
    const double q = 0.211 * red - 0.523 * green + 0.312 * blue;
    // Every hue of an Atari's is vivid, so a colour that is only tinted is nearer its grey.
    if (std::hypot(i, q) < 0.13 * (0.299 * red + 0.587 * green + 0.114 * blue + 25))
        return 0;
    const double degrees =
        std::fmod(qRadiansToDegrees(std::atan2(q, i)) - firstHueDegrees + 720 + 6, 360) - 6;
    return static_cast<uint8_t>((1 + qRound(degrees / degreesPerHue)) << 4);
}

bool isAtariRed(uint32_t rgb)
{
    const uint8_t hue = atariHueOf(rgb);
    return hue >= brownHue && hue <= redHue + 0x10;
}

AtariPalette atariPaletteOf(const World& world, int level)
{
    if (world.atari.palette)
        return *world.atari.palette;
    constexpr int votesOfWater = 16;
    constexpr int votesOfMob = 8;
    constexpr int votesOfCover = 3;
    HueVotes ground{};
    HueVotes stone{};
    HueVotes second{};
    const std::vector<int> cells = cellsByTile(world, level);
    for (int tile = 0; tile < world.tileCount(); ++tile) {
        const auto id = static_cast<TileId>(tile);
        const uint8_t own = atariHueOf(appearanceOfTile(world, id).colour);
        // Red is kept for what hurts.
        const int hue = (isRedHue(own) ? brownHue : own) >> 4;
        const AtariRole role = atariRoleOfTile(world, id);
        if (role == AtariRole::Ground)
            ground[hue] += cells[tile];
        if (role == AtariRole::Solid)
            stone[hue] += cells[tile];
        // A green wall is more at home than a grey bush.
        if (id == static_cast<TileId>(Terrain::Cover))
            stone[hue] += votesOfCover * cells[tile];
        if (role == AtariRole::Water || role == AtariRole::Solid)
            second[hue] += (role == AtariRole::Water ? votesOfWater : 1) * cells[tile];
    }
    // The second colour is dimmer where it is only that of crates and pools.
    bool secondMoves = !world.teams.empty() || !world.player.trail.tile.isEmpty();
    for (const Spawn& spawn : world.levels[level].spawns) {
        const auto mob = world.findMob(spawn.what);
        if (!mob || atariRoleOfMob(world, *mob) != AtariRole::Harmless)
            continue;
        second[atariHueOf(appearanceOfMob(world, *mob).colour) >> 4] += votesOfMob * spawn.count;
        secondMoves = true;
    }
    // The second colour must differ from the stone and from red.
    const uint8_t stoneHue = winnerOf(stone, 0);
    for (const int hue : {0, stoneHue >> 4, 3, 4, 5})
        second[hue] = 0;
    // The darkest brown is maroon on many sets, and red things would be lost on it.
    const uint8_t groundHue = winnerOf(ground, 0) == brownHue ? goldHue : winnerOf(ground, 0);
    const uint8_t secondHue = world.teams.size() > 1 ? blueHue : winnerOf(second, blueHue);
    // The whole view's small figures must be well lighter than stone, and its grounds are dimmed by hatching.
    const uint8_t light = 0x08;
    const uint8_t dim = world.atari.wholeView ? light : 0x06;
    return {groundHue, static_cast<uint8_t>(stoneHue | 0x04), goldHue | 0x0e,
            static_cast<uint8_t>(secondHue | (secondMoves ? light : dim)),
            static_cast<uint8_t>(redHue | dim)};
}

} // namespace kz
