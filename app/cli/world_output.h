#pragma once

#include "app/cli/command_line.h"
#include "engine/world/world.h"

namespace kz::cli {

/// Fails, saying why, if a world could not be saved there. It is for asking before long work.
Status checkWorldOutput(const QString& output);
/// Saves a changed world, with the comments and the layout of the one that it was loaded from.
Status saveChangedWorld(const QString& source, const World& world, const QString& output);

} // namespace kz::cli
