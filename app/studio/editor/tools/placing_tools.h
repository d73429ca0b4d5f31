#pragma once

#include "app/studio/editor/tools/tool.h"

namespace kz {

/// A click spawns the chosen mob, item or players on one cell; a drag gives the spawn an area.
class SpawnTool : public SpanTool {
public:
    using SpanTool::SpanTool;
    Preview preview(const Pointer& pointer) const override;

private:
    void finish(const Pointer& pointer) override;
};

/// Adds points to the chosen spawn's route and drags them. A right click removes one.
class RouteTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    bool rightClick(const Pointer& pointer) override;
    Preview preview(const Pointer& pointer) const override;

private:
    const Spawn* routed() const;

    std::optional<size_t> m_point;
};

/// Drag from the entrance to the arrival, or click one and then, on any level, the other. Shift adds the way
/// back.
class PortalTool : public SpanTool {
public:
    using SpanTool::SpanTool;

    bool dismiss() override { return std::exchange(m_entrance, std::nullopt).has_value(); }
    QString prompt() const override;
    Preview preview(const Pointer& pointer) const override;

private:
    struct Entrance {
        QString level;
        Cell cell;
    };

    void finish(const Pointer& pointer) override;
    void link(int from, Cell at, Cell arrive, bool bothWays);

    std::optional<Entrance> m_entrance;
};

} // namespace kz
