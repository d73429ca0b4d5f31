#pragma once

#include "engine/world/formats/loaded_world.h"

namespace kz {

/// A playable world of one level: a player spawn in its largest open part, and a Goblin and a Hunter ready to
/// place.
World worldAround(TerrainGrid terrain, const QString& name);

LoadedWorld readTextMap(const QByteArray& bytes, const QString& name);

} // namespace kz
