#include "engine/wire/stream/string_codec.h"

#include "engine/wire/packed_pixels.h"
#include "engine/wire/stream/picture.h"
#include "engine/world/words.h"

namespace kz::stream {

void writeColour(ByteWriter& writer, uint32_t colour)
{
    for (const uint32_t shift : {16U, 8U, 0U})
        writer.u8(colour >> shift);
}

uint32_t readColour(ByteReader& reader)
{
    const auto reversed = static_cast<uint32_t>(reader.fixed("colour", 3));
    const uint32_t colour = (reversed & 0xffU) << 16U | (reversed & 0xff00U) | reversed >> 16U;
    reader.explain([colour] { return colourText(colour); });
    return colour;
}

QByteArray encode(const NameTag& tag)
{
    ByteWriter writer;
    writeColour(writer, tag.colour);
    writer.raw(tag.name);
    return writer.bytes();
}

NameTag readNameTag(ByteReader& reader)
{
    return {readColour(reader), reader.raw("name", reader.remaining())};
}

QByteArray encode(const HoldRow& row)
{
    ByteWriter writer;
    writer.u8(row.look);
    writer.u8(row.drawing);
    writer.str(row.name);
    writer.u16(row.count);
    return writer.bytes();
}

HoldRow readHoldRow(ByteReader& reader)
{
    const uint8_t look = reader.u8("look");
    reader.explain([look] { return describeLook(look); });
    return {look, reader.u8("drawing"), reader.str("name"), reader.u16("count")};
}

QByteArray encode(const SideRow& row)
{
    ByteWriter writer;
    writer.u8(row.flags);
    writer.u8(row.place);
    writeColour(writer, row.colour);
    writer.str(row.name);
    writer.u16(row.points);
    return writer.bytes();
}

SideRow readSideRow(ByteReader& reader)
{
    const uint8_t flags = reader.u8("flags");
    reader.explain([flags] { return flagsIn(sideFlagNames, flags); });
    return {flags, reader.u8("place"), readColour(reader), reader.str("name"), reader.u16("points")};
}

QByteArray encode(const Sprite& sprite)
{
    ByteWriter writer;
    writer.u8((sprite.isGround ? IsGround : 0) | (sprite.turns ? Turns : 0) |
              (sprite.secondFrame ? HasTwoFrames : 0));
    writer.u8(sprite.under);
    for (const uint32_t colour : sprite.palette)
        writeColour(writer, colour);
    writePixels(writer, sprite.pixels);
    if (sprite.secondFrame)
        writePixels(writer, *sprite.secondFrame);
    writer.raw(sprite.name);
    return writer.bytes();
}

Sprite readSprite(ByteReader& reader)
{
    const uint8_t flags = reader.u8("flags");
    reader.explain([flags] { return flagsIn(drawingFlagNames, flags); });
    Sprite sprite{(flags & IsGround) != 0, (flags & Turns) != 0, reader.u8("under")};
    for (uint32_t& colour : sprite.palette)
        colour = readColour(reader);
    readPixels(reader, "pixels", sprite.pixels);
    if ((flags & HasTwoFrames) != 0)
        readPixels(reader, "pixels", sprite.secondFrame.emplace());
    if (reader.more())
        sprite.name = reader.raw("name", reader.remaining());
    return sprite;
}

QString describeLook(uint8_t look)
{
    const LookClass lookClass = classOf(look);
    const size_t shape = look & shapeMask;
    const QString start = nameIn(lookClassNames, static_cast<int>(lookClass)) + QString(", ");
    if (lookClass == LookClass::Item || lookClass == LookClass::Carried)
        return start + nameIn(itemShapeNames, static_cast<int>(shape));
    if (lookClass == LookClass::Shot || lookClass == LookClass::OwnShot)
        return start + actionNames[shape % allDirections.size()].name;
    if (lookClass == LookClass::Bomb)
        return start + (shape == 0 ? "laid" : "about to go off");
    return start + (shape < glyphNames.size() ? glyphNames[shape] : "unknown");
}

} // namespace kz::stream
