#pragma once

#include <array>
#include <cstdint>

/// Characters as an Atari font holds them: a byte for each row, with the leftmost pixel in the high bits.
namespace kz {

inline constexpr int atariFontBytes = 1024;

/// From a value of AtariPixels to its two bits, and back. Blue and red share 11, so cream has 10.
inline constexpr std::array<uint8_t, 4> atariBitsOfValues{0, 1, 3, 2};

} // namespace kz
