#pragma once

#include "app/studio/editor/model/stamp.h"

#include <QString>

namespace kz {

/// Puts the stamp on the clipboard as a plain text map.
void copyToClipboard(const Stamp& stamp);

struct Pasted {
    std::optional<Stamp> stamp;
    QString remark; ///< Why there is no stamp, or what was assumed.
};

/// The map in the clipboard's text. Prose, code fences and quote marks round it, as in a post, are left out.
Pasted readClipboard();

} // namespace kz
