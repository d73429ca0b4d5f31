#pragma once

#include "engine/world/terrain.h"

namespace kz {

/// Numbers the parts of a level between which a walker cannot pass.
class Regions {
public:
    Regions() = default;
    Regions(const TerrainGrid& terrain, Walker walker);

    /// From 0, in the order of their first cells; nothing where the walker cannot stand.
    std::optional<int> at(Cell cell) const;
    bool connects(Cell a, Cell b) const { return at(a) && at(a) == at(b); }
    /// The number of cells in each region.
    const std::vector<int>& sizes() const { return m_sizes; }

private:
    Area m_bounds;
    std::vector<uint16_t> m_labels; ///< The region plus one; 0 for none.
    std::vector<int> m_sizes;
};

} // namespace kz
