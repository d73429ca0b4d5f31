#include "app/studio/editor/model/cell_set.h"

#include "app/studio/editor/model/shapes.h"

namespace kz {

CellSet::CellSet(const Area& grid) : m_grid(grid), m_members(grid.width * grid.height) {}

void CellSet::insert(Cell cell)
{
    if (!m_grid.contains(cell) || std::exchange(m_members[indexOf(cell)], 1) != 0)
        return;
    ++m_count;
    if (!m_extent.contains(cell))
        m_extent = including(m_extent, cell);
}

void CellSet::insert(const Area& area)
{
    forEachCell(area.intersected(m_grid), [this](Cell cell) { insert(cell); });
}

CellSet CellSet::united(const CellSet& other) const
{
    CellSet result = *this;
    other.forEach([&](Cell cell) { result.insert(cell); });
    return result;
}

CellSet CellSet::without(const CellSet& other) const
{
    CellSet result(m_grid);
    forEach([&](Cell cell) {
        if (!other.contains(cell))
            result.insert(cell);
    });
    return result;
}

CellSet CellSet::shifted(Cell offset) const
{
    CellSet result(m_grid);
    forEach([&](Cell cell) { result.insert(plus(cell, offset)); });
    return result;
}

} // namespace kz
