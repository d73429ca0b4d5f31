#include "engine/wire/spectator/world_codec.h"

#include "engine/wire/names.h"
#include "engine/wire/spectator/world_additions.h"
#include "engine/world/parameters.h"

namespace kz::spectator {
namespace {

constexpr int longestRun = 32;
constexpr int mostParameters = 255;

void writeParameters(ByteWriter& writer, const World& world, ParameterGroup group, int mob = 0)
{
    writer.varint(parametersOf(group).size());
    for (const Parameter& parameter : parametersOf(group))
        writer.zigzag(parameter.get(world, mob));
}

void readParameters(ByteReader& reader, World& world, ParameterGroup group, int mob = 0)
{
    const std::span<const Parameter> known = parametersOf(group);
    const int count = reader.count("parameters", mostParameters);
    for (int index = 0; index < count; ++index) {
        const int64_t value = reader.zigzag(index < std::ssize(known) ? known[index].key : "unknown");
        if (index < std::ssize(known) && known[index].allows(value))
            known[index].set(world, mob, static_cast<int>(value));
        else if (index < std::ssize(known))
            reader.fail();
    }
}

const TerrainGrid* terrainOf(const World* world, size_t level)
{
    return world != nullptr && level < world->levels.size() ? &world->levels[level].terrain : nullptr;
}

void writeTerrain(ByteWriter& writer, const TerrainGrid& terrain, const TerrainGrid* known)
{
    if (known != nullptr && *known == terrain)
        return writer.u8(0);
    writeCell(writer, {terrain.width(), terrain.height()});
    ByteWriter runs;
    const std::vector<Terrain>& cells = terrain.cells();
    for (size_t cell = 0, length = 0; cell < cells.size(); cell += length) {
        for (length = 1;
             length < longestRun && cell + length < cells.size() && cells[cell + length] == cells[cell];)
            ++length;
        runs.u8(static_cast<size_t>(cells[cell]) * longestRun + length - 1);
    }
    writer.blob(runs.bytes());
}

TerrainGrid readTerrain(ByteReader& reader, const TerrainGrid* known)
{
    const int width = reader.u8("width");
    if (width == 0)
        return known != nullptr ? *known : TerrainGrid();
    TerrainGrid terrain(width, reader.u8("height"));
    int cell = 0;
    for (const char byte : reader.raw("runs", reader.count("length", std::ssize(terrain.cells())))) {
        const auto run = static_cast<uint8_t>(byte);
        const auto kind = static_cast<Terrain>(run / longestRun);
        for (int left = run % longestRun + 1; left > 0; --left, ++cell)
            terrain.set({cell % width, cell / width}, kind <= Terrain::Sanctuary ? kind : Terrain::Floor);
    }
    return terrain;
}

void writeLevel(ByteWriter& writer, const Level& level, const TerrainGrid* known)
{
    writer.text(level.name);
    writeTerrain(writer, level.terrain, known);
    writer.varint(level.spawns.size());
    for (const Spawn& spawn : level.spawns) {
        writer.text(spawn.what);
        writer.u8(spawn.area.has_value());
        if (spawn.area) {
            writeCell(writer, {spawn.area->x, spawn.area->y});
            writeCell(writer, {spawn.area->width, spawn.area->height});
        }
        writer.varint(spawn.count);
        writer.varint(spawn.respawnMs);
        writer.varint(spawn.route.size());
        for (const Cell cell : spawn.route)
            writeCell(writer, cell);
    }
    writer.varint(level.portals.size());
    for (const Portal& portal : level.portals) {
        writeCell(writer, portal.at);
        writer.text(portal.to);
        writeCell(writer, portal.arrive);
    }
}

Level readLevel(ByteReader& reader, const TerrainGrid* known)
{
    Level level{reader.text("level", maxTextBytes), readTerrain(reader, known)};
    if (level.terrain.cells().empty())
        reader.fail();
    level.spawns.resize(reader.count("spawns", maxSpawnsPerLevel));
    for (Spawn& spawn : level.spawns) {
        spawn.what = reader.text("what", maxTextBytes);
        if (reader.u8("has area") != 0)
            spawn.area = Area{reader.u8("x"), reader.u8("y"), reader.u8("width"), reader.u8("height")};
        spawn.count = reader.number("count", maxMobs);
        spawn.respawnMs = reader.number("respawn_ms", maxRespawnMs);
        spawn.route.resize(reader.count("route", maxRouteLength));
        std::ranges::generate(spawn.route, [&] { return readCell(reader); });
    }
    level.portals.resize(reader.count("portals", maxPortalsPerLevel));
    for (Portal& portal : level.portals)
        portal = {readCell(reader), reader.text("to", maxTextBytes), readCell(reader)};
    return level;
}

} // namespace

void writeCell(ByteWriter& writer, Cell cell)
{
    writer.u8(cell.x);
    writer.u8(cell.y);
}

Cell readCell(ByteReader& reader)
{
    return {reader.u8("x"), reader.u8("y")};
}

void writeWorld(ByteWriter& writer, const World& world, const World* known)
{
    writer.text(world.name);
    writeParameters(writer, world, ParameterGroup::Rules);
    writeParameters(writer, world, ParameterGroup::Player);
    writer.varint(world.mobs.size());
    for (int index = 0; index < std::ssize(world.mobs); ++index) {
        const MobType& mob = world.mobs[index];
        writer.text(mob.name);
        writer.u8(mob.behaviour);
        writer.varint(mob.glyph ? static_cast<int>(*mob.glyph) + 1 : 0);
        writer.varint(mob.colour ? *mob.colour + 1 : 0);
        writeParameters(writer, world, ParameterGroup::Mob, index);
    }
    writer.varint(world.levels.size());
    for (size_t index = 0; index < world.levels.size(); ++index)
        writeLevel(writer, world.levels[index], terrainOf(known, index));
    writeAdditions(writer, world, known);
}

SharedWorld readWorld(ByteReader& reader, const World* known, WorldExtent extent)
{
    reader.carrying(Cargo::Terrain);
    World world{reader.text("world", maxTextBytes)};
    readParameters(reader, world, ParameterGroup::Rules);
    readParameters(reader, world, ParameterGroup::Player);
    world.mobs.resize(reader.count("mobs", maxMobTypes));
    for (int index = 0; index < std::ssize(world.mobs); ++index) {
        MobType& mob = world.mobs[index];
        mob.name = reader.text("mob", maxTextBytes);
        if (const uint8_t behaviour = reader.u8("behaviour"); behaviour < allBehaviours.size())
            mob.behaviour = static_cast<Behaviour>(behaviour);
        if (const int glyph = reader.number("glyph", UINT8_MAX); glyph > 0 && glyph <= std::ssize(glyphNames))
            mob.glyph = static_cast<Glyph>(glyph - 1);
        if (const int colour = reader.number("colour", 1 << 24); colour > 0)
            mob.colour = colour - 1;
        readParameters(reader, world, ParameterGroup::Mob, index);
    }
    world.levels.resize(reader.count("levels", maxLevels));
    for (size_t index = 0; index < world.levels.size(); ++index)
        world.levels[index] = readLevel(reader, terrainOf(known, index));
    if (world.levels.empty())
        reader.fail();
    if (extent == WorldExtent::ToTheEnd)
        readAdditions(reader, world, known);
    if (reader.ok() && !hasSoundTiles(world))
        reader.fail();
    return reader.ok() ? std::make_shared<const World>(std::move(world)) : nullptr;
}

} // namespace kz::spectator
