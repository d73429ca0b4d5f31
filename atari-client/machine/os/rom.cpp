#include "atari-client/machine/os/rom.h"

#include "atari-client/machine/keyboard.h"
#include "atari-client/machine/os/font.h"
#include "atari-client/machine/unmodelled.h"
#include "atari-client/machine/xex.h"

namespace kz::atari {
namespace {

constexpr Address fontAddress = 0xE000;
constexpr Address keyTableAddress = 0xFB51;

/// os.s, assembled by the build.
constexpr char osInHex[] =
#include "os.hex"
    ;

} // namespace

Rom::Rom()
{
    for (const Segment& segment : Xex::parse(QByteArray::fromHex(osInHex)).segments)
        place(segment.start,
              {reinterpret_cast<const Byte*>(segment.bytes.data()), size_t(segment.bytes.size())});
    place(fontAddress, systemFont());
    place(keyTableAddress, keyDefinitions());
}

void Rom::place(Address address, std::span<const Byte> bytes)
{
    std::ranges::copy(bytes, m_bytes.begin() + (address - start));
    std::fill_n(m_present.begin() + (address - start), bytes.size(), true);
}

void Rom::throwMissing(Address address)
{
    throw Unmodelled{"the OS ROM's content at " + hex(address)};
}

} // namespace kz::atari
