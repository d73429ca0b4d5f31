#include "engine/world/art/atari_characters.h"
#include "engine/world/art/camouflage.h"
#include "engine/world/art/own_drawings.h"
#include "engine/world/checks/survey.h"
#include "engine/world/references.h"

namespace kz::checks {
namespace {

constexpr int mostArtProblems = 20;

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

/// Each figure is reported once, on the first level that hides it.
void checkFigures(const World& world, Problems& problems)
{
    std::vector<Depiction> figures = depictionsIn(world);
    std::erase_if(figures, [](const Depiction& thing) { return !thing.isFigure(); });
    int found = 0;
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        const LevelContents contents(world, level);
        const Camouflage camouflage(world, level);
        std::erase_if(figures, [&](const Depiction& figure) {
            if (found == mostArtProblems || !contents.has(figure))
                return false;
            const auto cause = camouflage.of(figure);
            if (!cause)
                return false;
            problems.push_back(problemOf(world, Severity::Warning, {figure.group, figure.index, "art"},
                                         "on " + world.levels[level].name + ", its drawing \"" +
                                             figure.appearance.drawing->name + "\" " + *cause));
            ++found;
            return true;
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
    const int each = atariCharactersInPicture(view);
    for (int level = 0; level < std::ssize(world.levels); ++level) {
        const int needed = atariPicturesNeeded(world, level);
        if (needed <= atariPicturesHeld(view))
            continue;
        const QString cause = QString(": its drawings need %1 of an Atari's characters, and there are %2, so "
                                      "some may be drawn plainly. "
                                      "Move some kinds of thing to another level")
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
