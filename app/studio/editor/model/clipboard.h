#pragma once

#include "app/studio/editor/model/stamp.h"
#include "engine/world/world.h"

namespace kz {

/// Puts the stamp on the clipboard as a plain text map, with the names of its tiles beside it.
void copyToClipboard(const World& world, const Stamp& stamp);

struct Pasted {
    Stamp stamp;
    QString remark; ///< What was assumed.
};

/// What copyToClipboard() put there, if it did. A tile that `world` lacks becomes the terrain that it was
/// like.
std::optional<Pasted> readCopiedCells(const World& world);

/// The clipboard's text, or else its picture, as a file would hold it.
QByteArray foreignClipboardBytes();

} // namespace kz
