#include "engine/import/tiled/foreign_map.h"

#include "engine/import/levels.h"
#include "engine/import/tiled/tiled_objects.h"

namespace kz::tiled {
namespace {

constexpr const char* allLayersName = "All layers";
constexpr const char* objectMark = "object";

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

bool isCollision(const Object& object, const Layer& layer)
{
    if (object.type.compare("spawn", Qt::CaseInsensitive) == 0)
        return false;
    return isNamedForWalls(layer.name) || saysSolid(object.properties) ||
           meaningOfLabel(object.type) == Meaning::of(Terrain::Wall);
}

class ForeignReader {
public:
    ForeignReader(MapFile& file, const Map& map)
        : m_file(&file)
        , m_map(&map)
        , m_tileLayers(layersOfKind(map, Layer::Kind::Tiles))
        , m_area(map.infinite ? usedArea(m_tileLayers, map.line) : Area{0, 0, map.width, map.height})
    {
        for (const auto& [gid, type] : map.tileTypes) {
            if (const auto meaning = meaningOfLabel(type))
                m_stated[gid] = *meaning;
        }
        std::set<uint32_t> solid;
        for (const auto& [gid, properties] : map.tileProperties) {
            if (saysSolid(properties))
                solid.insert(gid);
        }
        // In a lone layer of walls among empty cells, shapes only trim some of the walls.
        if (!map.shapedTiles.empty() && !hasOneSparseLayer())
            solid.insert(map.shapedTiles.begin(), map.shapedTiles.end());
        for (const uint32_t gid : solid) {
            if (m_stated.value(gid) != Meaning::of(Terrain::Water))
                m_stated[gid] = Meaning::of(Terrain::Wall);
        }
    }

    void read(const QString& wanted)
    {
        const Layer* chosen = chooseLayer(wanted);
        if (chosen != nullptr && chosen->chunks.empty() && !m_map->infinite)
            throw MapFault("layer \"" + m_file->layer + "\" has no data", m_map->line);
        const Layers layers = chosen != nullptr ? Layers{chosen} : m_tileLayers;
        Shapes shapes(*m_map, {m_area.x, m_area.y}, layers.empty() ? QPointF() : layers.front()->offset);
        MarkGrid& grid = m_file->addMap(m_file->name, m_area.width, m_area.height);
        m_file->beginLayerMarks("0");
        drawTiles(grid, layers, chosen == nullptr);
        const int drawn = chosen == nullptr ? drawCollisions(grid, shapes) : 0;

        World scratch = worldForMaps({});
        scratch.levels.push_back({grid.name, TerrainGrid(grid.width, grid.height)});
        const int leftOut = ObjectReader(*m_map, shapes, m_file->lines)
                                .read(layersOfKind(*m_map, Layer::Kind::Objects), scratch, true);
        grid.spawns = scratch.levels[0].spawns;
        noteLeftOut(m_file->problems, *m_map, std::max(0, leftOut - drawn));
    }

private:
    bool isSolid(uint32_t gid) const { return m_stated.value(gid) == Meaning::of(Terrain::Wall); }

    bool hasOneSparseLayer() const
    {
        if (m_tileLayers.size() != 1)
            return false;
        int tiles = 0;
        forEachTile(*m_tileLayers[0], [&](Cell, uint32_t) { ++tiles; });
        return tiles * 2 < m_area.width * m_area.height;
    }

    bool saysWhatCollides() const
    {
        bool says = false;
        for (const Layer& layer : m_map->layers) {
            says = says || std::ranges::any_of(layer.objects,
                                               [&](const Object& any) { return isCollision(any, layer); });
            if (!says && !m_stated.isEmpty())
                forEachTile(layer, [&](Cell, uint32_t gid) { says = says || isSolid(gid); });
        }
        return says;
    }

    /// Null for all of them. A layer that is named for walls comes first.
    const Layer* chooseLayer(const QString& wanted)
    {
        QStringList names = uniqueNames(m_tileLayers);
        const bool offersAll = saysWhatCollides() && !names.contains(allLayersName);
        if (offersAll)
            names << allLayersName;
        if (names.isEmpty())
            throw MapFault("the map has no tile layer to take walls from", m_map->line);
        qsizetype index = m_file->chooseLayer(names, wanted);
        if (offersAll && wanted.isEmpty() && std::ranges::none_of(names, isNamedForWalls))
            index = m_file->chooseLayer(names, allLayersName);
        return index < std::ssize(m_tileLayers) ? m_tileLayers[index] : nullptr;
    }

    /// A higher tile covers a lower one, unless only the lower collides.
    void drawTiles(MarkGrid& grid, const Layers& layers, bool isEveryLayer)
    {
        std::vector<uint32_t> gids(grid.cells.size());
        for (const Layer* layer : layers) {
            forEachTile(*layer, [&](Cell cell, uint32_t gid) {
                if (!m_area.contains(cell))
                    return;
                uint32_t& shown =
                    gids[static_cast<size_t>(cell.y - m_area.y) * grid.width + cell.x - m_area.x];
                if (shown == 0 || isSolid(gid) || !isSolid(shown))
                    shown = gid;
            });
        }
        // A layer of walls among empty cells is all walls, whatever its tiles say.
        const bool tilesDecide =
            isEveryLayer || (std::ranges::count(gids, 0U) == 0 &&
                             std::ranges::any_of(gids, [&](uint32_t gid) { return isSolid(gid); }));
        for (size_t index = 0; index < gids.size(); ++index) {
            grid.cells[index] = m_file->idOf(QString::number(gids[index]));
            Mark& mark = m_file->marks[grid.cells[index]];
            if (const auto type = m_map->tileTypes.find(gids[index]); type != m_map->tileTypes.end())
                mark.label = type->second;
            if (tilesDecide)
                mark.stated = m_stated.value(gids[index]);
        }
    }

    /// Returns how many objects were drawn.
    int drawCollisions(MarkGrid& grid, Shapes& shapes)
    {
        const MarkId mark = m_file->idOf(objectMark);
        m_file->marks[mark].stated = Meaning::of(Terrain::Wall);
        int drawn = 0;
        std::vector<int> linesOfLost;
        for (const Layer& layer : m_map->layers) {
            for (const Object& object : layer.objects) {
                if (!isCollision(object, layer))
                    continue;
                ++drawn;
                const std::vector<Cell> cells = shapes.cellsUnder(object, grid.bounds());
                for (const Cell cell : cells)
                    grid.set(cell, mark);
                if (cells.empty())
                    linesOfLost.push_back(object.line);
            }
        }
        if (!linesOfLost.empty())
            m_file->warn(
                QString("collision objects that cover no cell (%1) make no walls: they are tiny, off the "
                        "map, or sized by a template, which Tiled can detach")
                    .arg(linesOfLost.size()),
                linesOfLost.front());
        return drawn;
    }

    MapFile* m_file;
    const Map* m_map;
    Layers m_tileLayers;
    Area m_area;
    QHash<uint32_t, Meaning> m_stated;
};

} // namespace

void readForeignMap(MapFile& file, const Map& map, const QString& wantedLayer)
{
    ForeignReader(file, map).read(wantedLayer);
}

} // namespace kz::tiled
