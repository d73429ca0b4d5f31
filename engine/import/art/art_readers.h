#pragma once

#include "engine/import/art/art_file.h"

/// Each adds a drawing for every place in its file, unnamed, fills in the choices that it guessed, and throws
/// a MapFault at a file that it cannot use.
namespace kz {

void readSheet(ArtFile& file, const QByteArray& bytes);
void readFont(ArtFile& file, const QByteArray& bytes, const AtariPalette& palette);
void readAtrview(ArtFile& file, const QString& text, const AtariPalette& palette);

} // namespace kz
