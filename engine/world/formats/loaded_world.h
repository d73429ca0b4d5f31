#pragma once

#include "engine/world/problem.h"
#include "engine/world/world.h"

namespace kz {

/// A tile layer of a Tiled map that could be taken as the walls.
struct LayerChoice {
    QString name; ///< Unique in its map.
    TerrainGrid terrain;
};

/// What a reader made of a file. There is no world if the file had errors.
struct LoadedWorld {
    std::optional<World> world;
    Problems problems;
    SourceLines lines;
    std::vector<LayerChoice> layerChoices; ///< When the only fault is that the walls could be any of these.
    QByteArray bytes;                      ///< The file as it was read; set by loadWorld().
    bool imported = false;                 ///< It is a map in another format, not a .kzworld.

    static LoadedWorld failure(const QString& message, int line = 0)
    {
        return {.problems = {{Severity::Error, message, line}}};
    }
};

} // namespace kz
