#pragma once

#include "app/studio/editor/model/stamp.h"

namespace kz {

/// What the drawing tools paint with, and how.
struct Brush {
    static constexpr int largest = 15;

    Terrain terrain = Terrain::Wall;
    int size = 1;
    std::optional<Stamp> stamp; ///< Takes the place of terrain and size.
    bool filledShapes = false;
    bool mirrorX = false; ///< Left and right.
    bool mirrorY = false;

    /// What one click paints.
    Stamp tip() const { return stamp ? *stamp : Stamp(TerrainGrid(size, size, terrain)); }
    /// What covers a shape or a fill.
    Stamp pattern() const { return stamp ? *stamp : Stamp(TerrainGrid(1, 1, terrain)); }
};

} // namespace kz
