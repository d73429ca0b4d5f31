#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

namespace kz {

/// A position on a level; the origin is at the top left.
struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
};

/// The values are those of the stream protocol.
enum class Direction : uint8_t { Up, Down, Left, Right };

inline constexpr std::array allDirections{Direction::Up, Direction::Down, Direction::Left, Direction::Right};

constexpr Cell stepped(Cell from, Direction direction)
{
    switch (direction) {
    case Direction::Up: return {from.x, from.y - 1};
    case Direction::Down: return {from.x, from.y + 1};
    case Direction::Left: return {from.x - 1, from.y};
    case Direction::Right: return {from.x + 1, from.y};
    }
    return from;
}

constexpr Direction opposite(Direction direction)
{
    return static_cast<Direction>(static_cast<int>(direction) ^ 1);
}

/// Steps on open ground (Manhattan distance).
inline int distance(Cell a, Cell b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// Along the longer axis, and vertical on a tie.
inline Direction towards(Cell from, Cell to)
{
    if (std::abs(to.x - from.x) > std::abs(to.y - from.y))
        return to.x < from.x ? Direction::Left : Direction::Right;
    return to.y < from.y ? Direction::Up : Direction::Down;
}

/// True for the same cell and its eight neighbours.
inline bool touches(Cell a, Cell b)
{
    return std::abs(a.x - b.x) <= 1 && std::abs(a.y - b.y) <= 1;
}

struct Area {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    int right() const { return x + width; }   ///< One past the last column.
    int bottom() const { return y + height; } ///< One past the last row.
    bool isEmpty() const { return width <= 0 || height <= 0; }
    bool contains(Cell cell) const
    {
        return cell.x >= x && cell.x < right() && cell.y >= y && cell.y < bottom();
    }

    /// Of a cell that it contains, counted row by row.
    size_t indexOf(Cell cell) const { return static_cast<size_t>(cell.y - y) * width + cell.x - x; }
    Area intersected(const Area& other) const
    {
        const int left = std::max(x, other.x);
        const int top = std::max(y, other.y);
        return {left, top, std::max(0, std::min(right(), other.right()) - left),
                std::max(0, std::min(bottom(), other.bottom()) - top)};
    }

    static Area around(Cell centre, int radius)
    {
        return {centre.x - radius, centre.y - radius, 2 * radius + 1, 2 * radius + 1};
    }

    bool operator==(const Area&) const = default;
};

/// What an Atari shows at once. Levels are divided into pages of this size from the top left.
inline constexpr int pageWidth = 40;
inline constexpr int pageHeight = 20;

inline Area pageAround(Cell cell)
{
    return {cell.x / pageWidth * pageWidth, cell.y / pageHeight * pageHeight, pageWidth, pageHeight};
}

} // namespace kz
