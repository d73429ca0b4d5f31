#include "engine/world/art/atari_art.h"

namespace kz {
namespace {

/// The values of AtariPixels.
enum AtariValue : uint8_t { Dark, Stone, Ink, Cream };

/// What each value of a drawing becomes.
using ValueMap = std::array<uint8_t, 4>;

constexpr int lastPixel = artSide - 1;

int lightnessOf(uint32_t rgb)
{
    return static_cast<int>(3 * (rgb >> 16U & 0xffU) + 6 * (rgb >> 8U & 0xffU) + (rgb & 0xffU)) / 10;
}

int huesApart(uint8_t one, uint8_t other)
{
    constexpr int fromGrey = 3;
    constexpr int roundTheWheel = 13;
    const int apart = std::abs((one >> 4) - (other >> 4));
    if (one >> 4 == 0 || other >> 4 == 0)
        return apart == 0 ? 0 : fromGrey;
    return std::min(apart, std::abs(roundTheWheel - apart));
}

bool isWarmHue(uint8_t colour)
{
    return colour >> 4 >= 1 && colour >> 4 <= 3;
}

/// Wood, gold or fire, but not red, which has one of the same hues.
bool isWarm(uint32_t rgb)
{
    return isWarmHue(atariHueOf(rgb)) && lightnessOf(rgb) * 8 > 5 * static_cast<int>(rgb >> 16U & 0xffU);
}

/// Gold and fire, which are nearer the palette's cream than any other of its colours.
bool glows(uint32_t rgb)
{
    constexpr int bright = 150;
    return isWarm(rgb) && lightnessOf(rgb) >= bright;
}

/// Stone, blue or red. Red means danger or a team, so nothing is red unless it plainly is.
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

/// Every other pixel of it, as on a chessboard.
bool isDitheredOut(size_t at)
{
    return (at + at / artSide) % 2 == 0;
}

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
        const bool isBold = std::ranges::count(result, Ink) > 3 * artSide;
        for (size_t at = 0; at < result.size() && isBold; ++at)
            result[at] = isDitheredOut(at) ? uint8_t{Dark} : result[at];
        return result;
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

Pixels outlined(const Pixels& drawn, uint8_t inside)
{
    const auto isClear = [&](Cell cell) {
        return !Area{0, 0, artSide, artSide}.contains(cell) || drawn[cell.y * artSide + cell.x] == 0;
    };
    Pixels result = mapped(drawn, {Dark, inside == Cream ? uint8_t{Stone} : inside, inside, Cream});
    for (int at = 0; at < std::ssize(result); ++at) {
        const Cell cell{at % artSide, at / artSide};
        if (!isClear(cell) &&
            (isClear(stepped(cell, Direction::Up)) || isClear(stepped(cell, Direction::Left)) ||
             isClear(stepped(cell, Direction::Right))))
            result[at] = Cream;
    }
    return result;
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

Pixels solid(const Appearance& appearance, const Pixels& drawn, uint8_t main, AtariView view,
             const AtariPalette& palette)
{
    const bool isGround = appearance.drawing->isGround;
    // A wooden crate or a golden door must not pass for the wall beside it, though it has the same colour.
    if (isGround && main == Stone && isWarm(appearance.colour) && !isWarmHue(palette[AtariStone]))
        return mapped(drawn, glows(appearance.colour) ? ValueMap{Dark, Stone, Cream, Dark}
                                                      : ValueMap{Dark, Dark, Stone, Cream});
    if (isGround)
        return solidGround(drawn, appearance.palette(), main, view);
    // A figure that fills its cell has no outline to speak of, and would be one flat block of stone.
    const bool isBlock = main == Stone && std::ranges::count(drawn, Dark) < 2 * artSide;
    return mapped(drawn, {Dark, isBlock ? Dark : Stone, main, Cream});
}

Pixels derived(const Appearance& appearance, AtariRole role, AtariView view, const AtariPalette& palette,
               int frame)
{
    constexpr int pale = 175;
    const Pixels drawn = appearance.pixels(frame);
    const bool isGround = appearance.drawing->isGround;
    const uint8_t main = nearestInk(appearance.colour, palette) == AtariStone ? Stone : Ink;
    switch (role) {
    case AtariRole::Ground:
        return isGround ? quietGround(drawn, appearance.palette(), main, false)
                        : mapped(drawn, {Dark, Dark, Stone, Stone});
    case AtariRole::Landmark:
        return isGround ? quietGround(drawn, appearance.palette(), main, true)
                        : mapped(drawn, {Dark, Stone, main, Cream});
    case AtariRole::Solid: return solid(appearance, drawn, main, view, palette);
    case AtariRole::Water:
        return mapped(drawn,
                      isGround ? ValueMap{main, main, Dark, Cream} : ValueMap{main, Dark, Stone, Cream});
    case AtariRole::Hazard:
        return isGround ? solidGround(drawn, appearance.palette(), Ink, view)
                        : mapped(drawn, {Dark, Ink, glows(appearance.colour) ? Cream : Ink, Cream});
    case AtariRole::Rival: return mapped(drawn, {Dark, Ink, Ink, Cream});
    case AtariRole::Attacker: return glaring(mapped(drawn, {Dark, Ink, Ink, Cream}));
    case AtariRole::Trail: return mapped(drawn, {Dark, Stone, Ink, Ink});
    case AtariRole::Harmless: return mapped(drawn, {Dark, Ink, Ink, Stone});
    case AtariRole::Item:
        return outlined(drawn,
                        main == Stone && lightnessOf(appearance.colour) >= pale ? uint8_t{Cream} : main);
    case AtariRole::Shot:
    case AtariRole::HotBomb: return mapped(drawn, {Dark, Ink, Cream, Cream});
    default: return mapped(drawn, {Dark, Stone, Ink, Cream});
    }
}

/// Makes each pair of pixels one, in the left half of the rows.
Pixels narrowed(const Pixels& wide, bool keepsJoints)
{
    Pixels result{};
    for (int y = 0; y < artSide; ++y) {
        const auto* row = wide.data() + ptrdiff_t{y} * artSide;
        const bool isThin = std::count(row, row + artSide, Dark) > artSide / 2;
        for (int x = 0; x < atariArtWidth; ++x) {
            const auto [least, most] = std::minmax(row[ptrdiff_t{2} * x], row[2 * x + 1]);
            // The pixel nearer the middle gives the outline, so that a figure stays as slim as it was.
            const uint8_t inner = row[x < atariArtWidth / 2 ? 2 * x + 1 : 2 * x];
            const bool isLit = keepsJoints ? least != Dark : inner != Dark || isThin;
            result[y * artSide + x] = isLit ? most : uint8_t{Dark};
        }
    }
    return result;
}

std::optional<Pixels> retouched(const Appearance& appearance, AtariView view)
{
    const Drawing& drawing = *appearance.drawing;
    if (view == AtariView::Close) {
        return drawing.atariClose && drawing.turns ? turnedTo(*drawing.atariClose, appearance.heading)
                                                   : drawing.atariClose;
    }
    if (!drawing.atari)
        return std::nullopt;
    Pixels wide{};
    for (size_t at = 0; at < wide.size(); ++at)
        wide[at] = (*drawing.atari)[at / 2];
    return narrowed(drawing.turns ? turnedTo(wide, appearance.heading) : wide, false);
}

bool isAsBundled(const Drawing& drawing)
{
    const Drawing* bundledOne = findBundledDrawing(drawing.name);
    return bundledOne != nullptr && bundledOne->atari == drawing.atari && !drawing.atariClose;
}

std::span<uint8_t> rowOf(AtariPicture& picture, int y)
{
    return std::span(picture.pixels).subspan(size_t{artSide} * y, picture.width);
}

void mirror(AtariPicture& picture)
{
    for (int y = 0; y < artSide; ++y)
        std::ranges::reverse(rowOf(picture, y));
}

/// The second frame of a drawing that has only one.
void enliven(AtariPicture& picture, AtariRole role, bool turns)
{
    for (int y = 0; y < artSide && role == AtariRole::Water; ++y)
        std::ranges::rotate(rowOf(picture, y), rowOf(picture, y).begin() + 1);
    if (role == AtariRole::Attacker && !turns)
        mirror(picture);
    if (role == AtariRole::You && !turns && picture.width == artSide)
        std::ranges::fill(rowOf(picture, lastPixel).first(artSide / 2), Dark);
}

void markPlayer(AtariPicture& picture, AtariRole role)
{
    if (role == AtariRole::Teammate)
        std::ranges::fill(rowOf(picture, lastPixel), Cream);
    if (role != AtariRole::Rival)
        return;
    for (int y = 0; y < artSide; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            uint8_t& pixel = picture.pixels[y * artSide + x];
            const int fromCorner = std::min(x, lastPixel - x) + std::min(y, lastPixel - y);
            if (picture.width != artSide)
                pixel = ValueMap{Ink, Dark, Cream, Cream}[pixel];
            else if (fromCorner <= 1)
                pixel = Cream;
        }
    }
}

bool isRedIn(AtariRole role, AtariInk nearest, uint32_t colour)
{
    switch (role) {
    case AtariRole::Hazard:
    case AtariRole::Trail:
    case AtariRole::Rival:
    case AtariRole::Attacker:
    case AtariRole::Shot:
    case AtariRole::Bomb:
    case AtariRole::HotBomb: return true;
    case AtariRole::You:
    case AtariRole::Teammate:
    case AtariRole::Harmless: return false;
    case AtariRole::Flag: return isAtariRed(colour);
    default: return nearest == AtariRed;
    }
}

std::array<uint8_t, 4> coloursIn(const AtariPalette& palette, bool isRed)
{
    return {palette[AtariBackground], palette[AtariStone], palette[isRed ? AtariRed : AtariBlue],
            palette[AtariCream]};
}

} // namespace

AtariRole atariRoleOfTile(const World& world, TileId tile)
{
    const Terrain like = world.tile(tile).like;
    const TileType* type = world.tileType(tile);
    if (type != nullptr && type->name == world.player.trail.tile)
        return AtariRole::Trail;
    if (type != nullptr && type->damage > 0)
        return AtariRole::Hazard;
    if (!canStand(Walker::Player, like))
        return like == Terrain::Wall ? AtariRole::Solid : AtariRole::Water;
    const bool acts = type != nullptr && (!type->team.isEmpty() || type->points > 0 || type->checkpoint ||
                                          !type->opens.isEmpty() || !type->says.isEmpty());
    return acts || like == Terrain::Sanctuary ? AtariRole::Landmark : AtariRole::Ground;
}

AtariRole atariRoleOfMob(const World& world, int mob)
{
    const MobType& type = world.mobs[mob];
    return type.attacks() || world.findWeapon(type.weapon) ? AtariRole::Attacker : AtariRole::Harmless;
}

AtariRole atariRoleOfItem(const World& world, int item)
{
    return world.items[item].team.isEmpty() ? AtariRole::Item : AtariRole::Flag;
}

AtariRole atariRoleOfShot(const World& world, int weapon)
{
    return world.weapons[weapon].isLaid() ? AtariRole::Bomb : AtariRole::Shot;
}

AtariPicture atariPictureOf(const Appearance& appearance, AtariRole role, AtariView view,
                            const AtariPalette& palette, int frame)
{
    const Drawing& drawing = *appearance.drawing;
    AtariPicture picture{view == AtariView::Close ? artSide : atariArtWidth};
    picture.isRed = isRedIn(role, nearestInk(appearance.colour, palette), appearance.colour);
    picture.colours = coloursIn(palette, picture.isRed);
    if (role == AtariRole::You) {
        const uint8_t hue = atariHueOf(appearance.colour);
        picture.colours = {palette[AtariBackground], static_cast<uint8_t>(hue | 0x08),
                           static_cast<uint8_t>(hue | 0x0c), 0x0e};
    }

    const std::optional<Pixels> given = retouched(appearance, view);
    const bool isOwn = given && !isAsBundled(drawing);
    // The bundled grounds' narrow pictures are for one palette only, and the bundled figures' for any role.
    if (isOwn || (given && !drawing.isGround)) {
        picture.pixels =
            !isOwn && role == AtariRole::Harmless ? mapped(*given, {Dark, Ink, Ink, Stone}) : *given;
    } else {
        picture.pixels = derived(appearance, role, view, palette, frame);
        // A wall keeps its joints, unless they would be most of it.
        const bool keepsJoints = drawing.isGround && role == AtariRole::Solid &&
                                 std::ranges::count(picture.pixels, Dark) <= 3 * artSide;
        if (view == AtariView::Whole)
            picture.pixels = narrowed(picture.pixels, keepsJoints);
    }
    if (role == AtariRole::You && !drawing.turns && appearance.heading == Direction::Left)
        mirror(picture);
    if (frame % 2 != 0 && !drawing.secondFrame && !isOwn)
        enliven(picture, role, drawing.turns);
    markPlayer(picture, role);
    return picture;
}

std::optional<AtariPicture> atariBadgeOf(char character, AtariRole role, AtariView view,
                                         const AtariPalette& palette)
{
    // The digits and then the capitals, four pixels wide and six high. Each row is a hexadecimal digit.
    constexpr std::array<uint32_t, 36> shapes{
        0xf9999f, 0x6e666f, 0xe1168f, 0xe1611e, 0x99f111, 0xf8e11e, 0x68e996, 0xf12444, 0x696996,
        0x699716, 0x699f99, 0xe9e99e, 0x788887, 0xe9999e, 0xf8e88f, 0xf8e888, 0x78b997, 0x99f999,
        0xf6666f, 0xf11196, 0x9acca9, 0x88888f, 0x9ff999, 0x9ddbb9, 0x699996, 0xe99e88, 0x6999a5,
        0xe99ea9, 0x78611e, 0xff6666, 0x99999f, 0x999966, 0x999ff9, 0x996699, 0x99f666, 0xf1248f};
    const size_t index = std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ").find(character);
    if (index >= shapes.size())
        return std::nullopt;
    const bool isRival = role == AtariRole::Rival;
    AtariPicture picture{
        view == AtariView::Close ? artSide : atariArtWidth, {}, isRival, coloursIn(palette, isRival)};
    const uint8_t ink = view == AtariView::Close ? Cream : Ink;
    const int first = (isRival ? artSide : 0) + (picture.width - atariArtWidth) / 2;
    constexpr int bits = 6 * atariArtWidth;
    for (int bit = 0; bit < bits; ++bit) {
        if ((shapes[index] >> (bits - 1 - bit) & 1U) != 0)
            picture.pixels[first + bit / atariArtWidth * artSide + bit % atariArtWidth] = ink;
    }
    markPlayer(picture, role);
    return picture;
}

} // namespace kz
