#pragma once

#include "app/studio/editor/tools/tool.h"

namespace kz {

/// Selects a rectangle or, as the wand, a stretch of one terrain. Shift adds, Ctrl subtracts and both
/// intersect. Dragging the selection moves its terrain and leaves floor.
class SelectTool : public SpanTool {
public:
    SelectTool(EditSession& edited, bool wand) : SpanTool(edited), m_wand(wand) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void abandon() override;
    Preview preview(const Pointer& pointer) const override;

private:
    struct Move {
        TerrainGrid terrain; ///< As it was at the press, as is the selection.
        CellSet selection;
    };

    void finish(const Pointer& pointer) override;
    bool grabs(const Pointer& pointer) const;

    bool m_wand;
    Pointer m_pressed;
    bool m_travelled = false;
    std::optional<Move> m_move;
};

} // namespace kz
