#include "engine/world/terrain.h"

namespace kz {

std::optional<Terrain> terrainFromMark(char32_t mark)
{
    for (const TerrainInfo& info : allTerrains) {
        if (static_cast<char32_t>(info.mark) == mark)
            return info.terrain;
    }
    return std::nullopt;
}

TerrainGrid::TerrainGrid(int width, int height, Terrain fill)
    : m_width(width)
    , m_height(height)
    , m_cells(static_cast<size_t>(width) * height, fill)
    , m_tiles(m_cells.size(), Tile(fill).id)
{}

void TerrainGrid::set(Cell cell, Tile tile)
{
    if (contains(cell)) {
        m_cells[indexOf(cell)] = tile.like;
        m_tiles[indexOf(cell)] = tile.id;
    }
}

void TerrainGrid::replaceTiles(std::span<const Tile> replacements)
{
    for (size_t index = 0; index < m_tiles.size(); ++index) {
        const Tile tile = replacements[m_tiles[index]];
        m_cells[index] = tile.like;
        m_tiles[index] = tile.id;
    }
}

int TerrainGrid::count(Terrain terrain) const
{
    return static_cast<int>(std::ranges::count(m_cells, terrain));
}

bool TerrainGrid::hasLineOfSight(Cell from, Cell to) const
{
    if (to < from)
        std::swap(from, to);
    const int dx = to.x - from.x;
    const int dy = -std::abs(to.y - from.y);
    const int stepY = from.y < to.y ? 1 : -1;
    int error = dx + dy;
    for (Cell cell = from; cell != to;) {
        const Cell before = cell;
        const int doubled = 2 * error;
        if (doubled >= dy) {
            error += dy;
            ++cell.x;
        }
        if (doubled <= dx) {
            error += dx;
            cell.y += stepY;
        }
        const bool squeezed =
            at({before.x, cell.y}) == Terrain::Wall && at({cell.x, before.y}) == Terrain::Wall;
        if (squeezed || (cell != to && at(cell) == Terrain::Wall))
            return false;
    }
    return true;
}

} // namespace kz
