#pragma once

#include <QImage>

namespace kz {

inline constexpr int artSide = 8;

/// A drawing of resources/glyphs/glyphs.txt at its own size, by its name in lower case. A figure takes the
/// tint, 0xRRGGBB, and is transparent round about.
QImage glyphArt(const QByteArray& name, QRgb tint = 0);

} // namespace kz
