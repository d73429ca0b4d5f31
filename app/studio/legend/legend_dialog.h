#pragma once

#include "engine/import/world_or_map.h"

#include <functional>

class QWidget;

namespace kz {

struct LegendQuestion {
    QString title;
    QString verb;
    World world; ///< That the maps will go into. Its tiles, items and mobs are offered.
    /// The maps with that layer as their walls, or with the likeliest for an empty name.
    std::function<MapFile(const QString& layer)> read;
    MapChoices choices; ///< To start from.
    int mostMaps = maxLevels;
};

/// True if the file's layer, legend or choice of maps cannot be guessed.
bool needsAsking(const MapFile& file, int mostMaps = maxLevels);

/// Shows the map beside its marks and their counts. The answer's legend names every mark. Cancel gives
/// `nullopt`.
std::optional<MapChoices> askLegend(QWidget* parent, const LegendQuestion& question);

} // namespace kz
