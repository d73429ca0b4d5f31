#pragma once

#include "engine/world/world.h"

namespace kz {

/// A .kzworld that reads back as the same world.
QByteArray writeWorld(const World& world);

} // namespace kz
