#pragma once

#include "engine/sim/game_state.h"

namespace kz {

/// Finds the footprints near a cell. Those of each square of a level form a chain from the newest back, so
/// the oldest expire without being looked for.
class FootprintIndex {
public:
    void reset(const World& world)
    {
        m_earlier.clear();
        m_newest.clear();
        for (const Level& level : world.levels)
            m_newest.emplace_back(squareOf({0, level.terrain.height() - 1}) + squaresAcross);
    }

    /// In step with the state's footprints.
    void pushBack(const Footprint& print)
    {
        m_earlier.push_back(
            std::exchange(m_newest[print.level][squareOf(print.cell)], m_first + m_earlier.size()));
    }
    void popFront()
    {
        m_earlier.pop_front();
        ++m_first;
    }

    /// Calls `visit` with the index of each footprint in the cell's square.
    template <typename Visit>
    void forEachNear(int level, Cell cell, const Visit& visit) const
    {
        for (uint64_t number = m_newest[level][squareOf(cell)]; number >= m_first;
             number = m_earlier[number - m_first])
            visit(number - m_first);
    }

private:
    static constexpr int squaresAcross = maxLevelSide / 8 + 1;
    static size_t squareOf(Cell cell) { return cell.y / 8 * squaresAcross + cell.x / 8; }

    // Footprints go by a running number, which starts above the 0 of a square that has none.
    uint64_t m_first = 1;
    std::deque<uint64_t> m_earlier;
    std::vector<std::vector<uint64_t>> m_newest;
};

} // namespace kz
