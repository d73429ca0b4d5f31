#pragma once

#include "app/studio/editor/tools/tool.h"

namespace kz {

/// The part of a spawn or portal that is under the pointer.
struct Handle {
    enum class Part { Area, Edges, RoutePoint, RouteLeg, Entrance, Arrival };

    Part part;
    int index;     ///< Of the spawn or the portal.
    int point = 0; ///< On a route. For a leg, where a new point would go.
    Qt::Edges edges = {};
    int portalLevel = 0; ///< For an arrival, the level that its portal is on.
};

std::optional<Handle> handleAt(const EditSession& session, const Pointer& pointer);

/// Chooses, moves and resizes spawns, their routes, portals and the cells where portals arrive.
class ObjectTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer&) override { abandon(); }
    void abandon() override { m_held.reset(); }
    Preview preview(const Pointer& pointer) const override;

private:
    void dragSpawn(Spawn& spawn, const Pointer& pointer) const;

    std::optional<Handle> m_held;
    Cell m_pressed;
    bool m_travelled = false;
    Spawn m_original;
};

} // namespace kz
