#include "engine/import/art/art_file.h"
#include "engine/world/art/own_drawings.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "tests/fuzz/fuzzer.h"

namespace kz::fuzz {

/// The first byte says what the file is called, and what is chosen in place of a guess.
QByteArrayList seeds()
{
    const QByteArray characters = QByteArray::fromHex("183c7effdb7e2442 55aaff001be41be4");
    return {
        '\0' + characters,
        "\x08\xff\xff\x01\x20\x10\x20" + characters,
        "\1"
        R"({"ColoredGfx":"1","Colors":"0E0028CA9446","Data":")" +
            characters.toHex() + "\"}",
        "\1P1\n8 8\n" + QByteArray("1 0 0 1 1 1 0 1\n").repeated(8),
        "\x17P3\n2 2\n255\n0 0 0 255 0 0 255 0 255 9 9 9\n",
    };
}

void tryInput(const QByteArray& input)
{
    if (input.isEmpty())
        return;
    const int flags = static_cast<uint8_t>(input[0]);
    ArtChoices choices{.twoFrames = (flags & 2) != 0};
    if ((flags & 4) != 0) {
        choices.sheet = {1 + flags / 32, flags / 8 % 2, flags / 128, (flags & 16) != 0};
        choices.font = static_cast<FontMode>(flags / 8 % 3);
    }
    const ArtFile file = readArtFile(input.sliced(1), (flags & 1) != 0 ? "art.png" : "art.fnt", {}, choices);
    require(file.drawings.empty() == hasErrors(file.problems), "a refusal says why");
    World world = *smallWorld();
    world.drawings = file.drawings;
    world.drawings.resize(std::min<size_t>(world.drawings.size(), maxDrawings));
    require(readWorld(writeWorld(world)).world == world, "a world can keep what is imported");
}

} // namespace kz::fuzz
