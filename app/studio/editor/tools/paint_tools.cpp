#include "app/studio/editor/tools/paint_tools.h"

namespace kz {
namespace {

Stamp strokeSheet(const Area& grid, const Stamp& tip, Cell from, Cell to)
{
    Stamp sheet(grid);
    for (const Cell cell : lineCells(from, to))
        sheet.put(tip, minus(cell, middleOf(tip.bounds())));
    return sheet;
}

QString paintName(const EditSession& session)
{
    return session.brush().stamp ? "stamp" : session.world().tileName(session.brush().tile.id);
}

} // namespace

Stamp BrushTool::tip() const
{
    const Brush& brush = session().brush();
    return m_erases ? Brush{.tile = Terrain::Floor, .size = brush.size}.tip() : brush.tip();
}

Cell BrushTool::lineStart(const Pointer& pointer) const
{
    return pointer.shift && m_last && m_lastLevel == session().levelIndex() ? *m_last : pointer.cell;
}

void BrushTool::paintFrom(Cell from, Cell to)
{
    m_last = to;
    m_lastLevel = session().levelIndex();
    session().paint(m_erases ? "Erase" : "Paint " + paintName(session()),
                    strokeSheet(bounds(), tip(), from, to), Step::Continue);
}

void BrushTool::press(const Pointer& pointer)
{
    paintFrom(lineStart(pointer), pointer.cell);
}

void BrushTool::drag(const Pointer& pointer)
{
    if (pointer.cell != m_last)
        paintFrom(*m_last, pointer.cell);
}

Preview BrushTool::preview(const Pointer& pointer) const
{
    return {.terrain = session().masked(strokeSheet(bounds(), tip(), lineStart(pointer), pointer.cell))};
}

Stamp LineTool::sheet(const Pointer& pointer) const
{
    const Cell from = start(pointer);
    Cell to = pointer.cell;
    if (pointer.shift)
        to = std::abs(to.x - from.x) >= std::abs(to.y - from.y) ? Cell{to.x, from.y} : Cell{from.x, to.y};
    return strokeSheet(bounds(), session().brush().tip(), from, to);
}

void LineTool::finish(const Pointer& pointer)
{
    session().paint("Draw line", sheet(pointer));
}

Preview LineTool::preview(const Pointer& pointer) const
{
    return {.terrain = session().masked(sheet(pointer))};
}

Area ShapeTool::box(const Pointer& pointer) const
{
    const Cell from = start(pointer);
    Cell offset = minus(pointer.cell, from);
    if (pointer.shift) {
        const int side = std::max(std::abs(offset.x), std::abs(offset.y));
        offset = {offset.x < 0 ? -side : side, offset.y < 0 ? -side : side};
    }
    return spanning(from, plus(from, offset));
}

Stamp ShapeTool::sheet(const Pointer& pointer) const
{
    const Brush& brush = session().brush();
    Stamp result(bounds());
    result.tile(shapeCells(m_shape, box(pointer), brush.filledShapes, bounds()), brush.pattern(),
                cornerOf(box(pointer)));
    return result;
}

void ShapeTool::finish(const Pointer& pointer)
{
    session().paint(m_shape == Shape::Ellipse ? "Draw ellipse" : "Draw rectangle", sheet(pointer));
}

Preview ShapeTool::preview(const Pointer& pointer) const
{
    return {.terrain = session().masked(sheet(pointer)),
            .box = isDragging() ? std::optional(box(pointer)) : std::nullopt};
}

Stamp FillTool::sheet(const Pointer& pointer) const
{
    const CellSet& selection = session().selection();
    const CellSet cells = pointer.shift && selection.contains(pointer.cell)
                              ? selection
                              : floodCells(level().terrain, pointer.cell, selection);
    Stamp result(bounds());
    result.tile(cells, session().brush().pattern(), cornerOf(cells.extent()));
    return result;
}

void FillTool::press(const Pointer& pointer)
{
    session().paint("Fill with " + paintName(session()), sheet(pointer));
}

Preview FillTool::preview(const Pointer& pointer) const
{
    const Brush& brush = session().brush();
    if (!brush.stamp && !pointer.shift && !brush.mirrorX && !brush.mirrorY &&
        level().terrain.tileAt(pointer.cell) == brush.tile)
        return {.box = spanning(pointer.cell, pointer.cell).intersected(bounds())};
    return {.terrain = session().masked(sheet(pointer))};
}

void PickerTool::finish(const Pointer& pointer)
{
    CellSet cells(bounds());
    cells.insert(span(pointer));
    session().pickStamp(Stamp(level().terrain, cells));
}

Preview PickerTool::preview(const Pointer& pointer) const
{
    return {.box = span(pointer), .cursor = Qt::CrossCursor};
}

} // namespace kz
