#pragma once

#include "engine/wire/bytes.h"
#include "engine/wire/stream/codes.h"
#include "engine/world/art/appearance.h"

/// What is inside the strings that come in pieces. Names are in the client's encoding, and colours 0xRRGGBB.
namespace kz::stream {

struct NameTag {
    uint32_t colour = 0;
    QByteArray name;

    bool operator==(const NameTag&) const = default;
};

struct HoldRow {
    uint8_t look = 0;
    uint8_t drawing = 0;
    QByteArray name;
    uint16_t count = 0;

    bool operator==(const HoldRow&) const = default;
};

struct SideRow {
    uint8_t flags = 0; ///< SideFlags.
    uint8_t place = 0;
    uint32_t colour = 0;
    QByteArray name;
    uint16_t points = 0;

    bool operator==(const SideRow&) const = default;
};

struct Sprite {
    bool isGround = false;
    bool turns = false;
    uint8_t under = 0; ///< The tile whose drawing goes beneath it.
    ArtPalette palette{};
    Pixels pixels{};
    std::optional<Pixels> secondFrame;
    QByteArray name;

    bool operator==(const Sprite&) const = default;
};

/// A name of this many bytes fits each of them.
inline constexpr int maxNameInString = 64;

void writeColour(ByteWriter& writer, uint32_t colour);
uint32_t readColour(ByteReader& reader);

QByteArray encode(const NameTag& tag);
QByteArray encode(const HoldRow& row);
QByteArray encode(const SideRow& row);
QByteArray encode(const Sprite& sprite);

NameTag readNameTag(ByteReader& reader);
HoldRow readHoldRow(ByteReader& reader);
SideRow readSideRow(ByteReader& reader);
Sprite readSprite(ByteReader& reader);

/// With one of the functions above. `nullopt` if the string is empty or too short.
template <typename Value>
std::optional<Value> decodeString(const QByteArray& string, Value (*read)(ByteReader&))
{
    ByteReader reader(string);
    Value value = read(reader);
    return reader.ok() ? std::optional(std::move(value)) : std::nullopt;
}

/// For the inspector: "teammate, knight".
QString describeLook(uint8_t look);

} // namespace kz::stream
