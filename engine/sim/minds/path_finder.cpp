#include "engine/sim/minds/path_finder.h"

namespace kz {

std::optional<Direction> PathFinder::firstStep(const TerrainGrid& terrain, Walker walker, Cell from, Cell to,
                                               int effort)
{
    if (from == to || !terrain.admits(walker, to) || !terrain.contains(from))
        return std::nullopt;
    for (Cell cell = from; cell != to;) {
        cell = stepped(cell, towards(cell, to));
        if (!terrain.admits(walker, cell))
            return search(terrain, walker, from, to, effort);
    }
    return towards(from, to);
}

// A*. A step either keeps the estimate of the whole way or adds two to it, so two stacks serve as the
// priority queue.
std::optional<Direction> PathFinder::search(const TerrainGrid& terrain, Walker walker, Cell from, Cell to,
                                            int effort)
{
    if (++m_search == 0 || m_closedIn.size() < terrain.cells().size()) {
        m_closedIn.assign(std::max(m_closedIn.size(), terrain.cells().size()), 0);
        m_search = 1;
    }
    m_best.assign(1, {from, Direction::Up});
    m_longer.clear();
    while (effort > 0 && !(m_best.empty() && m_longer.empty())) {
        if (m_best.empty())
            m_best.swap(m_longer);
        const Open open = m_best.back();
        m_best.pop_back();
        if (open.cell == to)
            return open.first;
        if (std::exchange(m_closedIn[terrain.indexOf(open.cell)], m_search) == m_search)
            continue;
        --effort;
        for (const Direction direction : allDirections) {
            const Cell next = stepped(open.cell, direction);
            if (terrain.admits(walker, next) && m_closedIn[terrain.indexOf(next)] != m_search) {
                auto& stack = distance(next, to) < distance(open.cell, to) ? m_best : m_longer;
                stack.push_back({next, open.cell == from ? direction : open.first});
            }
        }
    }
    return std::nullopt;
}

std::vector<Cell> PathFinder::path(const TerrainGrid& terrain, Walker walker, Cell from, Cell to, int effort)
{
    std::vector<Cell> cells;
    while (const auto step = firstStep(terrain, walker, from, to, effort))
        cells.push_back(from = stepped(from, *step));
    return cells;
}

} // namespace kz
