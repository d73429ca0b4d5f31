#pragma once

#include <QImage>

namespace kz {

/// Black on white in any theme, one pixel a module, with the margin that cameras need. Enlarge it by a whole
/// factor and without smoothing. Null if the text is empty or too long for a QR code.
QImage qrCode(const QString& text);

} // namespace kz
