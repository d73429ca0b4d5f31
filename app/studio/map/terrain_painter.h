#pragma once

#include "engine/world/terrain.h"

#include <QImage>

namespace kz {

/// Draws terrain in a time that depends on the pixels covered, not on the number of cells.
class TerrainPainter {
public:
    /// `pixels` is a part of the level's picture, with cells of `side` pixels, and must lie within it. The
    /// result is valid until the next call.
    const QImage& render(const TerrainGrid& terrain, int side, const QRect& pixels, bool gridLines = false);

private:
    void prepareTiles(int side, bool gridLines);

    int m_side = 0;
    bool m_gridLines = false;
    std::vector<QRgb> m_tiles; ///< For each terrain, plain and then at an edge.
    std::vector<QRgb> m_pixels;
    QImage m_image;
};

} // namespace kz
