#pragma once

#include "engine/import/map_file.h"

class QImage;

namespace kz {

/// True if the bytes begin as a PNG, GIF, JPEG, BMP or Netpbm picture does.
bool isPicture(const QByteArray& bytes);

/// In 32-bit ARGB. Throws a MapFault if it is damaged or too large.
QImage decodedPicture(const QByteArray& bytes);

/// One map, with a cell for each pixel or for each block of pixels, and a mark for each colour.
void readPicture(MapFile& file, const QByteArray& bytes);

} // namespace kz
