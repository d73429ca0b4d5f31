#include "engine/sim/minds/path_finder.h"

namespace kz {

std::optional<Direction> PathFinder::firstStep(const TerrainGrid& terrain, Walker walker, Cell from, Cell to,
                                               int effort)
{
    m_examined = 0;
    m_way.clear();
    if (from == to || !terrain.admits(walker, to) || !terrain.contains(from))
        return std::nullopt;
    for (Cell cell = from; cell != to; ++m_examined) {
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
        m_cameBy.resize(m_closedIn.size());
        m_search = 1;
    }
    const auto open = [](Cell cell, Direction last) {
        return Open{static_cast<uint8_t>(cell.x), static_cast<uint8_t>(cell.y), last};
    };
    m_best.assign(1, open(from, Direction::Up));
    m_longer.clear();
    while (effort > 0 && !(m_best.empty() && m_longer.empty())) {
        if (m_best.empty())
            m_best.swap(m_longer);
        const Open top = m_best.back();
        m_best.pop_back();
        const Cell cell{top.x, top.y};
        if (std::exchange(m_closedIn[terrain.indexOf(cell)], m_search) == m_search)
            continue;
        m_cameBy[terrain.indexOf(cell)] = top.last;
        if (cell == to) {
            for (Cell back = to; back != from; back = stepped(back, opposite(m_way.back())))
                m_way.push_back(m_cameBy[terrain.indexOf(back)]);
            return m_way.back();
        }
        --effort;
        ++m_examined;
        // Two small functions, which the compiler puts in line where it would call one that did both.
        const auto isOpen = [&](Cell next) {
            return terrain.admits(walker, next) && m_closedIn[terrain.indexOf(next)] != m_search;
        };
        const auto add = [&](Direction direction, bool nearer) {
            (nearer ? m_best : m_longer).emplace_back() = open(stepped(cell, direction), direction);
        };
        if (isOpen(stepped(cell, Direction::Up)))
            add(Direction::Up, to.y < cell.y);
        if (isOpen(stepped(cell, Direction::Down)))
            add(Direction::Down, to.y > cell.y);
        if (isOpen(stepped(cell, Direction::Left)))
            add(Direction::Left, to.x < cell.x);
        if (isOpen(stepped(cell, Direction::Right)))
            add(Direction::Right, to.x > cell.x);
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
