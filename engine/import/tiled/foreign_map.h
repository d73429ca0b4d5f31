#pragma once

#include "engine/import/tiled/tiled_map.h"

namespace kz::tiled {

/// One map, whose marks are gids: those of one layer, or of all layers where tiles or objects say what
/// collides.
void readForeignMap(MapFile& file, const Map& map, const QString& wantedLayer);

} // namespace kz::tiled
