#pragma once

#include "engine/world/art/depictions.h"

namespace kz {

/// The first of the grounds that the figure cannot be told from, and the cure, as in "cannot be told from
/// floor; draw more of it". The Atari is judged in the world's view, with those colours.
std::optional<QString> camouflageOf(const World& world, const Depiction& figure,
                                    const std::vector<TileId>& grounds, const AtariPalette& palette);

} // namespace kz
