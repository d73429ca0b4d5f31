#pragma once

#include "engine/world/formats/loaded_world.h"

namespace kz {

/// The .map format of the Moving AI pathfinding benchmarks.
LoadedWorld readMovingAiMap(const QByteArray& bytes, const QString& name);

/// The format has no cover or sanctuary; they are written as ground.
QByteArray writeMovingAiMap(const TerrainGrid& terrain);

} // namespace kz
