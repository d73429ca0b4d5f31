#pragma once

#include "engine/import/map_file.h"

namespace kz {

/// The .map format of the Moving AI pathfinding benchmarks.
void readMovingAiMap(MapFile& file, QString text);

/// The format has no cover or sanctuary; they are written as ground.
QByteArray writeMovingAiMap(const TerrainGrid& terrain);

} // namespace kz
