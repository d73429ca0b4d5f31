#pragma once

#include "engine/view/stream/scene.h"
#include "engine/wire/stream/update.h"

namespace kz::stream {

/// A piece of terrain or text smaller than this is not worth its overhead.
inline constexpr int leastPiece = 8;

/// Writes records that take `tiles` towards the scene's, as far as `space` bytes go. Returns whether ground
/// that the player is about to see must still wait.
bool mendTiles(UpdateWriter& writer, QByteArray tiles, const Scene& scene, int space);

} // namespace kz::stream
