#pragma once

#include "engine/view/stream/scene.h"
#include "engine/wire/stream/update.h"

/// An Atari's close view shows only the middle of the cells that it holds. These get the ground there before
/// the player does, even on a slow link.
namespace kz::stream {

/// Moves the view so that more of its few rows lie ahead of the player's last step than behind. The player is
/// now on `row` of its level.
View leadCloseView(View view, const Scene& before, const Board& board, int row);

bool showsCloseView(const Scene& scene);
/// Mends the columns round the player, the nearest rows first, both in the update and in `tiles`. Returns
/// whether all of that fitted.
bool mendCloseView(UpdateWriter& writer, QByteArray& tiles, const Scene& scene, int space, int leastPiece);

} // namespace kz::stream
