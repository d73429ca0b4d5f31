#pragma once

#include "engine/world/art/appearance.h"
#include "engine/world/formats/world_file.h"

namespace kz {

inline constexpr int tmxTileSide = 16;
/// The bundled terrains' picture, which all the maps in a folder share.
inline constexpr const char* tmxTilesetImage = "killzone-tiles.png";

/// A tileset of an exported map. Its picture lies beside the map, and has the tiles in a row.
struct TmxTileset {
    struct Tile {
        QString type;
        Appearance appearance;
        Spawn spawn; ///< What an object with this tile places, if its type is "spawn".
    };

    QString name;
    QString image;
    std::vector<Tile> tiles;
};

/// The terrains, the world's own tiles if it has any, and last the things that objects show. `stem` starts
/// the names of the pictures that are this world's alone.
std::vector<TmxTileset> tmxTilesetsOf(const World& world, const QString& stem);

/// The whole world as one Tiled map, with a group of layers for each level. Its layers are compressed if it
/// would otherwise be longer than `mostBytes`.
QByteArray writeTmx(const World& world, const QString& stem = "world", qint64 mostBytes = maxWorldFileBytes);

} // namespace kz
