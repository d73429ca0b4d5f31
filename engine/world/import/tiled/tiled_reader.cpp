#include "engine/world/import/tiled/tiled_reader.h"

#include "engine/world/cells.h"
#include "engine/world/formats/map_text.h"
#include "engine/world/formats/text_decoding.h"
#include "engine/world/formats/world_reader.h"
#include "engine/world/formats/world_writer.h"
#include "engine/world/import/text_map_reader.h"
#include "engine/world/import/tiled/tiled_objects.h"

#include <QRegularExpression>

namespace kz {
namespace {

using namespace tiled;
using Layers = std::vector<const Layer*>;

/// In all layers together. It bounds the time that a small file of packed tiles can take.
constexpr int64_t maxTiles = 16 << 20;

template <typename Visit>
void forEachTile(const Layer& layer, const Visit& visit)
{
    for (const Chunk& chunk : layer.chunks) {
        const std::vector<uint32_t> gids = gidsOf(chunk, layer.name);
        auto gid = gids.begin();
        forEachCell(chunk.area, [&](Cell cell) {
            if (const uint32_t tile = *gid++; tile != 0)
                visit(cell, tile);
        });
    }
}

void checkTileCount(const Map& map)
{
    int64_t tiles = 0;
    for (const Layer& layer : map.layers) {
        for (const Chunk& chunk : layer.chunks)
            tiles += int64_t{chunk.area.width} * chunk.area.height;
    }
    if (tiles > maxTiles)
        throw Fault(QString("the map is too large: its layers have %1 cells; the limit is %2")
                        .arg(tiles)
                        .arg(maxTiles),
                    map.line);
}

/// The smallest rectangle round the layers' tiles.
Area usedArea(const Layers& layers, int line)
{
    Cell least{INT_MAX, INT_MAX};
    Cell most{INT_MIN, INT_MIN};
    for (const Layer* layer : layers) {
        forEachTile(*layer, [&](Cell cell, uint32_t) {
            least = {std::min(least.x, cell.x), std::min(least.y, cell.y)};
            most = {std::max(most.x, cell.x), std::max(most.y, cell.y)};
        });
    }
    if (least.x > most.x)
        throw Fault("there are no tiles to make a level of", line);
    const Area area{least.x, least.y, std::max(minLevelWidth, most.x - least.x + 1), most.y - least.y + 1};
    if (const auto fault = levelSizeFault(area.width, area.height))
        throw Fault(*fault, line);
    return area;
}

template <typename Test>
Layers layersWhere(const Map& map, const Test& test)
{
    Layers found;
    for (const Layer& layer : map.layers) {
        if (test(layer))
            found.push_back(&layer);
    }
    return found;
}

/// Each layer's name; where names repeat, its path; where those do too, with a number.
QStringList uniqueNames(const Layers& layers)
{
    QStringList names;
    for (const Layer* layer : layers) {
        const bool repeats = std::ranges::count(layers, layer->name, &Layer::name) > 1;
        QString name =
            (repeats ? layer->groups + QStringList(layer->name) : QStringList(layer->name)).join('/');
        const QString stem = name.isEmpty() ? "Unnamed" : name;
        name = stem;
        for (int copy = 2; names.contains(name); ++copy)
            name = stem + " #" + QString::number(copy);
        names << name;
    }
    return names;
}

/// The one name that fits the strictest pattern that any fits.
std::optional<qsizetype> onlyMatch(const QStringList& names, const QStringList& patterns)
{
    for (const QString& pattern : patterns) {
        const QStringList fitting = names.filter(QRegularExpression(pattern));
        if (!fitting.isEmpty())
            return fitting.size() == 1 ? std::optional(names.indexOf(fitting.front())) : std::nullopt;
    }
    return std::nullopt;
}

std::optional<qsizetype> findWalls(const QStringList& names, const QString& wanted)
{
    if (!wanted.isEmpty()) {
        const QString exact = "\\A" + QRegularExpression::escape(wanted) + "\\z";
        return onlyMatch(names, {exact, "(?i)" + exact});
    }
    return onlyMatch(names, {R"((?i)(\A|/)\s*(walls?|collisions?)( #\d+)?\s*\z)",
                             R"((?i)wall(?!paper)|colli[sd]|obstacle)", "^"});
}

TerrainGrid wallsOf(const Layer& layer, const Area& area)
{
    TerrainGrid terrain(area.width, area.height);
    forEachTile(layer, [&](Cell cell, uint32_t) {
        terrain.set({cell.x - area.x, cell.y - area.y}, Terrain::Wall);
    });
    return terrain;
}

LoadedWorld askForLayer(const Layers& layers, const QStringList& names, const Area& area,
                        const QString& wanted)
{
    const QString cause = wanted.isEmpty() ? "it is not clear which layer holds the walls"
                                           : "no one tile layer is named \"" + wanted + '"';
    LoadedWorld result = LoadedWorld::failure(
        cause + "; name one with `killzone convert --walls LAYER`. The tile layers are \"" +
        names.join("\", \"") + '"');
    for (qsizetype index = 0; index < names.size(); ++index)
        result.layerChoices.push_back({names[index], wallsOf(*layers[index], area)});
    return result;
}

void noteLeftOut(Problems& problems, const Map& map, int objects)
{
    QStringList images;
    for (const Layer* layer :
         layersWhere(map, [](const Layer& any) { return any.kind == Layer::Kind::Image; }))
        images << '"' + layer->name + '"';
    if (!images.isEmpty())
        problems.push_back({Severity::Note, "image layers are left out: " + images.join(", ")});
    if (objects > 0)
        problems.push_back(
            {Severity::Note,
             QString("objects that are not KillZone spawns or portals (%1) are left out").arg(objects)});
}

LoadedWorld readForeignMap(const Map& map, const QString& name, const QString& wanted)
{
    const Layers layers =
        layersWhere(map, [](const Layer& layer) { return layer.kind == Layer::Kind::Tiles; });
    if (layers.empty())
        throw Fault("the map has no tile layer to take walls from", map.line);
    const Area area = map.infinite ? usedArea(layers, map.line) : Area{0, 0, map.width, map.height};
    const QStringList names = uniqueNames(layers);
    const auto chosen = findWalls(names, wanted);
    if (!chosen)
        return askForLayer(layers, names, area, wanted);
    if (layers[*chosen]->chunks.empty() && !map.infinite)
        throw Fault("layer \"" + names[*chosen] + "\" has no data", map.line);

    LoadedWorld result;
    World world = worldAround(wallsOf(*layers[*chosen], area), name);
    std::vector<Spawn>& spawns = world.levels[0].spawns;
    const std::vector<Spawn> fallback = std::exchange(spawns, {});
    const int leftOut = ObjectReader(map, {area.x, area.y}, result.lines)
                            .read(layersWhere(map, [](const Layer&) { return true; }), world, true);
    if (std::ranges::none_of(spawns, &Spawn::isForPlayers))
        spawns.insert(spawns.end(), fallback.begin(), fallback.end());
    if (wanted.isEmpty() && layers.size() > 1)
        result.problems.push_back({Severity::Note, "the walls are the layer \"" + names[*chosen] +
                                                       "\"; the other tile layers are left out"});
    noteLeftOut(result.problems, map, leftOut);
    result.world = std::move(world);
    return result;
}

/// Higher layers cover lower ones. Counts the tiles that name no terrain.
TerrainGrid terrainOf(const Map& map, const Layers& layers, const Area& area, int& strangers)
{
    QHash<uint32_t, Terrain> byGid;
    for (const auto& [gid, type] : map.tileTypes) {
        for (const TerrainInfo& info : allTerrains) {
            if (type.compare(QLatin1String(info.name), Qt::CaseInsensitive) == 0)
                byGid[gid] = info.terrain;
        }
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
        throw Fault(QString("in the map's property %1: ").arg(worldProperty) +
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
        throw Fault(QString("each group is a level, and a world may have %1 at most").arg(maxLevels),
                    map.line);

    LoadedWorld result;
    int strangers = 0;
    int leftOut = 0;
    for (const auto& [group, layers] : groups) {
        const Area area = usedArea(layers, map.line);
        world.levels.push_back(
            {layers.front()->groups.value(0, world.name), terrainOf(map, layers, area, strangers)});
        leftOut += ObjectReader(map, {area.x, area.y}, result.lines).read(layers, world, false);
    }
    if (strangers > 0)
        result.problems.push_back(
            {Severity::Warning,
             QString("tiles that have no terrain's type in an embedded tileset (%1) are walls in the layer "
                     "\"%2\" and are left out elsewhere")
                 .arg(strangers)
                 .arg(wallsLayerName)});
    noteLeftOut(result.problems, map, leftOut);
    result.world = std::move(world);
    return result;
}

LoadedWorld readTiled(Map (*parse)(const QString&), const QByteArray& bytes, const QString& name,
                      const QString& wallsLayer)
{
    try {
        const Map map = parse(decodeText(bytes));
        checkTileCount(map);
        LoadedWorld result = wallsLayer.isEmpty() && map.properties.contains(worldProperty)
                                 ? readExportedWorld(map)
                                 : readForeignMap(map, name, wallsLayer);
        // The world reader knows every limit on names and numbers.
        Problems faults = result.world ? readWorld(writeWorld(*result.world)).problems : Problems();
        if (faults.empty())
            return result;
        for (Problem& fault : faults)
            fault.line = 0;
        assignLines(faults, result.lines);
        return {.problems = faults};
    } catch (const Fault& fault) {
        return LoadedWorld::failure(fault.message, fault.line);
    }
}

} // namespace

LoadedWorld readTmx(const QByteArray& bytes, const QString& name, const QString& wallsLayer)
{
    return readTiled(parseTmx, bytes, name, wallsLayer);
}

LoadedWorld readTmj(const QByteArray& bytes, const QString& name, const QString& wallsLayer)
{
    return readTiled(parseTmj, bytes, name, wallsLayer);
}

} // namespace kz
