#pragma once

#include "engine/import/legend.h"
#include "engine/world/formats/loaded_world.h"

namespace kz {

/// What the user has said about a map. Whatever is left out is guessed if it is clear.
struct MapChoices {
    QString layer; ///< The one that holds the walls.
    Legend legend;
    std::vector<int> maps; ///< Indices into the file's maps; empty for all.
};

struct OpenedWorld : LoadedWorld {
    bool hasMarks = false; ///< The file holds grids of marks, so other MapChoices give another result.
};

/// The grids in a text, Moving AI, Tiled, LDtk or Ogmo map, or in a picture. If `path` is absolute, the
/// tilesets and levels that the file names are read from beside it.
MapFile readMaps(const QByteArray& bytes, const QString& path, const QString& layer = {});

/// Reads a .kzworld, or makes a world of a map. Where a map is not clear, the error says what to choose.
OpenedWorld readWorldOrMap(const QByteArray& bytes, const QString& path, const MapChoices& choices = {});

/// readWorldOrMap(), by path or by a bundled world's name.
OpenedWorld loadWorldOrMap(const QString& pathOrName, const MapChoices& choices = {});

/// loadWorldOrMap(), with the findings of checkWorld() added by line.
OpenedWorld loadAndCheckWorld(const QString& pathOrName, const MapChoices& choices = {});

/// The indices that a text such as "1-20,35" names, counting from 1; nothing if it is not of that form.
std::optional<std::vector<int>> parseMapNumbers(const QString& text);

} // namespace kz
