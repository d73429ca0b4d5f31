#pragma once

#include "engine/world/formats/loaded_world.h"

#include <QStringList>

namespace kz {

inline constexpr qint64 maxWorldFileBytes = 16 << 20;

QStringList bundledWorldNames();

/// The file that a command's WORLD means: a path if there is such a file, else a bundled world's resource.
QString resolveWorldPath(const QString& pathOrName);

/// Reads a .kzworld, a text map, a Moving AI map or a Tiled map. `wallsLayer` names the Tiled layer whose
/// non-empty cells are the walls; without it, the layer is found if it is clear which is meant.
LoadedWorld readWorldOrMap(const QByteArray& bytes, const QString& fileName, const QString& wallsLayer = {});

/// readWorldOrMap(), by path or by a bundled world's name.
LoadedWorld loadWorld(const QString& pathOrName, const QString& wallsLayer = {});

/// loadWorld(), with the findings of checkWorld() added by line.
LoadedWorld loadAndCheckWorld(const QString& pathOrName, const QString& wallsLayer = {});

/// Writes beside the target, then renames. On failure the old file is intact, and the cause is returned.
[[nodiscard]] std::optional<QString> saveAtomically(const QString& path, const QByteArray& bytes);

} // namespace kz
