#pragma once

#include "engine/world/geometry.h"

#include <QHash>
#include <QRectF>
#include <QStringList>

#include <map>
#include <vector>

/// What matters here of a Tiled map, whether it came as TMX or as TMJ.
namespace kz::tiled {

/// Thrown by the parts of the reader, and caught at its door.
struct Fault : std::exception {
    Fault(QString cause, int sourceLine) : message(std::move(cause)), line(sourceLine) {}

    QString message;
    int line;
};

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
    int id = 0;
    int line = 0;
    QString name;
    QString type;
    QRectF bounds;         ///< In pixels, as are the points.
    QList<QPointF> points; ///< Of a polygon or polyline.
    Properties properties;
};

struct Layer {
    enum class Kind : uint8_t { Tiles, Objects, Image };

    Kind kind = Kind::Tiles;
    QString name;
    QStringList groups; ///< Outermost first.
    int topGroup = -1;  ///< Tells apart outermost groups of one name; -1 outside any.
    std::vector<Chunk> chunks;
    std::vector<Object> objects;
};

struct Map {
    int line = 0;
    QString orientation;
    int width = 0;
    int height = 0;
    QSizeF tileSize;
    bool infinite = false;
    Properties properties;
    std::map<uint32_t, QString> tileTypes; ///< By gid, from embedded tilesets.
    std::vector<Layer> layers;             ///< Bottom to top.
};

inline constexpr int maxGroupDepth = 64;
inline constexpr size_t maxLayers = 1024;

/// The names by which an exported world is known again.
inline constexpr const char* worldProperty = "killzone_world";
inline constexpr const char* wallsLayerName = "Walls";

Map parseTmx(const QString& text);
Map parseTmj(const QString& text);

/// Refuses what no level can be made of, before any tiles are read.
void checkHeader(const Map& map);
/// Refuses a layer past the limits.
void addLayer(Map& map, Layer layer, int line);
/// One for each cell of the chunk, row by row, without the flip flags.
std::vector<uint32_t> gidsOf(const Chunk& chunk, const QString& layerName);

} // namespace kz::tiled
