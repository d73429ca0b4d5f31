#pragma once

#include "app/studio/editor/tools/tool.h"

namespace kz {

/// Paints, or erases to floor, along the drag. Shift+click draws a line from where it last painted.
class BrushTool : public Tool {
public:
    BrushTool(EditSession& edited, bool erases) : Tool(edited), m_erases(erases) {}

    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    Preview preview(const Pointer& pointer) const override;

private:
    Stamp tip() const;
    Cell lineStart(const Pointer& pointer) const;
    void paintFrom(Cell from, Cell to);

    bool m_erases;
    std::optional<Cell> m_last;
    int m_lastLevel = 0;
};

class LineTool : public SpanTool {
public:
    using SpanTool::SpanTool;
    Preview preview(const Pointer& pointer) const override;

private:
    void finish(const Pointer& pointer) override;
    Stamp sheet(const Pointer& pointer) const;
};

/// Shift makes a square or a circle.
class ShapeTool : public SpanTool {
public:
    ShapeTool(EditSession& edited, Shape shape) : SpanTool(edited), m_shape(shape) {}
    Preview preview(const Pointer& pointer) const override;

private:
    void finish(const Pointer& pointer) override;
    Area box(const Pointer& pointer) const;
    Stamp sheet(const Pointer& pointer) const;

    Shape m_shape;
};

/// Shift fills the selection, whatever terrain is in it.
class FillTool : public Tool {
public:
    using Tool::Tool;
    void press(const Pointer& pointer) override;
    Preview preview(const Pointer& pointer) const override;

private:
    Stamp sheet(const Pointer& pointer) const;
};

/// A click picks a terrain; a drag captures a stamp.
class PickerTool : public SpanTool {
public:
    using SpanTool::SpanTool;
    Preview preview(const Pointer& pointer) const override;

private:
    void finish(const Pointer& pointer) override;
};

} // namespace kz
