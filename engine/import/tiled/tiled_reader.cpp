#include "engine/import/tiled/tiled_reader.h"

#include "engine/import/tiled/foreign_map.h"
#include "engine/import/tiled/tiled_objects.h"
#include "engine/world/formats/world_reader.h"

namespace kz {
namespace {

using namespace tiled;

/// In all layers together. It bounds the time that a small file of packed tiles can take.
constexpr int64_t maxTiles = 16 << 20;

void checkTileCount(const Map& map)
{
    int64_t tiles = 0;
    for (const Layer& layer : map.layers) {
        for (const Chunk& chunk : layer.chunks)
            tiles += int64_t{chunk.area.width} * chunk.area.height;
    }
    if (tiles > maxTiles)
        throw MapFault(QString("the map is too large: its layers have %1 cells; the limit is %2")
                           .arg(tiles)
                           .arg(maxTiles),
                       map.line);
}

/// A map opens without its tilesets, but then nothing says which tiles collide or how tile objects stand.
void readLinkedTilesets(Map& map, LinkedFiles& linked, Problems& problems)
{
    constexpr size_t mostTilesets = 1024;
    if (map.tilesets.size() > mostTilesets)
        throw MapFault(QString("the map has too many tilesets; the limit is %1").arg(mostTilesets), map.line);
    QStringList unread;
    for (const auto& [firstGid, tileset] : std::map(map.tilesets)) {
        if (tileset.source.isEmpty())
            continue;
        const QString text = linked.read(tileset.source).value_or("").trimmed();
        try {
            if (text.startsWith('<'))
                parseTsx(text, firstGid, map);
            else
                parseTsj(parseMapJson(text), firstGid, map);
        } catch (const MapFault&) {
            unread << '"' + tileset.source + '"';
        }
    }
    if (!unread.isEmpty())
        problems.push_back(
            {Severity::Note, "tilesets that are missing or damaged say nothing of what collides, "
                             "or of how tile objects are aligned: " +
                                 unread.join(", ")});
}

/// Higher layers cover lower ones. Counts the tiles that name no terrain.
TerrainGrid terrainOf(const World& world, const Map& map, const Layers& layers, const Area& area,
                      int& strangers)
{
    QHash<uint32_t, Tile> byGid;
    for (const auto& [gid, type] : map.tileTypes) {
        if (const auto tile = world.findTile(type))
            byGid[gid] = *tile;
        else if (const auto terrain = World().findTile(type.toLower()))
            byGid[gid] = *terrain;
    }
    TerrainGrid terrain(area.width, area.height);
    for (const Layer* layer : layers) {
        const bool holdsWalls = layer->name == wallsLayerName;
        forEachTile(*layer, [&](Cell cell, uint32_t gid) {
            const bool known = byGid.contains(gid);
            strangers += known ? 0 : 1;
            if (known || holdsWalls)
                terrain.set({cell.x - area.x, cell.y - area.y}, byGid.value(gid, Terrain::Wall));
        });
    }
    return terrain;
}

/// Each outermost group is a level.
LoadedWorld readExportedWorld(const Map& map)
{
    LoadedWorld settings = readWorld(map.properties[worldProperty].toUtf8() + "\n[[level]]\nmap = '..'\n");
    if (!settings.world)
        throw MapFault(QString("in the map's property %1: ").arg(worldProperty) +
                           settings.problems.front().message,
                       map.line);
    World& world = *settings.world;
    world.levels.clear();
    std::map<int, Layers> groups;
    for (const Layer& layer : map.layers)
        groups[layer.topGroup].push_back(&layer);
    if (groups.size() > 1 && groups.contains(-1)) {
        // A layer added outside the groups goes with the level that shows when the map is opened.
        Layers& first = std::next(groups.begin())->second;
        first.insert(first.end(), groups[-1].begin(), groups[-1].end());
        groups.erase(-1);
    }
    if (groups.size() > maxLevels)
        throw MapFault(QString("each group is a level, and a world may have %1 at most").arg(maxLevels),
                       map.line);

    LoadedWorld result;
    int strangers = 0;
    int leftOut = 0;
    for (const auto& [group, layers] : groups) {
        const Area area = usedArea(layers, map.line);
        world.levels.push_back(
            {layers.front()->groups.value(0, world.name), terrainOf(world, map, layers, area, strangers)});
        leftOut += ObjectReader(map, Shapes(map, {area.x, area.y}, layers.front()->offset), result.lines)
                       .read(layers, world, false);
    }
    if (strangers > 0)
        result.problems.push_back(
            {Severity::Warning, QString("tiles that have no terrain's or tile's type in an embedded tileset "
                                        "(%1) are walls in the layer "
                                        "\"%2\" and are left out elsewhere")
                                    .arg(strangers)
                                    .arg(wallsLayerName)});
    noteLeftOut(result.problems, map, leftOut);
    result.world = std::move(world);
    return result;
}

} // namespace

void readTiled(MapFile& file, Map map, const QString& layer, LinkedFiles& linked)
{
    checkTileCount(map);
    readLinkedTilesets(map, linked, file.problems);
    if (!layer.isEmpty() || !map.properties.contains(worldProperty))
        return readForeignMap(file, map, layer);
    LoadedWorld exported = readExportedWorld(map);
    file.whole = std::move(exported.world);
    file.lines = exported.lines;
    file.problems.insert(file.problems.end(), exported.problems.begin(), exported.problems.end());
}

} // namespace kz
