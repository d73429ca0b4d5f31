#pragma once

#include "app/studio/editor/model/shapes.h"

namespace kz {

/// A piece of terrain that may have holes: a brush, a clipping, or what a tool is about to paint.
class Stamp {
public:
    Stamp() = default;
    /// An empty stamp: every cell is a hole.
    explicit Stamp(const Area& grid) : m_terrain(grid.width, grid.height), m_cells(grid) {}
    /// The whole grid, with no holes.
    explicit Stamp(const TerrainGrid& whole);
    /// The chosen cells, cropped to their extent.
    Stamp(const TerrainGrid& source, const CellSet& chosen);

    static Stamp square(int side, Tile tile);

    /// Holes read as floor.
    const TerrainGrid& terrain() const { return m_terrain; }
    const CellSet& cells() const { return m_cells; }
    Area bounds() const { return m_terrain.bounds(); }

    void put(Cell cell, Tile kind);
    void put(const Stamp& other, Cell corner);
    /// Covers the cells with copies of `pattern`, one of which has its corner at `origin`.
    void tile(const CellSet& covered, const Stamp& pattern, Cell origin);
    /// Each cell becomes `replacements[its id]`.
    void replaceTiles(std::span<const Tile> replacements) { m_terrain.replaceTiles(replacements); }
    void pressOnto(TerrainGrid& target, Cell corner = {}) const;

    Stamp turned(Turn turn) const;

    bool operator==(const Stamp&) const = default;

private:
    TerrainGrid m_terrain;
    CellSet m_cells;
};

} // namespace kz
