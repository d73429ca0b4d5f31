#include "app/studio/editor/model/shapes.h"

namespace kz {
namespace {

/// How far a cell lies from the middle of a side, with 1 at the rim. The middle one or two count as 0, so
/// that a thin ellipse reaches the ends of its box.
double reach(int position, int length)
{
    const int halfCells = std::abs(2 * position + 1 - length);
    return halfCells <= 1 ? 0 : halfCells / (length - 0.2);
}

} // namespace

Area spanning(Cell a, Cell b)
{
    return {std::min(a.x, b.x), std::min(a.y, b.y), std::abs(a.x - b.x) + 1, std::abs(a.y - b.y) + 1};
}

Area including(const Area& area, Cell cell)
{
    if (area.isEmpty())
        return spanning(cell, cell);
    const Cell last = lastCellOf(area);
    return spanning({std::min(area.x, cell.x), std::min(area.y, cell.y)},
                    {std::max(last.x, cell.x), std::max(last.y, cell.y)});
}

Cell clampedTo(const Area& area, Cell cell)
{
    return {std::clamp(cell.x, area.x, area.right() - 1), std::clamp(cell.y, area.y, area.bottom() - 1)};
}

std::vector<Cell> lineCells(Cell from, Cell to)
{
    const int across = std::abs(to.x - from.x);
    const int down = std::abs(to.y - from.y);
    std::vector<Cell> cells{from};
    for (Cell cell = from; cell != to; cells.push_back(cell)) {
        if ((2 * std::abs(cell.x - from.x) + 1) * down < (2 * std::abs(cell.y - from.y) + 1) * across)
            cell.x += to.x > from.x ? 1 : -1;
        else
            cell.y += to.y > from.y ? 1 : -1;
    }
    return cells;
}

Area turnedBox(const Area& box, Turn turn)
{
    return turn == Turn::Right || turn == Turn::Left ? Area{box.x, box.y, box.height, box.width} : box;
}

CellMap turning(const Area& box, Turn turn, Cell corner)
{
    return [box, turn, corner](Cell cell) {
        const Cell near = minus(cell, cornerOf(box));
        const Cell far = minus(lastCellOf(box), cell);
        switch (turn) {
        case Turn::FlipX: return plus(corner, {far.x, near.y});
        case Turn::FlipY: return plus(corner, {near.x, far.y});
        case Turn::Right: return plus(corner, {far.y, near.x});
        case Turn::Left: break;
        }
        return plus(corner, {near.y, far.x});
    };
}

Cell cornerWithin(const Area& bounds, const Area& size, Cell wanted)
{
    const auto within = [](int start, int slack) { return slack < 0 ? start : std::clamp(start, 0, slack); };
    return {within(wanted.x, bounds.width - size.width), within(wanted.y, bounds.height - size.height)};
}

CellSet shapeCells(Shape shape, const Area& box, bool filled, const Area& grid)
{
    const auto outside = [&](Cell cell) {
        const double x = reach(cell.x - box.x, box.width);
        const double y = reach(cell.y - box.y, box.height);
        return !box.contains(cell) || (shape == Shape::Ellipse && x * x + y * y > 1);
    };
    // Both shapes are convex, so the one corner that faces outwards tells whether a cell is on the rim.
    const Cell middle = middleOf(box);
    const auto onRim = [&](Cell cell) {
        return outside({cell.x + (cell.x > middle.x ? 1 : -1), cell.y + (cell.y > middle.y ? 1 : -1)});
    };
    CellSet cells(grid);
    forEachCell(box.intersected(grid), [&](Cell cell) {
        if (!outside(cell) && (filled || onRim(cell)))
            cells.insert(cell);
    });
    return cells;
}

CellSet floodCells(const TerrainGrid& terrain, Cell start, const CellSet& within)
{
    CellSet cells(terrain.bounds());
    std::vector<Cell> pending;
    const Tile kind = terrain.tileAt(start);
    const auto offer = [&](Cell cell) {
        if (terrain.contains(cell) && terrain.tileAt(cell) == kind && !cells.contains(cell) &&
            (within.isEmpty() || within.contains(cell))) {
            cells.insert(cell);
            pending.push_back(cell);
        }
    };
    for (offer(start); !pending.empty();) {
        const Cell cell = pending.back();
        pending.pop_back();
        for (const Direction direction : allDirections)
            offer(stepped(cell, direction));
    }
    return cells;
}

} // namespace kz
