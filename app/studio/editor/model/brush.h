#pragma once

#include "app/studio/editor/model/stamp.h"

namespace kz {

/// What the drawing tools paint with, and how.
struct Brush {
    static constexpr int largest = 15;

    Tile tile = Terrain::Wall;
    int size = 1;
    std::optional<Stamp> stamp; ///< Takes the place of tile and size.
    bool filledShapes = false;
    bool mirrorX = false; ///< Left and right.
    bool mirrorY = false;

    /// What one click paints.
    Stamp tip() const { return stamp ? *stamp : Stamp::square(size, tile); }
    /// What covers a shape or a fill.
    Stamp pattern() const { return stamp ? *stamp : Stamp::square(1, tile); }
};

} // namespace kz
