#include "app/studio/editor/tools/select_tool.h"

namespace kz {

bool SelectTool::grabs(const Pointer& pointer) const
{
    return !pointer.shift && !pointer.control && session().selection().contains(pointer.cell);
}

void SelectTool::press(const Pointer& pointer)
{
    SpanTool::press(pointer);
    m_pressed = pointer;
    m_travelled = false;
    if (grabs(pointer))
        m_move = {level().terrain, session().selection()};
}

void SelectTool::drag(const Pointer& pointer)
{
    m_travelled |= pointer.cell != m_pressed.cell;
    if (!m_move || !m_travelled)
        return;
    const Cell offset = minus(pointer.cell, m_pressed.cell);
    TerrainGrid moved = m_move->terrain;
    m_move->selection.forEach([&](Cell cell) { moved.set(cell, Terrain::Floor); });
    m_move->selection.forEach(
        [&](Cell cell) { moved.set(plus(cell, offset), m_move->terrain.tileAt(cell)); });
    session().editLevel(
        "Move selection", [&](Level& edited) { edited.terrain = moved; }, Step::Continue);
    session().setSelection(m_move->selection.shifted(offset));
}

void SelectTool::finish(const Pointer& pointer)
{
    if (std::exchange(m_move, std::nullopt) && m_travelled)
        return;
    CellSet cells = m_wand ? floodCells(level().terrain, pointer.cell) : CellSet(bounds());
    // A plain click with the rectangle selects nothing.
    if (!m_wand && (m_travelled || m_pressed.shift || m_pressed.control))
        cells.insert(span(pointer));

    const CellSet& old = session().selection();
    if (m_pressed.shift && m_pressed.control)
        cells = old.without(old.without(cells));
    else if (m_pressed.shift)
        cells = old.united(cells);
    else if (m_pressed.control)
        cells = old.without(cells);
    session().setSelection(std::move(cells));
}

void SelectTool::abandon()
{
    SpanTool::abandon();
    if (auto move = std::exchange(m_move, std::nullopt))
        session().setSelection(std::move(move->selection));
}

Preview SelectTool::preview(const Pointer& pointer) const
{
    if (m_move || (!isDragging() && grabs(pointer)))
        return {.cursor = Qt::SizeAllCursor};
    return {.box = m_wand ? spanning(pointer.cell, pointer.cell).intersected(bounds()) : span(pointer),
            .cursor = Qt::CrossCursor};
}

} // namespace kz
