#include "engine/wire/spectator/world_additions.h"

#include "engine/wire/names.h"
#include "engine/wire/spectator/art_codec.h"
#include "engine/world/parameters.h"

namespace kz::spectator {
namespace {

/// The kinds of record below this are the values of ParameterGroup.
constexpr uint8_t tileLayerRecord = 64;
constexpr uint8_t drawingsRecord = 65;
constexpr uint8_t atariRecord = 66;

/// Whether its parts come into being with their records.
bool isAdded(const GroupInfo& info)
{
    return info.format > 1;
}

/// A tag is twice the row's place in its group, plus one if a length and bytes follow in place of a number.
void writeValue(ByteWriter& writer, size_t place, const ParameterValue& value)
{
    ByteWriter bytes;
    if (const int* number = std::get_if<int>(&value)) {
        writer.varint(place * 2);
        writer.zigzag(*number);
    } else if (const auto* text = std::get_if<QString>(&value)) {
        bytes.raw(text->toUtf8());
    } else if (const auto* drops = std::get_if<std::vector<Drop>>(&value)) {
        for (const Drop& drop : *drops) {
            bytes.text(drop.what);
            bytes.varint(drop.chance);
        }
    }
    if (bytes.size() > 0) {
        writer.varint(place * 2 + 1);
        writer.blob(bytes.bytes());
    }
}

void writePart(ByteWriter& writer, const World& world, const GroupInfo& info, int index)
{
    const std::span<const Parameter> rows = parametersOf(info.group, 2);
    if (!isAdded(info) &&
        std::ranges::all_of(rows, [&](const Parameter& row) { return row.isDefault(world, index); }))
        return;
    ByteWriter body;
    if (isAdded(info))
        body.text(nameOf(world, info.group, index));
    else
        body.varint(index);
    for (size_t place = 0; place < rows.size(); ++place)
        writeValue(body, place, rows[place].value(world, index));
    writer.u8(info.group);
    writer.blob(body.bytes());
}

ParameterValue readValue(ByteReader& reader, const Parameter& row)
{
    if (row.kind() == ParameterKind::Text || row.kind() == ParameterKind::Name)
        return reader.text(row.key, maxTextBytes);
    if (row.kind() == ParameterKind::Drops) {
        std::vector<Drop> drops;
        reader.within(reader.count(row.key, reader.remaining()), [&] {
            while (reader.more() && std::ssize(drops) <= row.maximum)
                drops.push_back({reader.text("what", maxTextBytes), reader.number("chance", milli)});
        });
        if (std::ssize(drops) > row.maximum)
            reader.fail();
        return drops;
    }
    const int64_t number = reader.zigzag(row.key);
    if (!row.allows(number))
        reader.fail();
    return static_cast<int>(number);
}

void readValues(ByteReader& reader, World& world, ParameterGroup group, int index)
{
    const std::span<const Parameter> rows = parametersOf(group, 2);
    while (reader.more()) {
        const int tag = reader.number("tag", UINT16_MAX);
        const bool hasLength = tag % 2 != 0;
        if (tag / 2 >= std::ssize(rows)) {
            if (hasLength)
                reader.raw("unknown", reader.count("length", reader.remaining()));
            else
                reader.zigzag("unknown");
            continue;
        }
        const Parameter& row = rows[tag / 2];
        const ParameterValue value = readValue(reader, row);
        if (hasLength == std::holds_alternative<int>(value))
            reader.fail();
        if (reader.ok())
            row.setValue(world, index, value);
    }
}

void readPart(ByteReader& reader, World& world, const GroupInfo& info)
{
    const int count = countOf(world, info.group);
    if (isAdded(info) ? count >= info.most : count == 0)
        return reader.fail();
    const int index = isAdded(info) ? addPart(world, info.group, reader.text("name", maxTextBytes))
                                    : reader.number("index", count - 1);
    if (info.group != ParameterGroup::Tile)
        return readValues(reader, world, info.group, index);
    // Setting what a tile is like rewrites every level, so it is read in a world that has none.
    World alone{.tiles = {world.tiles.back()}};
    readValues(reader, alone, info.group, 0);
    world.tiles.back() = alone.tiles.front();
}

void writeTileLayer(ByteWriter& writer, size_t level, const std::vector<TileId>& tiles)
{
    const auto own = [&](size_t cell) { return tiles[cell] < firstOwnTile ? 0 : tiles[cell]; };
    ByteWriter body;
    body.varint(level);
    for (size_t cell = 0, length = 0; cell < tiles.size(); cell += length) {
        for (length = 1; cell + length < tiles.size() && own(cell + length) == own(cell);)
            ++length;
        if (length == tiles.size() && own(cell) == 0)
            return;
        body.u8(own(cell));
        body.varint(length);
    }
    writer.u8(tileLayerRecord);
    writer.blob(body.bytes());
}

void readTileLayer(ByteReader& reader, World& world, int& firstUnread)
{
    const int level = reader.number("level", static_cast<int>(world.levels.size()) - 1);
    // In order, so that a short frame cannot have one level filled over and over.
    if (level < std::exchange(firstUnread, level + 1))
        return reader.fail();
    TerrainGrid& terrain = world.levels[level].terrain;
    const QByteArray bytes = reader.raw("tile runs", reader.remaining());
    ByteReader runs(bytes);
    for (int next = 0; runs.more();) {
        const TileId id = runs.u8("tile");
        const int end = next + runs.number("length", static_cast<int>(terrain.cells().size()) - next);
        for (; id != 0 && next < end; ++next) {
            const Cell cell{next % terrain.width(), next / terrain.width()};
            terrain.set(cell, {id, terrain.at(cell)});
        }
        next = end;
    }
    if (!runs.ok())
        reader.fail();
}

} // namespace

void writeAdditions(ByteWriter& writer, const World& world, const World* known)
{
    if (world.format() == 1)
        return;
    for (const GroupInfo& info : allGroups) {
        for (int index = 0, count = countOf(world, info.group); index < count; ++index)
            writePart(writer, world, info, index);
    }
    for (size_t level = 0; level < world.levels.size(); ++level) {
        const TerrainGrid& terrain = world.levels[level].terrain;
        if (known == nullptr || level >= known->levels.size() || known->levels[level].terrain != terrain)
            writeTileLayer(writer, level, terrain.tiles());
    }
    if (!world.drawings.empty()) {
        writer.u8(drawingsRecord);
        writer.blob(drawingsBytes(world, known));
    }
    if (world.atari != AtariSettings()) {
        writer.u8(atariRecord);
        writer.blob(atariSettingsBytes(world.atari));
    }
}

void readAdditions(ByteReader& reader, World& world, const World* known)
{
    for (int firstUnreadLayer = 0; reader.more();) {
        const uint8_t kind = reader.u8("record");
        if (kind < allGroups.size())
            reader.explain(
                [&] { return QString(*allGroups[kind].key != 0 ? allGroups[kind].key : "world"); });
        reader.within(reader.count("length", reader.remaining()), [&] {
            if (kind < allGroups.size())
                readPart(reader, world, allGroups[kind]);
            else if (kind == tileLayerRecord)
                readTileLayer(reader, world, firstUnreadLayer);
            else if (kind == drawingsRecord)
                readDrawings(reader, world, known);
            else if (kind == atariRecord)
                world.atari = readAtariSettings(reader);
        });
    }
}

bool hasSoundTiles(const World& world)
{
    std::array<std::optional<Terrain>, UINT8_MAX + 1> likes;
    for (int id = 0; id < world.tileCount(); ++id)
        likes[id] = world.tile(id).like;
    return std::ranges::all_of(world.levels, [&](const Level& level) {
        return std::ranges::equal(level.terrain.tiles(), level.terrain.cells(),
                                  [&](TileId id, Terrain like) { return likes[id] == like; });
    });
}

} // namespace kz::spectator
