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
std::optional<ObjectRef> objectAt(const EditSession& session, const Pointer& pointer);
/// Whether the pointer is on a chosen object, or on terrain that goes with those.
bool isOnChosen(const EditSession& session, const Pointer& pointer);

/// Chooses, moves and resizes spawns, their routes, portals and the cells where portals arrive. A drag from
/// empty ground is a rubber band, to which Shift adds and which with Ctrl takes the terrain too.
class ObjectTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void abandon() override;
    Preview preview(const Pointer& pointer) const override;

private:
    /// What is being dragged: a rubber band, all that is chosen, or a part of one object.
    enum class Mode : uint8_t { Idle, Band, Group, Part };

    void goThrough(const Handle& end);
    void dragPart(const Pointer& pointer);
    void dragSpawn(Spawn& spawn, const Pointer& pointer) const;
    Area bandTo(const Pointer& pointer) const;

    Mode m_mode = Mode::Idle;
    std::optional<Handle> m_held;
    Pointer m_pressed;
    bool m_travelled = false;
    SharedWorld m_worldBefore;
    ObjectGroup m_groupBefore;
};

} // namespace kz
