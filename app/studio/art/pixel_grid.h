#pragma once

#include "engine/world/art/drawing.h"

namespace kz {

/// One picture of a drawing, as the pixel editor works on it.
struct PixelGrid {
    int width =
        artSide; ///< Half as many in the Atari's whole view. Each row takes `artSide` values regardless.
    Pixels pixels{};

    Area bounds() const { return {0, 0, width, artSide}; }
    uint8_t at(Cell cell) const { return pixels[cell.y * artSide + cell.x]; }

    /// Whatever lies outside is left out.
    void drawLine(Cell from, Cell to, uint8_t value);
    void fill(Cell start, uint8_t value);
    PixelGrid flipped(Qt::Orientation across) const;
    /// What leaves by one edge comes back by the other.
    PixelGrid shifted(Direction way) const;
    /// Clockwise.
    PixelGrid rotated() const;
    PixelGrid scaledTo(int newWidth) const;

    /// Its rows, as a world file has them.
    QString text() const;
    static std::optional<PixelGrid> fromText(const QString& text);

    bool operator==(const PixelGrid&) const = default;
};

} // namespace kz
