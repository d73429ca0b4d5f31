#pragma once

#include "engine/wire/bytes.h"
#include "engine/world/world.h"

namespace kz::spectator {

/// Terrain that `known` has on the same level is not sent again.
void writeWorld(ByteWriter& writer, const World& world, const World* known);

/// A world within all of format 1's limits, or null with the reader failed.
SharedWorld readWorld(ByteReader& reader, const World* known);

void writeCell(ByteWriter& writer, Cell cell);
Cell readCell(ByteReader& reader);

} // namespace kz::spectator
