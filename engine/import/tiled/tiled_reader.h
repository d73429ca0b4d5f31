#pragma once

#include "engine/import/map_source.h"
#include "engine/import/tiled/tiled_map.h"

namespace kz {

/// A map that writeTmx() made comes back as its whole world, unless a `layer` is named. Any other is one
/// grid.
void readTiled(MapFile& file, tiled::Map map, const QString& layer, LinkedFiles& linked);

} // namespace kz
