#include "app/studio/common/terrain_painter.h"

#include "app/studio/common/glyphs.h"

#include <QPainter>

namespace kz {
namespace {

/// A wall shows its face where the ground begins, and casts a shadow on it; water lies below its bank.
size_t tileOf(const TerrainGrid& terrain, Cell cell)
{
    const Terrain here = terrain.at(cell);
    const Terrain above = terrain.at({cell.x, cell.y - 1});
    bool edge = cell.y > 0 && (above == Terrain::Wall || (here == Terrain::Water && above != here));
    if (here == Terrain::Wall)
        edge = terrain.at({cell.x, cell.y + 1}) != here;
    return static_cast<size_t>(here) * 2 + (edge ? 1 : 0);
}

} // namespace

void TerrainPainter::prepareTiles(int side)
{
    if (std::exchange(m_side, side) == side)
        return;
    m_tiles.clear();
    for (const TerrainInfo& info : allTerrains) {
        const QImage plain = terrainImage(info.terrain, side).convertToFormat(QImage::Format_RGB32);
        QImage edge = plain.copy();
        const int depth = side / 4;
        QPainter(&edge).fillRect(0, info.terrain == Terrain::Wall ? side - depth : 0, side, depth,
                                 QColor(4, 6, 14, 95));
        m_tiles.push_back(plain);
        m_tiles.push_back(edge);
    }
}

const QImage& TerrainPainter::render(const TerrainGrid& terrain, int side, const QRect& pixels)
{
    prepareTiles(side);
    const int width = pixels.width();
    m_pixels.resize(std::max<size_t>(m_pixels.size(), width * pixels.height()));
    for (int y = pixels.top() / side; y <= pixels.bottom() / side; ++y) {
        for (int x = pixels.left() / side; x <= pixels.right() / side; ++x) {
            const int left = std::max(x * side, pixels.left());
            const int top = std::max(y * side, pixels.top());
            const int columns = std::min((x + 1) * side, pixels.right() + 1) - left;
            const int rows = std::min((y + 1) * side, pixels.bottom() + 1) - top;
            const QRgb* from = reinterpret_cast<const QRgb*>(m_tiles[tileOf(terrain, {x, y})].constBits()) +
                               (top - y * side) * side + (left - x * side);
            QRgb* to = m_pixels.data() + (top - pixels.top()) * width + (left - pixels.left());
            for (int row = 0; row < rows; ++row)
                std::copy_n(from + row * side, columns, to + row * width);
        }
    }
    m_image = QImage(reinterpret_cast<uchar*>(m_pixels.data()), width, pixels.height(), QImage::Format_RGB32);
    return m_image;
}

} // namespace kz
