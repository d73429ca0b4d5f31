#pragma once

#include "engine/world/formats/loaded_world.h"
#include "engine/world/import/tiled/tiled_map.h"

namespace kz::tiled {

/// Turns objects of the types "spawn", "route" and "portal" into a level's spawns and portals.
class ObjectReader {
public:
    /// `origin` is the map's cell at the level's top left.
    ObjectReader(const Map& map, Cell origin, SourceLines& lines);

    /// Adds to the world's last level. In a `foreign` map, whose types may mean something else, a spawn must
    /// name a mob that exists and no portal is taken. Returns how many objects were left out.
    int read(const std::vector<const Layer*>& layers, World& world, bool foreign);

private:
    QPointF toCells(QPointF pixels) const;
    Cell cellAt(QPointF pixels) const;
    Area areaOf(const Object& object) const;
    Spawn spawnOf(const Object& object, const Level& level) const;

    QSizeF m_tileSize;
    Cell m_origin;
    SourceLines* m_lines;
    QHash<int, const Object*> m_routes;
};

} // namespace kz::tiled
