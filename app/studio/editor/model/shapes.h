#pragma once

#include "app/studio/editor/model/cell_set.h"
#include "engine/world/terrain.h"

#include <functional>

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
constexpr Cell lastCellOf(const Area& area)
{
    return {area.x + area.width - 1, area.y + area.height - 1};
}
constexpr Cell middleOf(const Area& area)
{
    return {area.x + (area.width - 1) / 2, area.y + (area.height - 1) / 2};
}

/// The area with these two cells at opposite corners.
Area spanning(Cell a, Cell b);
/// The smallest area that holds both.
Area including(const Area& area, Cell cell);
Cell clampedTo(const Area& area, Cell cell);

/// From one cell to the other by plain steps, never diagonally: nobody can walk a diagonal path, and a
/// diagonal wall can be seen through.
std::vector<Cell> lineCells(Cell from, Cell to);

/// Where each cell goes.
using CellMap = std::function<Cell(Cell)>;

enum class Turn : uint8_t { FlipX, FlipY, Right, Left };

/// The size of `box` once it is turned, at the same corner.
Area turnedBox(const Area& box, Turn turn);
/// Takes the cells of `box` to those of `turnedBox()`, with its corner at `corner`.
CellMap turning(const Area& box, Turn turn, Cell corner);
/// The nearest corner to `wanted` that keeps a box of that size within `bounds`, along each axis where it
/// fits.
Cell cornerWithin(const Area& bounds, const Area& size, Cell wanted);

enum class Shape { Rectangle, Ellipse };

/// The part of the shape in `box` that lies on `grid`. An outline, like a line, has no diagonal gaps.
CellSet shapeCells(Shape shape, const Area& box, bool filled, const Area& grid);

/// The cells of one terrain that join `start`, staying inside `within` unless that is empty.
CellSet floodCells(const TerrainGrid& terrain, Cell start, const CellSet& within = {});

} // namespace kz
