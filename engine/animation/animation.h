#pragma once

#include "engine/record/footage.h"

#include <functional>

namespace kz {

/// What an animation shows of a game that is too large to be shown whole. By default it goes where the action
/// is.
struct Framing {
    QString follow;           ///< The name of a player or a mob to keep in view.
    std::optional<int> level; ///< A level to stay on.
};

/// Saves the frames from `first` to `last` as an animated GIF. `progress` is given the part done, and cancels
/// by returning false, which leaves the path as it was. Returns the cause of a failure, else nothing.
QString saveAnimation(const record::Footage& footage, record::Position first, record::Position last,
                      const QString& path, const Framing& framing = {},
                      const std::function<bool(double)>& progress = {});

} // namespace kz
