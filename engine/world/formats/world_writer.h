#pragma once

#include "engine/world/world.h"

namespace kz {

/// A .kzworld that reads back as the same world.
QByteArray writeWorld(const World& world);

/// `original` changed just enough to read back as `world`: no byte differs if it already does. Every comment
/// is kept, even that of a deleted part, and so is the layout of what was not edited. If `original` is not a
/// readable .kzworld (it is empty, say, or a map), this is writeWorld().
QByteArray rewriteWorld(const QByteArray& original, const World& world);

} // namespace kz
