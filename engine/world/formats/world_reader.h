#pragma once

#include "engine/world/formats/loaded_world.h"

namespace kz {

/// Reads a .kzworld. It checks form and ranges; whether the world can be played is checkWorld()'s question.
LoadedWorld readWorld(const QByteArray& bytes);

} // namespace kz
