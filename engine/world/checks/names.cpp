#include "engine/world/checks/survey.h"
#include "engine/world/references.h"

namespace kz::checks {
namespace {

constexpr int mostDangling = 50;

/// What the reader refuses, but an editor or the wire could bring about.
void checkClashes(const World& world, Problems& problems)
{
    for (const GroupInfo& info : allGroups) {
        for (int index = 0; info.named && index < countOf(world, info.group); ++index) {
            if (const auto fault = nameFault(world, info.group, index, nameOf(world, info.group, index)))
                problems.push_back(problemOf(world, Severity::Error, {info.group, index, "name"}, *fault));
        }
    }
    for (int index = 0; index < std::ssize(world.tiles); ++index) {
        if (const auto fault = markFault(world, index, world.tiles[index].mark))
            problems.push_back(
                problemOf(world, Severity::Error, {ParameterGroup::Tile, index, "mark"}, *fault));
    }
}

} // namespace

QString slipHint(const QString& name, const QStringList& known)
{
    const auto meant = nearMiss(name, known);
    return meant ? "; did you mean \"" + *meant + "\"?" : QString();
}

void checkNames(const World& world, Problems& problems)
{
    checkClashes(world, problems);
    std::array<QStringList, referentNames.size()> known;
    for (size_t kind = 0; kind < known.size(); ++kind)
        known[kind] = namesOf(world, static_cast<Referent>(kind));
    int found = 0;
    for (const Reference& use : referencesIn(world)) {
        const auto kind = static_cast<size_t>(use.referent);
        // checkSpawns() looks at a spawn's `what`, and checkArt() at drawings.
        if (use.referent == Referent::Drawing || qstrcmp(use.key, "what") == 0 ||
            known[kind].contains(use.name))
            continue;
        const QString cause =
            QString("`%1` names \"%2\", but no %3 has that name").arg(use.key, use.name, referentNames[kind]);
        problems.push_back(problemOf(world, Severity::Error, {use.group, use.index, use.key},
                                     cause + slipHint(use.name, known[kind])));
        if (++found == mostDangling)
            break;
    }
}

} // namespace kz::checks
