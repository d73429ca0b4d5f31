#pragma once

#include "engine/world/formats/loaded_world.h"

namespace kz {

/// A map that writeTmx() made comes back as its whole world, unless `wallsLayer` is given. Any other gives
/// one level, whose walls are one tile layer's non-empty cells. No other file is opened.
LoadedWorld readTmx(const QByteArray& bytes, const QString& name, const QString& wallsLayer = {});
LoadedWorld readTmj(const QByteArray& bytes, const QString& name, const QString& wallsLayer = {});

} // namespace kz
