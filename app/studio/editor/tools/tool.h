#pragma once

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/shapes.h"

#include <QPointF>

namespace kz {

struct Pointer {
    Cell cell;        ///< May lie off the level.
    QPointF point;    ///< In cells, with fractions.
    double reach = 0; ///< How near, in cells, counts as touching an edge.
    bool shift = false;
    bool control = false;
    bool doubleClick = false;
    std::optional<int> routeLeg; ///< On the way that the chosen spawn's patrol walks: where a point would go.
};

/// What a tool shows of what it is about to do.
struct Preview {
    std::optional<Stamp> terrain; ///< The size of the level.
    std::optional<Area> box;
    std::optional<Cell> ghost; ///< Where the chosen mob would stand.
    std::optional<Cell> portal;
    std::optional<std::pair<Cell, Cell>> link;
    std::optional<Cell> heldCorner; ///< Where the session's held clipping would go.
    Qt::CursorShape cursor = Qt::ArrowCursor;
};

/// Turns the pointer into edits. press() is followed by any number of drag() and then by release() or
/// abandon(), and between those nothing but the tool changes the document or the level.
class Tool {
public:
    explicit Tool(EditSession& edited) : m_session(edited) {}
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    virtual void press(const Pointer& pointer) = 0;
    virtual void drag(const Pointer&) {}
    virtual void release(const Pointer&) {}
    virtual void abandon() {}
    /// Escape outside a drag. True if there was something to let go of.
    virtual bool dismiss() { return false; }
    /// True if the tool has its own use for this right click.
    virtual bool rightClick(const Pointer&) { return false; }
    /// What the tool is waiting for, to stand in the status bar until it comes.
    virtual QString prompt() const { return {}; }
    virtual Preview preview(const Pointer& pointer) const = 0;

protected:
    EditSession& session() const { return m_session; }
    const Level& level() const { return m_session.level(); }
    Area bounds() const { return level().terrain.bounds(); }

private:
    EditSession& m_session;
};

/// A tool that does its work when the button comes up, from where it went down.
class SpanTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override { m_start = pointer.cell; }
    void abandon() override { m_start.reset(); }

    void release(const Pointer& pointer) override
    {
        finish(pointer);
        m_start.reset();
    }

protected:
    virtual void finish(const Pointer& pointer) = 0;
    bool isDragging() const { return m_start.has_value(); }
    /// While only hovering, the cell under the pointer.
    Cell start(const Pointer& pointer) const { return m_start.value_or(pointer.cell); }
    /// The part of the dragged box that lies on the level.
    Area span(const Pointer& pointer) const
    {
        return spanning(start(pointer), pointer.cell).intersected(bounds());
    }

private:
    std::optional<Cell> m_start;
};

std::unique_ptr<Tool> makeTool(ToolKind kind, EditSession& session);

} // namespace kz
