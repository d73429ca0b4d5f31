#pragma once

#include "engine/import/map_file.h"

#include <QJsonValue>

namespace kz {

/// True for a level or a project of Ogmo Editor 3.
bool isOgmo(const QJsonValue& root);

/// One map, from a layer of tiles or a grid layer, with the level's entities.
void readOgmo(MapFile& file, const QJsonValue& root, const QString& layer);

} // namespace kz
