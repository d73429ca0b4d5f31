#pragma once

#include "app/studio/editor/model/object_group.h"
#include "app/studio/editor/model/stamp.h"

namespace kz {

/// A piece of a level, lifted out to be put down elsewhere. Its cells count from its own corner.
struct Clipping {
    World parts;   ///< Has no levels. It says what the clipping's tile numbers and names stand for.
    Stamp terrain; ///< The size of the clipping. It is all holes if only objects were taken.
    std::vector<Spawn> spawns;
    std::vector<Portal> portals; ///< One with an empty `to` arrives within the clipping.

    Area bounds() const { return terrain.bounds(); }
    bool hasObjects() const { return !spawns.empty() || !portals.empty(); }
};

Clipping clip(const World& world, const Level& level, const ObjectGroup& group);
/// All of the level.
Clipping clip(const World& world, const Level& level);
Clipping turned(Clipping clipping, Turn turn);

/// What came of putting a clipping into a world.
struct Placement {
    ObjectGroup group; ///< What it became.
    QString remark;    ///< What was added, assumed or left out, in sentences.
    QString fault;     ///< Why it was not done. The world is then not to be used.
};

/// Puts it down with its corner on that cell, and gives the world the parts that it needs.
Placement place(World& world, int level, Clipping clipping, Cell corner);

} // namespace kz
