#include "engine/wire/packed_pixels.h"

namespace kz {
namespace {

constexpr size_t pixelsPerByte = 4;

} // namespace

void writePixels(ByteWriter& writer, std::span<const uint8_t> pixels)
{
    for (size_t at = 0; at < pixels.size(); at += pixelsPerByte)
        writer.u8(pixels[at] << 6 | pixels[at + 1] << 4 | pixels[at + 2] << 2 | pixels[at + 3]);
}

void readPixels(ByteReader& reader, const char* name, std::span<uint8_t> pixels)
{
    const QByteArray packed = reader.raw(name, static_cast<qsizetype>(pixels.size() / pixelsPerByte));
    for (size_t at = 0; reader.ok() && at < pixels.size(); ++at) {
        const auto four = static_cast<uint8_t>(packed[static_cast<qsizetype>(at / pixelsPerByte)]);
        pixels[at] = four >> (6 - 2 * (at % pixelsPerByte)) & 3;
    }
}

} // namespace kz
