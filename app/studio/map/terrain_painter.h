#pragma once

#include "engine/world/art/appearance.h"

#include <QImage>

namespace kz {

/// Draws terrain in a time that depends on the pixels covered, not on the number of cells.
class TerrainPainter {
public:
    /// Whose tiles the grids hold. Until it is told, it knows only the terrains.
    void setTilesOf(const World& world);
    /// Of the tiles that are animated. Returns whether anything will look different.
    bool setFrame(int frame);

    /// `pixels` is a part of the level's picture, with cells of `side` pixels, and must lie within it. The
    /// result is valid until the next call.
    const QImage& render(const TerrainGrid& terrain, int side, const QRect& pixels, bool gridLines = false);

private:
    void prepareTiles(int side, bool gridLines);
    size_t pictureOf(const TerrainGrid& terrain, Cell cell) const;

    std::vector<Appearance> m_appearances = appearancesOfTiles({});
    int m_frame = 0;
    int m_side = 0; ///< Of m_tiles; 0 if they are out of date.
    bool m_gridLines = false;
    std::vector<QRgb> m_tiles; ///< For each tile: plain, shaded at the top, and shaded at the bottom.
    std::vector<QRgb> m_pixels;
    QImage m_image;
};

} // namespace kz
