#pragma once

#include "engine/import/map_file.h"

namespace kz {

/// True if the bytes begin as a PNG, GIF, JPEG, BMP or Netpbm picture does.
bool isPicture(const QByteArray& bytes);

/// One map, with a cell for each pixel or for each block of pixels, and a mark for each colour.
void readPicture(MapFile& file, const QByteArray& bytes);

} // namespace kz
