#include "engine/world/art/atari_inks.h"

namespace kz::inks {
namespace {

/// Every other pixel of it, as on a chessboard.
bool isDitheredOut(size_t at)
{
    return (at + at / artSide) % 2 == 0;
}

Pixels chequered(Pixels pixels, uint8_t value, uint8_t with = Dark)
{
    for (size_t at = 0; at < pixels.size(); ++at)
        pixels[at] = pixels[at] == value && isDitheredOut(at) ? with : pixels[at];
    return pixels;
}

/// The cream that a wall may have, for a torch or a door's handle.
constexpr int mostGlints = 6;

/// Only what is well lighter than most of it shows. Where nothing is, planks keep their lit edges, and on
/// flat ground a speck keeps the sense of moving.
Pixels quietGround(const Pixels& drawn, const ArtPalette& colours, uint8_t main, bool showsAll)
{
    constexpr int plainlyLighter = 22;
    const int farLighter = showsAll ? 90 : 110;
    std::array<int, std::tuple_size_v<Pixels>> lightness{};
    std::ranges::transform(drawn, lightness.begin(),
                           [&](uint8_t value) { return lightnessOf(colours[value]); });
    auto sorted = lightness;
    std::ranges::sort(sorted);
    const int usual = sorted[sorted.size() / 2 - 1];
    Pixels result{};
    if (showsAll || sorted.back() - usual >= 2 * plainlyLighter) {
        const int least = sorted.back() - usual < plainlyLighter ? 1 : plainlyLighter;
        std::ranges::transform(lightness, result.begin(), [&](int own) {
            return own - usual >= farLighter ? uint8_t{Cream} : own - usual >= least ? main : uint8_t{Dark};
        });
        // More than a few pixels of blue are something that lives, so a bush is never taken for a rabbit.
        if (!showsAll && std::ranges::count(result, Dark) < std::ssize(result) - artSide)
            return mapped(result, {Dark, Stone, Stone, Stone});
        // A base in a team's colour must not hide that team's flag.
        return std::ranges::count(result, Ink) > 3 * artSide ? chequered(result, Ink) : result;
    }
    if (usual - sorted.front() >= 2 * plainlyLighter &&
        std::ranges::count(sorted, sorted.back()) <= 2 * artSide)
        std::ranges::transform(lightness, result.begin(),
                               [&](int own) { return own == sorted.back() ? Stone : Dark; });
    else if (sorted.back() > sorted.front())
        result[std::ranges::max_element(lightness) - lightness.begin()] = Stone;
    return result;
}

/// Whether anything is dark but the right and bottom edges, which only part it from its neighbours.
bool hasJoints(const Pixels& drawn)
{
    for (int at = 0; at < lastPixel * artSide; ++at) {
        if (drawn[at] == 0 && at % artSide != lastPixel)
            return true;
    }
    return false;
}

Pixels solidGround(const Pixels& drawn, const ArtPalette& colours, uint8_t main, AtariView view)
{
    constexpr int gleams = 50;
    const auto lighter = [&](int value) {
        return lightnessOf(colours[value]) - lightnessOf(colours[value - 1]);
    };
    // Stone has no darker shade. What is shaded goes dark if it nearly is, or if nothing else is. A broad
    // shade loses every other pixel.
    const bool isBroad = std::ranges::count(drawn, 1) > 2 * artSide;
    const bool isShadeDark = lighter(2) > 2 * lighter(1) || (main == Stone && !hasJoints(drawn) && !isBroad);
    Pixels result =
        mapped(drawn, {Dark, isShadeDark ? Dark : Stone, main, lighter(3) >= gleams ? uint8_t{Cream} : main});
    for (size_t at = 0; at < result.size() && main == Stone && isBroad && view == AtariView::Close; ++at) {
        if (drawn[at] == 1 && isDitheredOut(at))
            result[at] = Dark;
    }
    return result;
}

Pixels solid(const Appearance& appearance, const Pixels& drawn, uint8_t main, AtariView view,
             const AtariPalette& palette)
{
    const bool isGround = appearance.drawing->isGround;
    const bool glints = std::ranges::count(drawn, 3) <= mostGlints;
    const uint8_t handle = glints && view == AtariView::Whole ? Ink : Cream;
    // A wooden crate or a golden door must not pass for the wall beside it, though it has the same colour.
    if (isGround && main == Stone && isWarm(appearance.colour) && !isWarmHue(palette[AtariStone]))
        return mapped(drawn, glows(appearance.colour) ? ValueMap{Dark, Dark, Ink, Cream}
                                                      : ValueMap{Dark, Dark, Stone, handle});
    if (isGround)
        return solidGround(drawn, appearance.palette(), main, view);
    // A torch keeps its flame, in red.
    if (glows(appearance.colour) && !fillsCell(*appearance.drawing))
        return mapped(drawn, {Dark, Stone, Ink, Ink});
    // A figure that fills its cell has no outline to speak of, and would be one flat block of stone.
    const bool isBlock = main == Stone && std::ranges::count(drawn, Dark) < 2 * artSide;
    return mapped(drawn, {Dark, isBlock && glints ? Dark : Stone, main, glints ? Cream : Dark});
}

/// Only fire, lava and the like are red all over. Rocks and spikes have red tips.
Pixels hazard(const Appearance& appearance, const Pixels& drawn, const AtariPalette& palette)
{
    if (glows(appearance.colour) && !appearance.drawing->isGround)
        return mapped(drawn, {Dark, Ink, Cream, Cream});
    if (isWarm(appearance.colour) || nearestInk(appearance.colour, palette) == AtariRed)
        return mapped(drawn, {Dark, Ink, Ink, Cream});
    const bool hasTips = std::ranges::count(drawn, 3) >= artSide / 2;
    return mapped(drawn, {Dark, Stone, hasTips ? Stone : Ink, Ink});
}

} // namespace

Pixels groundOf(const Appearance& appearance, AtariRole role, AtariView view, const AtariPalette& palette,
                int frame)
{
    const Pixels drawn = appearance.pixels(frame);
    const bool isGround = appearance.drawing->isGround;
    const uint8_t main = nearestInk(appearance.colour, palette) == AtariStone ? Stone : Ink;
    switch (role) {
    case AtariRole::Landmark:
        return isGround ? quietGround(drawn, appearance.palette(), main, true)
                        : mapped(drawn, {Dark, Stone, main, Cream});
    case AtariRole::Solid: return solid(appearance, drawn, main, view, palette);
    case AtariRole::Water:
        return mapped(drawn,
                      isGround ? ValueMap{main, main, Dark, Dark} : ValueMap{main, Dark, Stone, Stone});
    case AtariRole::Hazard: return hazard(appearance, drawn, palette);
    case AtariRole::Trail: return mapped(drawn, {Dark, Stone, Ink, Ink});
    default:
        return isGround ? quietGround(drawn, appearance.palette(), main, false)
                        : mapped(drawn, {Dark, Dark, Stone, Stone});
    }
}

Pixels calmed(Pixels ground, AtariRole role, bool isFilled)
{
    const auto count = [&](uint8_t value) { return std::ranges::count(ground, value); };
    // What stands alone in its cell has a figure's outline, so it may have neither cream nor flat colour.
    if (!isFilled || litOnEdge(ground) < artSide) {
        std::ranges::replace(ground, Cream, count(Ink) > 0 || role != AtariRole::Solid ? Ink : Dark);
        return count(Ink) > artSide ? chequered(ground, Ink, Stone) : ground;
    }
    if (role == AtariRole::Hazard) {
        // Nothing else is chequered in red or cream.
        const bool isRed = count(Ink) > artSide * (count(Stone) > 0 ? 1 : 3);
        return chequered(isRed ? chequered(ground, Ink, count(Stone) > 0 ? Stone : Dark) : ground, Cream);
    }
    if (count(Cream) > (role == AtariRole::Solid ? mostGlints : 0))
        std::ranges::replace(ground, Cream, role == AtariRole::Landmark || count(Ink) > 0 ? Ink : Stone);
    return ground;
}

Pixels hatched(const Pixels& ground, AtariRole role)
{
    const auto has = [&](uint8_t value) { return std::ranges::count(ground, value) > 0; };
    // The values of the pixels that may be bright, and of those between them.
    ValueMap bright{Dark, Stone, Ink, role == AtariRole::Landmark || has(Ink) ? Ink : Stone};
    ValueMap between{Dark, Stone, Stone, Stone};
    if (role == AtariRole::Water)
        between = {Dark, Stone, Dark, Dark};
    // Fire fills its cell, however little of it is drawn.
    if (role == AtariRole::Hazard && has(Cream)) {
        bright = {Ink, Ink, Ink, Cream};
        between = {};
    }
    const size_t rowsApart = role == AtariRole::Water || role == AtariRole::Trail ? 2 : 4;
    Pixels result{};
    for (size_t at = 0; at < result.size(); ++at) {
        const bool isBetween = role == AtariRole::Hazard ? isDitheredOut(at) : at / artSide % rowsApart != 1;
        if (at % artSide < atariArtWidth)
            result[at] = (isBetween ? between : bright)[ground[at]];
    }
    return result;
}

} // namespace kz::inks
