#pragma once

#include "engine/record/footage.h"

#include <functional>

namespace kz::record {

/// Saves the frames from `first` to `last` as a recording of their own. A clip of a host's recording
/// verifies. `progress` is given the part done, and cancels by returning false, which leaves the path as it
/// was. Returns the cause of a failure, else nothing.
QString saveClip(const Footage& footage, Position first, Position last, const QString& path,
                 const std::function<bool(double)>& progress = {});

} // namespace kz::record
