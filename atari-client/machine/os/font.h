#pragma once

#include "atari-client/machine/settings.h"

#include <array>

namespace kz::atari {

/// 128 characters of 8x8, in screen-code order. They mean what the Atari's do, in a drawing of our own.
std::array<Byte, 1024> systemFont();

} // namespace kz::atari
