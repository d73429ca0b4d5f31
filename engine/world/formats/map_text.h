#pragma once

#include "engine/world/mechanics.h"
#include "engine/world/problem.h"

namespace kz {

/// Rows of terrain marks, as a world's `map` and a text map hold them.
struct ParsedMap {
    struct Stranger {
        Cell cell;
        QString mark;
    };

    std::optional<TerrainGrid> terrain;
    QString error;    ///< Why there is no terrain.
    int firstRow = 0; ///< Blank lines dropped from the top.
    std::optional<Stranger>
        firstStranger; ///< A mark that is no terrain's or tile's. All such cells are floor.
    int strangers = 0;
};

/// Drops common indentation, blanks at the ends of rows and blank lines around them; pads short rows with
/// floor.
ParsedMap parseMapText(const QString& text, std::span<const TileType> tiles = {});

/// Why no level can be of this size, if none can.
std::optional<QString> levelSizeFault(int64_t width, int64_t height);

/// One line for each row, each ended by '\n'. A tile that is not among `tiles` is written as what it is like.
QString mapText(const TerrainGrid& terrain, std::span<const TileType> tiles = {});

} // namespace kz
