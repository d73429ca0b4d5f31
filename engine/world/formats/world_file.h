#pragma once

#include "engine/world/formats/loaded_world.h"

#include <QStringList>

namespace kz {

inline constexpr qint64 maxWorldFileBytes = 16 << 20;

QStringList bundledWorldNames();

/// The file that a command's WORLD means: a path if there is such a file, else a bundled world's resource.
QString resolveWorldPath(const QString& pathOrName);

/// Only the `bytes` of a file or of a bundled world, or else why they cannot be had.
LoadedWorld loadFileBytes(const QString& pathOrName);

/// A .kzworld, by path or by a bundled world's name. What a user names may be a map: see loadWorldOrMap().
LoadedWorld loadWorld(const QString& pathOrName);

/// Writes beside the target, then renames. On failure the old file is intact, and the cause is returned.
[[nodiscard]] std::optional<QString> saveAtomically(const QString& path, const QByteArray& bytes);

} // namespace kz
