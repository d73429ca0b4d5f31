#pragma once

#include "engine/world/geometry.h"

#include <optional>

namespace kz {

/// Row by row.
template <typename Visit>
void forEachCell(const Area& area, const Visit& visit)
{
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x)
            visit(Cell{x, y});
    }
}

/// The first cell, row by row, that passes the test.
template <typename Test>
std::optional<Cell> findCell(const Area& area, const Test& test)
{
    for (int y = area.y; y < area.bottom(); ++y) {
        for (int x = area.x; x < area.right(); ++x) {
            if (test(Cell{x, y}))
                return Cell{x, y};
        }
    }
    return std::nullopt;
}

} // namespace kz
