#pragma once

#include "engine/import/map_file.h"

namespace kz {

/// The maps in a text: rows of characters, or of cells parted by commas, semicolons, tabs or spaces.
void readTextMaps(MapFile& file, const QString& text);

} // namespace kz
