#include "app/studio/editor/model/stamp.h"

namespace kz {

Stamp::Stamp(const TerrainGrid& whole) : m_terrain(whole), m_cells(whole.bounds())
{
    m_cells.insert(whole.bounds());
}

Stamp::Stamp(const TerrainGrid& source, const CellSet& chosen)
    : Stamp(Area{0, 0, chosen.extent().width, chosen.extent().height})
{
    chosen.forEach([&](Cell cell) { put(minus(cell, cornerOf(chosen.extent())), source.tileAt(cell)); });
}

Stamp Stamp::square(int side, Tile tile)
{
    Stamp result(Area{0, 0, side, side});
    forEachCell(result.bounds(), [&](Cell cell) { result.put(cell, tile); });
    return result;
}

void Stamp::put(Cell cell, Tile kind)
{
    m_terrain.set(cell, kind);
    m_cells.insert(cell);
}

void Stamp::put(const Stamp& other, Cell corner)
{
    other.m_cells.forEach([&](Cell cell) { put(plus(cell, corner), other.m_terrain.tileAt(cell)); });
}

void Stamp::tile(const CellSet& covered, const Stamp& pattern, Cell origin)
{
    const auto wrapped = [](int value, int period) {
        return period == 1 ? 0 : (value % period + period) % period;
    };
    covered.forEach([&](Cell cell) {
        const Cell source{wrapped(cell.x - origin.x, pattern.bounds().width),
                          wrapped(cell.y - origin.y, pattern.bounds().height)};
        if (pattern.m_cells.contains(source))
            put(cell, pattern.m_terrain.tileAt(source));
    });
}

void Stamp::pressOnto(TerrainGrid& target, Cell corner) const
{
    m_cells.forEach([&](Cell cell) { target.set(plus(cell, corner), m_terrain.tileAt(cell)); });
}

Stamp Stamp::turned(Turn turn) const
{
    Stamp result(turnedBox(bounds(), turn));
    const CellMap map = turning(bounds(), turn, {});
    m_cells.forEach([&](Cell cell) { result.put(map(cell), m_terrain.tileAt(cell)); });
    return result;
}

} // namespace kz
