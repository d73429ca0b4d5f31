#pragma once

#include "engine/world/cells.h"

#include <vector>

namespace kz {

/// Some of the cells of a grid. Cells outside the grid are never in it.
class CellSet {
public:
    CellSet() = default;
    /// `grid` has its corner at the origin.
    explicit CellSet(const Area& grid);

    const Area& grid() const { return m_grid; }
    bool isEmpty() const { return m_count == 0; }
    int count() const { return m_count; }
    bool contains(Cell cell) const { return m_grid.contains(cell) && m_members[indexOf(cell)] != 0; }
    /// The smallest area that holds every member.
    const Area& extent() const { return m_extent; }

    void insert(Cell cell);
    void insert(const Area& area);

    CellSet united(const CellSet& other) const;
    CellSet without(const CellSet& other) const;
    CellSet shifted(Cell offset) const;

    template <typename Visit>
    void forEach(const Visit& visit) const
    {
        forEachCell(m_extent, [&](Cell cell) {
            if (m_members[indexOf(cell)] != 0)
                visit(cell);
        });
    }

    bool operator==(const CellSet&) const = default;

private:
    size_t indexOf(Cell cell) const { return static_cast<size_t>(cell.y) * m_grid.width + cell.x; }

    Area m_grid;
    Area m_extent;
    int m_count = 0;
    std::vector<uint8_t> m_members;
};

} // namespace kz
