#pragma once

#include "engine/wire/bytes.h"

#include <span>

namespace kz {

/// Pixels of two bits go four to a byte, with the leftmost in the high bits.
void writePixels(ByteWriter& writer, std::span<const uint8_t> pixels);
void readPixels(ByteReader& reader, const char* name, std::span<uint8_t> pixels);

} // namespace kz
