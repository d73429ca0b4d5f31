#include "engine/world/art/colours.h"
#include "engine/world/art/depictions.h"
#include "engine/world/art/own_drawings.h"
#include "engine/world/checks/survey.h"
#include "engine/world/references.h"

namespace kz::checks {
namespace {

constexpr int mostArtProblems = 20;
/// A figure is seen if so many of its pixels stand out.
constexpr int fewestTellingPixels = 3;

void checkArtNames(const World& world, Problems& problems)
{
    for (int index = 0; index < std::ssize(world.drawings); ++index) {
        if (const auto fault = drawingNameFault(world, index, world.drawings[index].name))
            problems.push_back({.message = *fault, .key = QString("drawing[%1].name").arg(index)});
    }
    int found = 0;
    for (const Reference& use : referencesIn(world)) {
        if (use.referent != Referent::Drawing || findDrawing(world, use.name) != nullptr)
            continue;
        const QString cause =
            QString("`art` names \"%1\", but no drawing has that name, so one is picked for it");
        problems.push_back(
            problemOf(world, Severity::Warning, {use.group, use.index, use.key},
                      cause.arg(use.name) + slipHint(use.name, namesOf(world, Referent::Drawing))));
        if (++found == mostArtProblems)
            break;
    }
}

bool standsOut(const Appearance& figure, const Appearance& ground)
{
    constexpr int plainlyDifferent = 30 * 30;
    const ArtPalette colours = figure.palette();
    const ArtPalette groundColours = ground.palette();
    // A pattern hides whatever is in its main colours, wherever that lies on it.
    const Appearance under = ground.ground ? appearanceOf(*ground.ground) : ground;
    std::vector<uint32_t> backdrop;
    for (uint8_t value = 0; value < groundColours.size(); ++value) {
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

/// What is wrong with the figure on that ground, if anything.
std::optional<QString> camouflage(const World& world, const Depiction& figure, TileId tile,
                                  const AtariPalette& palette)
{
    const Appearance ground = appearanceOfTile(world, tile);
    const QString cause =
        "its drawing \"" + figure.appearance.drawing->name + "\" cannot be told from " + world.tileName(tile);
    if (!standsOut(figure.appearance, ground))
        return cause + "; draw more of it, or change its colour";
    const AtariView view = atariViewOf(world);
    if (!standsOut(atariPictureOf(figure.appearance, figure.role, view, palette),
                   atariPictureOf(ground, atariRoleOfTile(world, tile), view, palette),
                   figure.role == AtariRole::You))
        return cause + " on an Atari; retouch it, or change the Atari's colours";
    return std::nullopt;
}

/// Each figure is reported once, on the first level that hides it.
void checkFigures(const World& world, Problems& problems)
{
    std::vector<Depiction> figures = depictionsIn(world);
    std::erase_if(figures, [](const Depiction& thing) {
        return thing.group == ParameterGroup::World || thing.group == ParameterGroup::Tile;
    });
    int found = 0;
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        const std::vector<TileId> grounds = commonGroundsOf(world, level);
        const AtariPalette palette = atariPaletteOf(world, level);
        std::erase_if(figures, [&](const Depiction& figure) {
            if (found == mostArtProblems || !appearsOn(world, level, figure))
                return false;
            for (const TileId tile : grounds) {
                if (const auto cause = camouflage(world, figure, tile, palette)) {
                    problems.push_back(problemOf(world, Severity::Warning,
                                                 {figure.group, figure.index, "art"},
                                                 "on " + world.levels[level].name + ", " + *cause));
                    ++found;
                    return true;
                }
            }
            return false;
        });
    }
}

void checkPlayersDiffer(const World& world, Problems& problems)
{
    const HeldDrawing drawing = appearanceOfPlayer(world).drawing;
    if (world.teams.size() > 1 && drawing->palette && !drawing->isGround) {
        problems.push_back(problemOf(world, Severity::Warning, {ParameterGroup::Player, 0, "art"},
                                     "its drawing \"" + drawing->name +
                                         "\" has colours of its own, so the teams look alike"));
    }
}

void checkAtariCharacters(const World& world, Problems& problems)
{
    const AtariView view = atariViewOf(world);
    const int each = view == AtariView::Close ? 2 : 1;
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        const int needed = atariPicturesNeeded(world, level);
        if (needed <= atariPicturesHeld(view))
            continue;
        const QString cause = QString(": its drawings need %1 of an Atari's characters, and there are %2, so "
                                      "some may be drawn plainly. "
                                      "Let things share drawings, or move some to another level")
                                  .arg(needed * each)
                                  .arg(atariPicturesHeld(view) * each);
        // A world in format 1 says nothing of art, so there is little that its designer could do.
        problems.push_back({.severity = world.format() > 1 ? Severity::Warning : Severity::Note,
                            .message = world.levels[level].name + cause +
                                       (view == AtariView::Close ? ", or choose the whole view" : ""),
                            .level = level,
                            .key = QString("level[%1]").arg(level)});
    }
}

} // namespace

void checkArt(const World& world, Problems& problems)
{
    checkArtNames(world, problems);
    checkFigures(world, problems);
    checkPlayersDiffer(world, problems);
    checkAtariCharacters(world, problems);
}

} // namespace kz::checks
