#include "engine/world/art/atari_inks.h"
#include "engine/world/danger.h"

namespace kz {
namespace inks {
namespace {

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

bool isRedIn(AtariRole role, const Appearance& appearance, const AtariPalette& palette)
{
    const bool isDrawnRed = nearestInk(appearance.colour, palette) == AtariRed;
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
    case AtariRole::Flag: return isAtariRed(appearance.colour);
    case AtariRole::Solid: return isDrawnRed || (glows(appearance.colour) && !fillsCell(*appearance.drawing));
    default: return isDrawnRed;
    }
}

std::array<uint8_t, 4> coloursIn(const AtariPalette& palette, bool isRed)
{
    return {palette[AtariBackground], palette[AtariStone], palette[isRed ? AtariRed : AtariBlue],
            palette[AtariCream]};
}

/// In the frame's pose, and not yet on a plate.
void draw(AtariPicture& picture, const Appearance& appearance, AtariRole role, AtariView view,
          const AtariPalette& palette, int frame)
{
    const Drawing& drawing = *appearance.drawing;
    const bool isGround = role < AtariRole::You;
    const std::optional<Pixels> given = retouched(appearance, view);
    const bool isOwn = given && !isAsBundled(drawing);
    // The bundled narrow pictures are of creatures, or of grounds in one palette only.
    const bool isGiven = isOwn || (given && !drawing.isGround && !isGround && role < AtariRole::Item);
    if (isGiven) {
        picture.pixels = *given;
    } else {
        picture.pixels = isGround ? groundOf(appearance, role, view, palette, frame)
                                  : figureOf(appearance, role, palette, frame);
        // A wall keeps its joints, unless they would be most of it.
        const bool keepsJoints = drawing.isGround && role == AtariRole::Solid &&
                                 std::ranges::count(picture.pixels, Dark) <= 3 * artSide;
        if (view == AtariView::Whole)
            picture.pixels = narrowed(picture.pixels, keepsJoints);
    }
    if (!isOwn && view == AtariView::Close)
        picture.pixels =
            isGround ? calmed(picture.pixels, role, fillsCell(drawing)) : marked(picture.pixels, role);
    else if (!isOwn)
        picture.pixels = isGround ? hatched(picture.pixels, role) : stencilled(picture.pixels, role);
    if (role == AtariRole::You && !drawing.turns && appearance.heading == Direction::Left)
        mirror(picture);
    if (frame % 2 != 0 && (isGiven || !drawing.secondFrame) && !isOwn)
        enliven(picture, role, drawing.turns);
}

} // namespace
} // namespace inks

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
    return isDangerous(world, world.mobs[mob]) ? AtariRole::Attacker : AtariRole::Harmless;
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
    AtariPicture picture{view == AtariView::Close ? artSide : atariArtWidth};
    picture.isRed = inks::isRedIn(role, appearance, palette);
    picture.colours = inks::coloursIn(palette, picture.isRed);
    if (role == AtariRole::You) {
        const uint8_t hue = atariHueOf(appearance.colour);
        picture.colours = {palette[AtariBackground], static_cast<uint8_t>(hue | 0x08),
                           static_cast<uint8_t>(hue | 0x0c), 0x0e};
    }
    inks::draw(picture, appearance, role, view, palette, frame);
    if (role == AtariRole::Teammate || role == AtariRole::Rival)
        inks::putOnPlate(picture, role);
    return picture;
}

std::optional<AtariPicture> atariBadgeOf(char character, AtariRole role, AtariView view,
                                         const AtariPalette& palette)
{
    // The digits and then the capitals, three strokes wide and five high. Each row is an octal digit.
    constexpr std::array<uint16_t, 36> shapes{
        075557, 026227, 071747, 071317, 055711, 074717, 074757, 071122, 075757, 075717, 025755, 065656,
        034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447, 057755, 065555,
        025552, 065644, 025573, 065655, 034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};
    constexpr int strokes = 3;
    constexpr int rows = 5;
    const size_t index = std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ").find(character);
    if (index >= shapes.size())
        return std::nullopt;
    const bool isRival = role == AtariRole::Rival;
    AtariPicture picture{
        view == AtariView::Close ? artSide : atariArtWidth, {}, isRival, inks::coloursIn(palette, isRival)};
    const int stroke = picture.width / atariArtWidth;
    for (int bit = 0; bit < strokes * rows; ++bit) {
        const int first = (1 + bit / strokes) * artSide + bit % strokes * stroke + stroke - 1;
        if ((shapes[index] >> (strokes * rows - 1 - bit) & 1U) != 0)
            std::fill_n(picture.pixels.begin() + first, stroke, inks::Ink);
    }
    inks::putOnPlate(picture, role);
    return picture;
}

} // namespace kz
