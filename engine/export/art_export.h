#pragma once

#include "engine/world/art/atari_art.h"

#include <span>

namespace kz {

/// A PNG with a cell of 8x8 pixels for each frame, 16 to a row.
QByteArray writeDrawingSheet(std::span<const Drawing> drawings);

/// A .fnt of the world's own drawings as an Atari shows them: a character for each in the whole view, and a
/// left and a right one in the close view. More fonts follow the first if it cannot hold them all.
QByteArray writeAtariFont(const World& world, AtariView view);

} // namespace kz
