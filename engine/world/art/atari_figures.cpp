#include "engine/world/art/atari_inks.h"

namespace kz::inks {
namespace {

bool isClear(const Pixels& pixels, Cell cell)
{
    return !Area{0, 0, artSide, artSide}.contains(cell) || pixels[cell.y * artSide + cell.x] == Dark;
}

Cell cellOfPixel(int at)
{
    return {at % artSide, at / artSide};
}

int clearSides(const Pixels& pixels, int at)
{
    return static_cast<int>(std::ranges::count_if(
        allDirections, [&](Direction way) { return isClear(pixels, stepped(cellOfPixel(at), way)); }));
}

int litPixels(const Pixels& pixels)
{
    return static_cast<int>(std::ssize(pixels) - std::ranges::count(pixels, Dark));
}

Pixels rimmed(const Pixels& pixels, uint8_t rim)
{
    Pixels result = pixels;
    for (int at = 0; at < std::ssize(result); ++at) {
        if (pixels[at] != Dark && clearSides(pixels, at) > 0)
            result[at] = rim;
    }
    return result;
}

/// Clears the pixels within that many steps of a corner. Only a rival is bright and square.
Pixels rounded(Pixels pixels, int steps)
{
    for (int at = 0; at < std::ssize(pixels); ++at) {
        const auto [x, y] = cellOfPixel(at);
        if (std::min(x, lastPixel - x) + std::min(y, lastPixel - y) <= steps)
            pixels[at] = Dark;
    }
    return pixels;
}

/// A pixel larger on every side.
Pixels swollen(const Pixels& pixels, uint8_t with)
{
    Pixels result = pixels;
    for (int at = 0; at < std::ssize(result); ++at) {
        if (pixels[at] == Dark && clearSides(pixels, at) < std::ssize(allDirections))
            result[at] = with;
    }
    return result;
}

/// Of the pixel from the middle of the cell, squared, in half pixels.
int distanceOf(int at)
{
    const auto [x, y] = cellOfPixel(at);
    return (2 * x - lastPixel) * (2 * x - lastPixel) + (2 * y - lastPixel) * (2 * y - lastPixel);
}

/// The pixels that are neither alone nor tips.
int mass(const Pixels& pixels)
{
    int count = 0;
    for (int at = 0; at < std::ssize(pixels); ++at)
        count += pixels[at] != Dark && clearSides(pixels, at) <= 2 ? 1 : 0;
    return count;
}

/// Lays a disc behind it, just large enough to bring it up to that measure.
Pixels filledOut(Pixels pixels, int least, uint8_t with, int (*measure)(const Pixels&) = litPixels)
{
    for (int reach = distanceOf(lastPixel / 2 * (artSide + 1)); measure(pixels) < least; reach += artSide) {
        for (int at = 0; at < std::ssize(pixels); ++at)
            pixels[at] = pixels[at] == Dark && distanceOf(at) <= reach ? with : pixels[at];
    }
    return pixels;
}

Pixels ball(const Pixels& drawn)
{
    return rounded(filledOut(mapped(drawn, {Dark, Cream, Cream, Cream}), 6 * artSide, Cream), 1);
}

Pixels hollowed(Pixels pixels)
{
    constexpr int hole = 10;
    for (int at = 0; at < std::ssize(pixels); ++at)
        pixels[at] = distanceOf(at) <= hole ? uint8_t{Dark} : pixels[at];
    return pixels;
}

/// A speck or a stick has no room for its kind's marks, and what fills its cell looks like a tile.
Pixels body(Pixels drawn, bool isFilled)
{
    constexpr int leastMass = 18;
    constexpr int leastLit = 3 * artSide + 1;
    // What is nearly all highlight has none.
    if (3 * std::ranges::count(drawn, Cream) > 2 * litPixels(drawn))
        std::ranges::replace(drawn, Cream, Ink);
    return filledOut(filledOut(isFilled ? shrunk(drawn, artSide) : drawn, leastMass, Ink, mass), leastLit,
                     Ink);
}

/// Small, and mostly light.
Pixels shot(const Pixels& drawn)
{
    constexpr int largest = 2 * artSide + 2;
    constexpr int leastLight = 10;
    const bool isLarge = litPixels(drawn) > largest;
    const Pixels small = isLarge ? rounded(shrunk(drawn, artSide), 3) : drawn;
    const Pixels shown = mapped(filledOut(small, leastLight, Ink), {Dark, Ink, Cream, Cream});
    return isLarge || std::ranges::count(shown, Cream) < leastLight
               ? mapped(shown, {Dark, Cream, Cream, Cream})
               : shown;
}

Pixels item(const Pixels& drawn, uint32_t colour, const AtariPalette& palette)
{
    constexpr int boxy = 44;
    const uint8_t inside = nearestInk(colour, palette) == AtariStone ? Stone : Ink;
    const Pixels shape = filledOut(litPixels(drawn) >= boxy ? rounded(drawn, 2) : drawn, artSide + 4, Ink);
    return rimmed(mapped(shape, {Dark, inside, inside, Cream}), Cream);
}

/// Gives eyes to a figure that has nothing light in it.
Pixels glaring(Pixels pixels)
{
    for (auto* row = pixels.begin(); row != pixels.end() && std::ranges::count(pixels, Cream) < 2;
         row += artSide) {
        auto* left = std::find(row, row + artSide, Ink);
        if (const auto width = std::find(left, row + artSide, Dark) - left; width >= 3)
            left[(width - 1) / 2 - 1] = left[width / 2 + 1] = Cream;
    }
    return pixels;
}

/// Lights horns, claws and other tips, the sharpest first, until enough is light.
Pixels bristling(Pixels pixels, int wanted)
{
    for (int sides = std::ssize(allDirections); sides > 0; --sides) {
        // A row at a time, so that it stays symmetrical: the top, the bottom, and so on inwards.
        for (int turn = 0; turn < artSide && std::ranges::count(pixels, Cream) < wanted; ++turn) {
            const int first = (turn % 2 == 0 ? turn / 2 : lastPixel - turn / 2) * artSide;
            for (int at = first; at < first + artSide; ++at) {
                if (pixels[at] != Dark && clearSides(pixels, at) == sides)
                    pixels[at] = Cream;
            }
        }
    }
    return pixels;
}

Pixels transposed(const Pixels& pixels)
{
    Pixels result{};
    for (int at = 0; at < std::ssize(pixels); ++at)
        result[at % artSide * artSide + at / artSide] = pixels[at];
    return result;
}

/// Clears the first and last rows, by leaving out the two rows that will be missed least.
/// What is symmetrical stays so.
Pixels shortened(const Pixels& pixels, bool mayTrim)
{
    const auto valueAt = [&](int x, int y) {
        return y < 0 || y > lastPixel ? uint8_t{Dark} : pixels[y * artSide + x];
    };
    const auto loss = [&](int row, int alsoGone) {
        int least = INT_MAX;
        for (const int way : {-1, 1}) {
            const int beside = row + (row + way == alsoGone ? 2 * way : way);
            int differing = 0;
            for (int x = 0; x < artSide; ++x)
                differing += valueAt(x, row) != valueAt(x, beside) ? 1 : 0;
            least = std::min(least, differing);
        }
        const auto* first = pixels.begin() + ptrdiff_t{row} * artSide;
        const auto lit = static_cast<int>(artSide - std::count(first, first + artSide, Dark));
        if (lit == 0 || (mayTrim && row % lastPixel == 0))
            return lit;
        return 2 + 2 * (row == 0 ? artSide : least);
    };
    bool isSymmetrical = true;
    for (int at = 0; at < std::ssize(pixels); ++at)
        isSymmetrical = isSymmetrical && pixels[at] == valueAt(at % artSide, lastPixel - at / artSide);
    std::array<int, 3> best{INT_MAX}; // The loss, and the two rows.
    for (int one = 0; one < lastPixel; ++one) {
        for (int other = one + 1; other < artSide; ++other) {
            if (!isSymmetrical || one + other == lastPixel)
                best = std::min(best, {loss(one, other) + loss(other, one), one, other});
        }
    }
    Pixels result{};
    auto* next = result.begin() + artSide;
    for (int row = 0; row < artSide; ++row) {
        if (row != best[1] && row != best[2])
            next = std::copy_n(pixels.begin() + ptrdiff_t{row} * artSide, artSide, next);
    }
    return result;
}

} // namespace

Pixels shrunk(const Pixels& pixels, int width)
{
    // A figure can spare what it holds out at its sides, but not its head.
    const Pixels lower = shortened(pixels, false);
    return width < artSide ? lower : transposed(shortened(transposed(lower), true));
}

Pixels figureOf(const Appearance& appearance, AtariRole role, const AtariPalette& palette, int frame)
{
    const Pixels drawn = appearance.pixels(frame);
    const bool isFilled = fillsCell(*appearance.drawing);
    switch (role) {
    case AtariRole::Attacker: return glaring(mapped(body(drawn, isFilled), {Dark, Ink, Ink, Cream}));
    case AtariRole::Item: return item(drawn, appearance.colour, palette);
    case AtariRole::Shot: return shot(drawn);
    case AtariRole::Flag: return mapped(body(drawn, isFilled), {Dark, Cream, Ink, Cream});
    case AtariRole::Bomb:
    case AtariRole::HotBomb: return ball(drawn);
    case AtariRole::Harmless: return body(drawn, isFilled);
    default: return body(drawn, false);
    }
}

Pixels marked(const Pixels& figure, AtariRole role)
{
    constexpr int sixthOfCell = artSide * artSide / 6;
    switch (role) {
    case AtariRole::Attacker: return bristling(figure, sixthOfCell);
    case AtariRole::Harmless:
        return mapped(figure, {Dark, Ink, Ink, std::ranges::count(figure, Cream) > artSide ? Ink : Stone});
    case AtariRole::Item: return swollen(figure, Stone);
    case AtariRole::Bomb: return hollowed(rimmed(figure, Ink));
    default: return figure;
    }
}

void putOnPlate(AtariPicture& figure, AtariRole role)
{
    const bool isRival = role == AtariRole::Rival;
    const Pixels shown = shrunk(figure.pixels, figure.width);
    if (figure.width < artSide) {
        figure.pixels = onNarrowPlate(shown, role);
        return;
    }
    figure.pixels =
        mapped(shown, isRival ? ValueMap{Cream, Ink, Ink, Dark} : ValueMap{Ink, Cream, Cream, Dark});
    // A rival's is square, and a teammate's round.
    if (!isRival)
        figure.pixels = rounded(figure.pixels, 0);
}

} // namespace kz::inks
