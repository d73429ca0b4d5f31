#include "engine/import/picture_grid.h"

#include "engine/world/world.h"

#include <QImage>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kz {
namespace {

/// A picture along one of its axes.
struct EdgeProfile {
    std::vector<int> edges; ///< For each column or row, how many pixels differ from those before them.
    int first = 0;
    int length = 0;

    void cropMargin()
    {
        const auto isEdge = [](int count) { return count > 0; };
        first = static_cast<int>(std::ranges::find_if(edges, isEdge) - edges.begin());
        length =
            static_cast<int>(edges.rend() - std::find_if(edges.rbegin(), edges.rend(), isEdge)) - 1 - first;
    }

    std::vector<int> middles(int cells) const
    {
        std::vector<int> pixels(cells);
        for (int cell = 0; cell < cells; ++cell)
            pixels[cell] = first + (2 * cell + 1) * length / (2 * cells);
        return pixels;
    }
};

/// How well edges lie on a grid's lines, summed over them.
struct GridFit {
    double edges = 0;
    double agreement = 0; ///< 1 for an edge on a line, and -1 for one halfway between two.
    double offsets = 0;   ///< In pixels.
    double misplaced = 0; ///< The same, beyond what rounding explains.

    void add(const EdgeProfile& profile, int cells)
    {
        const double block = static_cast<double>(profile.length) / cells;
        for (int at = 1; at < profile.length; ++at) {
            const int count = profile.edges[profile.first + at];
            const double offset = std::abs(std::remainder(at, block));
            edges += count;
            agreement += count * std::cos(2 * std::numbers::pi * offset / block);
            offsets += count * offset;
            misplaced += count * std::max(0.0, offset - 0.5);
        }
    }
};

/// `ink` is the number of pixels of the rarer tone. A grid that is too coarse would lose much of it.
std::optional<PictureGrid> bestGrid(const EdgeProfile& across, const EdgeProfile& down, double ink)
{
    std::optional<PictureGrid> best;
    double leastError = 1;
    for (int columns = 2; columns <= std::min(maxLevelSide, across.length / 2); ++columns) {
        const double block = static_cast<double>(across.length) / columns;
        const int rows = qRound(down.length / block);
        if (rows < 2 || rows > maxLevelSide)
            continue;
        GridFit fit;
        fit.add(across, columns);
        fit.add(down, rows);
        if (fit.agreement <= fit.edges / 2 || fit.misplaced > ink / 5)
            continue;
        // The quarter pixel prefers the coarser of two grids that both fit exactly.
        if (const double error = (fit.offsets / fit.edges + 0.25) / block; error < leastError) {
            leastError = error;
            best = {across.middles(columns), down.middles(rows), qRound(block)};
        }
    }
    return best;
}

/// Hairlines lie on a grid's lines too, but no cell's middle has them.
bool keepsInk(const QImage& image, const PictureGrid& grid, bool isBlack, int ink)
{
    int64_t inked = 0;
    for (const int y : grid.rows) {
        for (const int x : grid.columns)
            inked += (qGray(image.pixel(x, y)) == 0) == isBlack ? 1 : 0;
    }
    return 2 * inked * grid.block * grid.block >= ink;
}

} // namespace

std::optional<PictureGrid> fitPictureGrid(const QImage& image)
{
    EdgeProfile across{std::vector<int>(image.width()), 0, image.width()};
    EdgeProfile down{std::vector<int>(image.height()), 0, image.height()};
    int black = 0;
    for (int y = 0; y < image.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(image.constScanLine(y));
        const auto* above = reinterpret_cast<const QRgb*>(image.constScanLine(std::max(0, y - 1)));
        for (int x = 0; x < image.width(); ++x) {
            across.edges[x] += row[x] != row[std::max(0, x - 1)] ? 1 : 0;
            down.edges[y] += row[x] != above[x] ? 1 : 0;
            black += qGray(row[x]) == 0 ? 1 : 0;
        }
    }
    const int ink = std::min(black, image.width() * image.height() - black);
    const auto whole = bestGrid(across, down, ink);
    across.cropMargin();
    down.cropMargin();
    const auto cropped = bestGrid(across, down, ink);
    // A margin may happen to fit a grid that is finer than the true one.
    const auto grid = whole && !(cropped && cropped->block * 2 >= whole->block * 3) ? whole : cropped;
    return grid && keepsInk(image, *grid, ink == black, ink) ? grid : std::nullopt;
}

} // namespace kz
