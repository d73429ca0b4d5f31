#pragma once

#include "engine/import/map_file.h"
#include "engine/world/cells.h"

#include <QHash>
#include <QJsonValue>
#include <QRectF>
#include <QStringList>

#include <map>
#include <set>
#include <vector>

/// What matters here of a Tiled map, whether it came as TMX or as TMJ.
namespace kz::tiled {

using Properties = QHash<QString, QString>;

/// A rectangle of tiles: a finite map's whole layer, or a piece of an infinite one's.
struct Chunk {
    Area area;
    int line = 0;
    QString encoding; ///< "csv" or "base64" for `text`; empty for `gids`.
    QString compression;
    QString text;
    std::vector<uint32_t> gids;
};

struct Object {
    enum class Shape : uint8_t { Rectangle, Ellipse, Polygon, Polyline };

    int id = 0;
    int line = 0;
    QString name;
    QString type;
    QPointF position; ///< In the map's pixels, with the offsets of its layer and its groups.
    QSizeF size;
    double rotation = 0;
    uint32_t gid = 0; ///< Of a tile object, without the flip flags.
    Shape shape = Shape::Rectangle;
    QList<QPointF> points; ///< Of a polygon or polyline, from its position.
    Properties properties;
};

struct Layer {
    enum class Kind : uint8_t { Tiles, Objects, Image };

    Kind kind = Kind::Tiles;
    QString name;
    QStringList groups; ///< Outermost first.
    int topGroup = -1;  ///< Tells apart outermost groups of one name; -1 outside any.
    QPointF offset;     ///< In pixels, with those of its groups.
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
};

struct Tileset {
    QString source; ///< The file that holds it, until that has been read.
    QString objectAlignment;
};

struct Map {
    int line = 0;
    QString orientation;
    int width = 0;
    int height = 0;
    QSizeF tileSize;
    bool infinite = false;
    Properties properties;
    std::map<uint32_t, Tileset> tilesets;          ///< By first gid.
    std::map<uint32_t, QString> tileTypes;         ///< By gid.
    std::map<uint32_t, Properties> tileProperties; ///< By gid.
    std::set<uint32_t> shapedTiles;                ///< Those with a collision shape.
    std::vector<Layer> layers;                     ///< Bottom to top.
};

inline constexpr uint32_t flipFlags = 0xF0000000;
inline constexpr int maxGroupDepth = 64;
inline constexpr size_t maxLayers = 1024;

/// The names by which an exported world is known again.
inline constexpr const char* worldProperty = "killzone_world";
inline constexpr const char* wallsLayerName = "Walls";
/// Of an object that only shows what a spawn's rectangle places.
inline constexpr const char* pictureType = "picture";

Map parseTmx(const QString& text);
Map parseTmj(const QJsonValue& root);
/// These add a tileset that was in a file of its own.
void parseTsx(const QString& text, uint32_t firstGid, Map& map);
void parseTsj(const QJsonValue& tileset, uint32_t firstGid, Map& map);

/// True if a property such as `collides` or `solid` is set.
bool saysSolid(const Properties& properties);

/// Refuses what no level can be made of, before any tiles are read.
void checkHeader(const Map& map);
/// Refuses a layer past the limits.
void addLayer(Map& map, Layer layer, int line);
/// One for each cell of the chunk, row by row, without the flip flags.
std::vector<uint32_t> gidsOf(const Chunk& chunk, const QString& layerName);

/// Visits each cell that has a tile, with its gid.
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

using Layers = std::vector<const Layer*>;

Layers layersOfKind(const Map& map, Layer::Kind kind);
/// The smallest rectangle round the layers' tiles.
Area usedArea(const Layers& layers, int line);

} // namespace kz::tiled
