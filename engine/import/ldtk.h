#pragma once

#include "engine/import/map_file.h"
#include "engine/import/map_source.h"

namespace kz {

/// True for an LDtk project, or for one of its levels saved apart.
bool isLdtk(const QJsonValue& root);

/// A map for every level, from one IntGrid layer; or from a layer of tiles, if there is no IntGrid.
void readLdtk(MapFile& file, const QJsonValue& root, const QString& layer, LinkedFiles& linked);

} // namespace kz
