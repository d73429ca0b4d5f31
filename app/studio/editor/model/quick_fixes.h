#pragma once

#include "app/studio/editor/model/things.h"
#include "engine/world/problem.h"

#include <functional>

namespace kz {

/// The obvious way out of a problem: an edit, or else a thing for the user to place.
struct QuickFix {
    QString label;
    std::function<void(World&)> edit;
    std::optional<ThingRef> toPlace;
};

/// What a problem's key points at.
struct ProblemPlace {
    std::optional<ParameterGroup> group; ///< None for a map or a portal.
    int part = 0;
    std::optional<int> spawn; ///< On the problem's level, as is the portal.
    std::optional<int> portal;
    QString key; ///< Within the part.
};

/// `nullopt` if the world has no such part, as after an edit that the problem has not caught up with.
std::optional<ProblemPlace> placeOfProblem(const World& world, const Problem& problem);
std::optional<QuickFix> quickFixFor(const World& world, const Problem& problem);

} // namespace kz
