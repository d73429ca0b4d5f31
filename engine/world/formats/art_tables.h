#pragma once

#include "engine/world/formats/world_tables.h"

/// The `[atari]` and `[[drawing]]` tables of a world file.
namespace kz {

class TomlSection;

/// `format` is the file's.
void readArt(TomlSection& root, int format, World& world);
void addArtTables(WorldTable& root, const World& world);

} // namespace kz
