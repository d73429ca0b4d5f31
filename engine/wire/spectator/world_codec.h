#pragma once

#include "engine/wire/bytes.h"
#include "engine/world/world.h"

namespace kz::spectator {

/// Terrain that `known` has on the same level is not sent again.
void writeWorld(ByteWriter& writer, const World& world, const World* known);

/// Where no length says that a world has ended, it can only be in format 1.
enum class WorldExtent : uint8_t { FormatOne, ToTheEnd };

/// A world within all of the format's limits, or null with the reader failed.
SharedWorld readWorld(ByteReader& reader, const World* known, WorldExtent extent = WorldExtent::ToTheEnd);

void writeCell(ByteWriter& writer, Cell cell);
Cell readCell(ByteReader& reader);

} // namespace kz::spectator
