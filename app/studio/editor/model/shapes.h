#pragma once

#include "app/studio/editor/model/cell_set.h"
#include "engine/world/terrain.h"

namespace kz {

constexpr Cell plus(Cell a, Cell b)
{
    return {a.x + b.x, a.y + b.y};
}
constexpr Cell minus(Cell a, Cell b)
{
    return {a.x - b.x, a.y - b.y};
}
constexpr Cell cornerOf(const Area& area)
{
    return {area.x, area.y};
}
constexpr Cell middleOf(const Area& area)
{
    return {area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2};
}

/// The area with these two cells at opposite corners.
Area spanning(Cell a, Cell b);
Cell clampedTo(const Area& area, Cell cell);

/// From one cell to the other by plain steps, never diagonally: nobody can walk a diagonal path, and a
/// diagonal wall can be seen through.
std::vector<Cell> lineCells(Cell from, Cell to);

enum class Shape { Rectangle, Ellipse };

/// The part of the shape in `box` that lies on `grid`. An outline, like a line, has no diagonal gaps.
CellSet shapeCells(Shape shape, const Area& box, bool filled, const Area& grid);

/// The cells of one terrain that join `start`, staying inside `within` unless that is empty.
CellSet floodCells(const TerrainGrid& terrain, Cell start, const CellSet& within = {});

} // namespace kz
