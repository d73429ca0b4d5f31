#include "app/studio/map/terrain_painter.h"

#include "app/studio/map/sprites.h"

#include <QPainter>

#include <cstring>

namespace kz {
namespace {

constexpr QColor shadowColour{4, 6, 14, 95};
constexpr QColor gridColour{255, 255, 255, 30};

/// Pixels are copied in blocks of a fixed size, which needs no call however narrow a cell is. The next cell
/// overwrites the excess, and both buffers have this much to spare.
constexpr int block = 8;

enum Shading : uint8_t { Unshaded, ShadedTop, ShadedBottom, Shadings };

} // namespace

void TerrainPainter::setTilesOf(const World& world)
{
    std::vector<Appearance> wanted = appearancesOfTiles(world);
    if (wanted != m_appearances)
        m_side = 0;
    m_appearances = std::move(wanted);
}

bool TerrainPainter::setFrame(int frame)
{
    const auto isAnimated = [](const Appearance& tile) { return tile.drawing->secondFrame.has_value(); };
    if (std::exchange(m_frame, frame) == frame || std::ranges::none_of(m_appearances, isAnimated))
        return false;
    m_side = 0;
    return true;
}

/// A wall shows its face where the ground begins, and casts a shadow on it; water lies below its bank.
size_t TerrainPainter::pictureOf(const TerrainGrid& terrain, Cell cell) const
{
    const auto reliefAt = [&](int down) {
        const Tile tile = terrain.tileAt({cell.x, cell.y + down});
        return tile.like == Terrain::Wall && m_appearances[tile.id].ground ? Terrain::Floor : tile.like;
    };
    const Terrain here = reliefAt(0);
    const Terrain above = reliefAt(-1);
    Shading shading = Unshaded;
    if (here == Terrain::Wall)
        shading = reliefAt(1) != here ? ShadedBottom : Unshaded;
    else if (cell.y > 0 && (above == Terrain::Wall || (here == Terrain::Water && above != here)))
        shading = ShadedTop;
    return size_t{terrain.tileAt(cell).id} * Shadings + shading;
}

void TerrainPainter::prepareTiles(int side, bool gridLines)
{
    if (m_side == side && m_gridLines == gridLines)
        return;
    m_side = side;
    m_gridLines = gridLines;
    m_tiles.clear();
    for (const Appearance& appearance : m_appearances) {
        for (const Shading shading : {Unshaded, ShadedTop, ShadedBottom}) {
            QImage tile = sprite(appearance, side, m_frame).convertToFormat(QImage::Format_RGB32);
            QPainter painter(&tile);
            const int depth = side / 4;
            if (shading != Unshaded)
                painter.fillRect(0, shading == ShadedBottom ? side - depth : 0, side, depth, shadowColour);
            // Lines drawn over the whole view would cost more than the terrain does.
            if (gridLines) {
                painter.fillRect(0, 0, side, 1, gridColour);
                painter.fillRect(0, 1, 1, side, gridColour);
            }
            painter.end();
            std::copy_n(reinterpret_cast<const QRgb*>(tile.constBits()), side * side,
                        std::back_inserter(m_tiles));
        }
    }
    m_tiles.resize(m_tiles.size() + block);
}

const QImage& TerrainPainter::render(const TerrainGrid& terrain, int side, const QRect& pixels,
                                     bool gridLines)
{
    prepareTiles(side, gridLines);
    const int stride = pixels.width() + block;
    m_pixels.resize(std::max<size_t>(m_pixels.size(), stride * pixels.height()));
    for (int y = pixels.top() / side; y <= pixels.bottom() / side; ++y) {
        for (int x = pixels.left() / side; x <= pixels.right() / side; ++x) {
            const int left = std::max(x * side, pixels.left());
            const int top = std::max(y * side, pixels.top());
            const int columns = std::min((x + 1) * side, pixels.right() + 1) - left;
            const int rows = std::min((y + 1) * side, pixels.bottom() + 1) - top;
            const QRgb* from = m_tiles.data() + pictureOf(terrain, {x, y}) * side * side +
                               (top - y * side) * side + (left - x * side);
            QRgb* to = m_pixels.data() + (top - pixels.top()) * stride + (left - pixels.left());
            for (int row = 0; row < rows; ++row) {
                for (int column = 0; column < columns; column += block)
                    std::memcpy(to + row * stride + column, from + row * side + column, block * sizeof(QRgb));
            }
        }
    }
    m_image = QImage(reinterpret_cast<uchar*>(m_pixels.data()), pixels.width(), pixels.height(),
                     stride * qsizetype(sizeof(QRgb)), QImage::Format_RGB32);
    return m_image;
}

} // namespace kz
