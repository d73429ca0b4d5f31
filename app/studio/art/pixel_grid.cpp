#include "app/studio/art/pixel_grid.h"

#include "engine/world/cells.h"

#include <QStringList>

namespace kz {
namespace {

constexpr QStringView marksOfValues = u".123";

template <typename Value>
PixelGrid gridOf(int width, const Value& valueAt)
{
    PixelGrid grid{width};
    forEachCell(grid.bounds(), [&](Cell cell) { grid.pixels[cell.y * artSide + cell.x] = valueAt(cell); });
    return grid;
}

} // namespace

void PixelGrid::drawLine(Cell from, Cell to, uint8_t value)
{
    const int steps = std::max({std::abs(to.x - from.x), std::abs(to.y - from.y), 1});
    for (int step = 0; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        const Cell cell{from.x + qRound(share * (to.x - from.x)), from.y + qRound(share * (to.y - from.y))};
        if (bounds().contains(cell))
            pixels[cell.y * artSide + cell.x] = value;
    }
}

void PixelGrid::fill(Cell start, uint8_t value)
{
    if (!bounds().contains(start) || at(start) == value)
        return;
    const uint8_t old = std::exchange(pixels[start.y * artSide + start.x], value);
    for (const Direction way : allDirections) {
        if (const Cell next = stepped(start, way); bounds().contains(next) && at(next) == old)
            fill(next, value);
    }
}

PixelGrid PixelGrid::flipped(Qt::Orientation across) const
{
    return gridOf(width, [&](Cell cell) {
        return at(across == Qt::Horizontal ? Cell{width - 1 - cell.x, cell.y}
                                           : Cell{cell.x, artSide - 1 - cell.y});
    });
}

PixelGrid PixelGrid::shifted(Direction way) const
{
    const Cell by = stepped({0, 0}, way);
    return gridOf(width, [&](Cell cell) {
        return at({(cell.x - by.x + width) % width, (cell.y - by.y + artSide) % artSide});
    });
}

PixelGrid PixelGrid::rotated() const
{
    return PixelGrid{artSide, turnedTo(scaledTo(artSide).pixels, Direction::Down)}.scaledTo(width);
}

PixelGrid PixelGrid::scaledTo(int newWidth) const
{
    // Of two pixels that become one, the higher value stays, so that thin strokes do.
    return gridOf(newWidth, [&](Cell cell) {
        return std::max(at({cell.x * width / newWidth, cell.y}),
                        at({((cell.x + 1) * width - 1) / newWidth, cell.y}));
    });
}

QString PixelGrid::text() const
{
    QString rows;
    forEachCell(bounds(), [&](Cell cell) {
        rows += marksOfValues[at(cell)];
        if (cell.x == width - 1)
            rows += '\n';
    });
    return rows;
}

std::optional<PixelGrid> PixelGrid::fromText(const QString& text)
{
    const QStringList rows = text.simplified().replace('0', '.').split(' ');
    const int columns = static_cast<int>(rows.front().size());
    const auto isRow = [&](const QString& row) {
        return row.size() == columns &&
               std::ranges::all_of(row, [](QChar mark) { return marksOfValues.contains(mark); });
    };
    if (rows.size() != artSide || (columns != artSide && columns != atariArtWidth) ||
        !std::ranges::all_of(rows, isRow))
        return std::nullopt;
    return gridOf(columns, [&](Cell cell) {
        return static_cast<uint8_t>(marksOfValues.indexOf(rows[cell.y][cell.x]));
    });
}

} // namespace kz
