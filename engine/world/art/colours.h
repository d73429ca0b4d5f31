#pragma once

#include <cstdint>

namespace kz {

/// The square of how far apart two 0xRRGGBB colours look, with greys 10 steps apart giving 100.
constexpr int colourDifference(uint32_t one, uint32_t other)
{
    const auto squared = [&](uint32_t shift) {
        const int apart = static_cast<int>(one >> shift & 0xffU) - static_cast<int>(other >> shift & 0xffU);
        return apart * apart;
    };
    return (3 * squared(16) + 5 * squared(8) + 2 * squared(0) + 9) / 10;
}

} // namespace kz
