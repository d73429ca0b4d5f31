#include "atari-client/machine/xex.h"
#include "atari-client/program/client_file.h"
#include "tests/fuzz/fuzzer.h"

namespace kz::fuzz {

using namespace atari;

QByteArrayList seeds()
{
    return {builtInClient(), QByteArray::fromHex("ffff 0020 0120 ea60 ffff e202 e302 0020 e002 e102 0020")};
}

void tryInput(const QByteArray& input)
{
    const Xex xex = Xex::parse(input);
    require(!xex.segments.empty() || !xex.error.isEmpty(), "a refusal says why");
    for (const Segment& segment : xex.segments) {
        require(segment.last() <= UINT16_MAX &&
                    input.mid(segment.fileOffset, segment.bytes.size()) == segment.bytes,
                "a segment is a part of the file that fits in memory");
    }
    settingsOf(input);
    const ClientSettings settings{"localhost", 6809, "ann"};
    if (const PatchedClient patched = patchClient(input, settings); patched.error.isEmpty())
        require(settingsOf(patched.file) == settings, "a patched client has its settings");
}

} // namespace kz::fuzz
