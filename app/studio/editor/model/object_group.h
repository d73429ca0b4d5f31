#pragma once

#include "app/studio/editor/model/shapes.h"
#include "engine/world/world.h"

namespace kz {

/// A spawn or a portal of the current level.
struct ObjectRef {
    enum class Kind { Spawn, Portal };

    Kind kind;
    int index;

    auto operator<=>(const ObjectRef&) const = default;
};

/// Some of a level's objects, and the cells whose terrain goes wherever they go. Either may be empty.
struct ObjectGroup {
    std::vector<ObjectRef> objects; ///< In ascending order.
    CellSet cells;

    bool isEmpty() const { return objects.empty() && cells.isEmpty(); }
    bool contains(ObjectRef object) const { return std::ranges::binary_search(objects, object); }
};

/// Those whose figures stand on the cells.
std::vector<ObjectRef> objectsOn(const Level& level, const CellSet& cells);
/// The smallest area that holds the cells, the objects, their routes, and arrivals right beside those.
Area extentOf(const Level& level, const ObjectGroup& group);
/// "Goblin spawn", "portal", "3 objects" or "selection", for the name of an undo step.
QString titleOf(const Level& level, const ObjectGroup& group);

/// Its area and its route.
Spawn mappedSpawn(Spawn spawn, const CellMap& map);

/// Moves the objects, and the cells' terrain, which leaves floor. An arrival moves too if it is on one of the
/// cells, or among the objects with its portal. Returns the cells as they are now. Returns `nullopt`, and
/// changes nothing, if the group would leave the level or two portals would share a cell.
std::optional<CellSet> moveGroup(World& world, int level, const ObjectGroup& group, const CellMap& map);
/// The cells become floor.
void removeGroup(Level& level, const ObjectGroup& group);

} // namespace kz
