#pragma once

#include <optional>
#include <vector>

class QImage;

namespace kz {

struct PictureGrid {
    std::vector<int> columns; ///< The pixel in the middle of each cell.
    std::vector<int> rows;
    int block = 0; ///< A cell's side, to the nearest pixel.
};

/// The square grid on whose lines the edges of a black and white ARGB32 picture lie, if there is one. The
/// edges may be ragged, as smoothing and JPEG leave them, and the grid may have a margin.
std::optional<PictureGrid> fitPictureGrid(const QImage& image);

} // namespace kz
