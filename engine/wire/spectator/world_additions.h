#pragma once

#include "engine/wire/bytes.h"
#include "engine/world/world.h"

/// What format 2 adds to a world on the wire: records that follow format 1's bytes, to the end of the
/// section.
namespace kz::spectator {

/// Writes nothing for a world in format 1.
void writeAdditions(ByteWriter& writer, const World& world, const World* known);
void readAdditions(ByteReader& reader, World& world, const World* known);

/// Whether every cell holds a tile that the world has, and is like what that tile is like.
bool hasSoundTiles(const World& world);

} // namespace kz::spectator
