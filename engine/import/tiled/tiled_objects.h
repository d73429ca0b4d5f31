#pragma once

#include "engine/import/tiled/tiled_shapes.h"

namespace kz::tiled {

/// Turns objects of the types "spawn", "route" and "portal" into a level's spawns and portals.
class ObjectReader {
public:
    ObjectReader(const Map& map, const Shapes& shapes, SourceLines& lines);

    /// Adds to the world's last level. In a `foreign` map, whose types may mean something else, a spawn must
    /// name a mob that exists and no portal is taken. Returns how many objects were left out.
    int read(const std::vector<const Layer*>& layers, World& world, bool foreign);

private:
    Area areaOf(const Object& object) const;
    Spawn spawnOf(const Object& object, const Level& level) const;

    const Map* m_map;
    Shapes m_shapes;
    SourceLines* m_lines;
    QHash<int, const Object*> m_routes;
};

/// Notes the image layers, and that so many objects were left out.
void noteLeftOut(Problems& problems, const Map& map, int objects);

} // namespace kz::tiled
