#pragma once

#include "app/studio/editor/model/clipping.h"

namespace kz {

/// Other programs get its terrain as a plain text map.
void copyToClipboard(const Clipping& clipping);
/// What copyToClipboard() put there, if it did, in this Studio or another.
std::optional<Clipping> copiedClipping();

/// The clipboard's file, text or picture, as a file would hold it.
QByteArray foreignClipboardBytes();

} // namespace kz
