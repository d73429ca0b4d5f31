#pragma once

#include "engine/wire/bytes.h"
#include "engine/world/world.h"

/// The bodies of the records that carry a world's art.
namespace kz::spectator {

/// Drawings that `known` has in the same places are not sent again, so a stroke costs one drawing.
QByteArray drawingsBytes(const World& world, const World* known);
void readDrawings(ByteReader& reader, World& world, const World* known);

QByteArray atariSettingsBytes(const AtariSettings& atari);
AtariSettings readAtariSettings(ByteReader& reader);

} // namespace kz::spectator
