#pragma once

#include <QColor>
#include <QImage>

/// Capitals five pixels high, for pictures that are made where there are no fonts.
namespace kz {

/// The text on a dark ground, with a margin of one pixel. It is reduced to ASCII, as it is for an Atari.
QImage smallLetters(const QString& text, QRgb colour);

inline constexpr QRgb letteringGround = 0xff0c0e14;
inline constexpr int letteringHeight = 7;

} // namespace kz
