#pragma once

#include "engine/world/geometry.h"

#include <optional>
#include <span>
#include <vector>

namespace kz {

/// The values are those of the stream protocol.
enum class Terrain : uint8_t { Floor, Wall, Water, Cover, Sanctuary };

struct TerrainInfo {
    Terrain terrain;
    char mark;
    const char* name;
    const char* help;
};

inline constexpr std::array<TerrainInfo, 5> allTerrains{{
    {Terrain::Floor, '.', "Floor", "Open ground."},
    {Terrain::Wall, '#', "Wall", "Stops feet and sight."},
    {Terrain::Water, '~', "Water", "Stops feet, not sight."},
    {Terrain::Cover, '%', "Cover", "A defender here gains the cover bonus."},
    {Terrain::Sanctuary, '_', "Sanctuary", "No fights and no mobs; health returns."},
}};

constexpr const TerrainInfo& infoOf(Terrain terrain)
{
    return allTerrains[static_cast<size_t>(terrain)];
}

std::optional<Terrain> terrainFromMark(char32_t mark);

/// The terrains are tiles 0 to 4, and a world's own tiles follow in its order.
using TileId = uint8_t;
inline constexpr TileId firstOwnTile = allTerrains.size();

/// What a cell holds.
struct Tile {
    TileId id;
    Terrain like;

    constexpr Tile(Terrain terrain = Terrain::Floor) : id(static_cast<TileId>(terrain)), like(terrain) {}
    constexpr Tile(TileId tile, Terrain terrain) : id(tile), like(terrain) {}

    bool operator==(const Tile&) const = default;
};

enum class Walker : uint8_t { Player, Mob };

constexpr bool canStand(Walker walker, Terrain terrain)
{
    return terrain == Terrain::Floor || terrain == Terrain::Cover ||
           (terrain == Terrain::Sanctuary && walker == Walker::Player);
}

/// A level's cells. Everything outside it reads as wall. Each cell has a tile and the terrain that the tile
/// is like, which is all that walking, sight and older clients need.
class TerrainGrid {
public:
    TerrainGrid() = default;
    TerrainGrid(int width, int height, Terrain fill = Terrain::Floor);

    int width() const { return m_width; }
    int height() const { return m_height; }
    Area bounds() const { return {0, 0, m_width, m_height}; }
    bool contains(Cell cell) const { return bounds().contains(cell); }
    size_t indexOf(Cell cell) const { return static_cast<size_t>(cell.y) * m_width + cell.x; }
    /// Row by row.
    const std::vector<Terrain>& cells() const { return m_cells; }
    const std::vector<TileId>& tiles() const { return m_tiles; }

    Terrain at(Cell cell) const { return contains(cell) ? m_cells[indexOf(cell)] : Terrain::Wall; }
    Tile tileAt(Cell cell) const
    {
        return contains(cell) ? Tile(m_tiles[indexOf(cell)], m_cells[indexOf(cell)]) : Terrain::Wall;
    }
    bool admits(Walker walker, Cell cell) const { return canStand(walker, at(cell)); }
    /// Does nothing outside the grid.
    void set(Cell cell, Tile tile);
    /// Each cell becomes `replacements[its id]`.
    void replaceTiles(std::span<const Tile> replacements);
    int count(Terrain terrain) const;

    /// True when no wall lies on the straight line between the cells. The same from either end.
    bool hasLineOfSight(Cell from, Cell to) const;

    bool operator==(const TerrainGrid&) const = default;

private:
    int m_width = 0;
    int m_height = 0;
    std::vector<Terrain> m_cells;
    std::vector<TileId> m_tiles;
};

} // namespace kz
