#pragma once

#include "app/studio/editor/model/stamp.h"
#include "engine/world/world.h"

namespace kz {

/// Puts the stamp on the clipboard as a plain text map, with the names of its tiles beside it.
void copyToClipboard(const World& world, const Stamp& stamp);

struct Pasted {
    std::optional<Stamp> stamp;
    QString remark; ///< Why there is no stamp, or what was assumed.
};

/// The map in the clipboard's text. Prose, code fences and quote marks round it, as in a post, are left out.
/// A tile that `world` lacks becomes the terrain that it was like.
Pasted readClipboard(const World& world);

} // namespace kz
