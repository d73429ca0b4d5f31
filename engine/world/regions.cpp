#include "engine/world/regions.h"

namespace kz {

Regions::Regions(const TerrainGrid& terrain, Walker walker)
    : m_bounds(terrain.bounds())
    , m_labels(terrain.cells().size())
{
    std::vector<Cell> pending;
    const auto claim = [&](Cell cell) {
        if (!terrain.admits(walker, cell) || m_labels[terrain.indexOf(cell)] != 0)
            return;
        m_labels[terrain.indexOf(cell)] = static_cast<uint16_t>(m_sizes.size() + 1);
        pending.push_back(cell);
    };
    for (int y = 0; y < terrain.height(); ++y) {
        for (int x = 0; x < terrain.width(); ++x) {
            claim({x, y});
            int size = 0;
            for (; !pending.empty(); ++size) {
                const Cell cell = pending.back();
                pending.pop_back();
                for (const Direction direction : allDirections)
                    claim(stepped(cell, direction));
            }
            if (size > 0)
                m_sizes.push_back(size);
        }
    }
}

std::optional<int> Regions::at(Cell cell) const
{
    if (!m_bounds.contains(cell))
        return std::nullopt;
    const int label = m_labels[m_bounds.indexOf(cell)];
    return label == 0 ? std::nullopt : std::optional(label - 1);
}

} // namespace kz
