#include "engine/wire/spectator/art_codec.h"

#include "engine/wire/names.h"
#include "engine/wire/packed_pixels.h"
#include "engine/world/art/own_drawings.h"

namespace kz::spectator {
namespace {

enum DrawingBit : uint8_t {
    IsGround = 1,
    Turns = 2,
    HasPalette = 4,
    HasSecondFrame = 8,
    HasAtariWhole = 16,
    HasAtariClose = 32
};
enum AtariBit : uint8_t { WholeView = 1, ForEveryone = 2, HasAtariPalette = 4 };

QByteArray drawingBytes(const Drawing& drawing)
{
    ByteWriter writer;
    writer.text(drawing.name);
    writer.u8((drawing.isGround ? IsGround : 0) | (drawing.turns ? Turns : 0) |
              (drawing.palette ? HasPalette : 0) | (drawing.secondFrame ? HasSecondFrame : 0) |
              (drawing.atari ? HasAtariWhole : 0) | (drawing.atariClose ? HasAtariClose : 0));
    writer.varint(drawing.like ? static_cast<int>(*drawing.like) + 1 : 0);
    writer.varint(drawing.colour ? *drawing.colour + 1 : 0);
    for (size_t value = drawing.isGround ? 0 : 1; drawing.palette && value < drawing.palette->size(); ++value)
        writer.fixed((*drawing.palette)[value], 3);
    writePixels(writer, drawing.pixels);
    if (drawing.secondFrame)
        writePixels(writer, *drawing.secondFrame);
    if (drawing.atari)
        writePixels(writer, *drawing.atari);
    if (drawing.atariClose)
        writePixels(writer, *drawing.atariClose);
    return writer.bytes();
}

Drawing readDrawing(ByteReader& reader)
{
    Drawing drawing{reader.text("drawing", maxTextBytes)};
    const uint8_t bits = reader.u8("flags");
    drawing.isGround = (bits & IsGround) != 0;
    drawing.turns = (bits & Turns) != 0;
    if (const int like = reader.number("like", UINT8_MAX); like > 0 && like <= std::ssize(glyphNames))
        drawing.like = static_cast<Glyph>(like - 1);
    if (const int colour = reader.number("colour", 1 << 24); colour > 0)
        drawing.colour = colour - 1;
    if ((bits & HasPalette) != 0) {
        for (uint32_t& colour : std::span(drawing.palette.emplace()).subspan(drawing.isGround ? 0 : 1))
            colour = 0xff000000 | static_cast<uint32_t>(reader.fixed("palette", 3));
    }
    readPixels(reader, "pixels", drawing.pixels);
    if ((bits & HasSecondFrame) != 0)
        readPixels(reader, "second_frame", drawing.secondFrame.emplace());
    if ((bits & HasAtariWhole) != 0)
        readPixels(reader, "atari_whole", drawing.atari.emplace());
    if ((bits & HasAtariClose) != 0)
        readPixels(reader, "atari_close", drawing.atariClose.emplace());
    if (drawing.name.isEmpty() || (drawing.isGround && !drawing.palette))
        reader.fail();
    return drawing;
}

} // namespace

/// Each step is a number: twice a count of drawings to keep, or one more than twice the length of a new one.
QByteArray drawingsBytes(const World& world, const World* known)
{
    const auto isKnown = [&](size_t index) {
        return known != nullptr && index < std::min(world.drawings.size(), known->drawings.size()) &&
               known->drawings[index] == world.drawings[index];
    };
    ByteWriter writer;
    for (size_t next = 0; next < world.drawings.size();) {
        size_t kept = 0;
        while (isKnown(next + kept))
            ++kept;
        const QByteArray bytes = kept > 0 ? QByteArray() : drawingBytes(world.drawings[next]);
        writer.varint(kept > 0 ? 2 * kept : 2 * bytes.size() + 1);
        writer.raw(bytes);
        next += std::max<size_t>(kept, 1);
    }
    return writer.bytes();
}

void readDrawings(ByteReader& reader, World& world, const World* known)
{
    std::vector<Drawing>& drawings = world.drawings;
    while (reader.more()) {
        const int step = reader.number("step", UINT16_MAX);
        const bool isNew = step % 2 != 0;
        const auto end = std::ssize(drawings) + (isNew ? 1 : step / 2);
        if (end > maxDrawings || (!isNew && (known == nullptr || end > std::ssize(known->drawings))))
            return reader.fail();
        if (isNew)
            reader.within(step / 2, [&] { drawings.push_back(readDrawing(reader)); });
        else
            drawings.insert(drawings.end(), known->drawings.begin() + std::ssize(drawings),
                            known->drawings.begin() + end);
    }
}

QByteArray atariSettingsBytes(const AtariSettings& atari)
{
    ByteWriter writer;
    writer.u8((atari.wholeView ? WholeView : 0) | (atari.forEveryone ? ForEveryone : 0) |
              (atari.palette ? HasAtariPalette : 0));
    for (size_t index = 0; atari.palette && index < atari.palette->size(); ++index)
        writer.u8((*atari.palette)[index]);
    return writer.bytes();
}

AtariSettings readAtariSettings(ByteReader& reader)
{
    const uint8_t bits = reader.u8("flags");
    AtariSettings atari{(bits & WholeView) != 0, (bits & ForEveryone) != 0};
    if ((bits & HasAtariPalette) != 0)
        std::ranges::generate(atari.palette.emplace(), [&] { return reader.u8("palette"); });
    return atari;
}

} // namespace kz::spectator
