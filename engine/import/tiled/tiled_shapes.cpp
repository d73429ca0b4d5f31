#include "engine/import/tiled/tiled_shapes.h"

#include <QTransform>

#include <cmath>
#include <numbers>

namespace kz::tiled {
namespace {

QPolygonF ellipseIn(const QRectF& box)
{
    constexpr int corners = 32;
    QPolygonF outline;
    for (int corner = 0; corner < corners; ++corner) {
        const double angle = 2 * std::numbers::pi * corner / corners;
        outline << box.center() + QPointF(std::cos(angle) * box.width(), std::sin(angle) * box.height()) / 2;
    }
    return outline;
}

/// A line along the level's far edge belongs to the last cell.
int cellAlong(double position, int side)
{
    return position >= 0 && position <= side ? std::min(static_cast<int>(position), side - 1) : -1;
}

} // namespace

Shapes::Shapes(const Map& map, Cell origin, QPointF offset) : m_map(&map), m_origin(origin), m_offset(offset)
{}

/// The point of the object that its position names, as shares of its width and height.
QPointF Shapes::anchorOf(const Object& object) const
{
    if (object.gid == 0)
        return {0, 0};
    const auto next = m_map->tilesets.upper_bound(object.gid);
    const QString alignment = next == m_map->tilesets.begin() ? "" : std::prev(next)->second.objectAlignment;
    if (alignment.isEmpty() || alignment == "unspecified")
        return {0, 1};
    return {alignment.endsWith("left")    ? 0
            : alignment.endsWith("right") ? 1
                                          : 0.5,
            alignment.startsWith("top")      ? 0
            : alignment.startsWith("bottom") ? 1
                                             : 0.5};
}

QPolygonF Shapes::outlineOf(const Object& object) const
{
    const QPointF anchor = anchorOf(object);
    const QRectF box({-anchor.x() * object.size.width(), -anchor.y() * object.size.height()}, object.size);
    QPolygonF outline = object.points;
    if (outline.isEmpty())
        outline = object.shape == Object::Shape::Ellipse ? ellipseIn(box) : QPolygonF(box);
    const QSizeF tile = m_map->tileSize.expandedTo({1, 1});
    const QTransform turn = QTransform().rotate(std::isfinite(object.rotation) ? object.rotation : 0);
    for (QPointF& point : outline) {
        const QPointF pixel = turn.map(point) + object.position - m_offset;
        const auto bounded = [](double cells) { return std::abs(cells) < 1e6 ? cells : -1; };
        point = {bounded(pixel.x() / tile.width() - m_origin.x),
                 bounded(pixel.y() / tile.height() - m_origin.y)};
    }
    return outline;
}

void Shapes::spend(double work, const Object& object)
{
    constexpr int mostWork = 32 << 20;
    m_work += work;
    if (m_work > mostWork)
        throw MapFault(
            QString("the collision objects are too many or too large: the cells that each spans, times "
                    "its corners, may come to %1 in all")
                .arg(mostWork),
            object.line);
}

std::vector<Cell> Shapes::cellsUnder(const Object& object, const Area& bounds)
{
    QPolygonF outline = outlineOf(object);
    const QRectF box = outline.boundingRect();
    const QRect spanned = box.toAlignedRect();
    const Area area = bounds.intersected({spanned.x(), spanned.y(), spanned.width(), spanned.height()});
    std::vector<Cell> cells;
    if (object.shape != Object::Shape::Polyline) {
        spend(static_cast<double>(outline.size()) * area.width * area.height, object);
        forEachCell(area, [&](Cell cell) {
            if (outline.containsPoint({cell.x + 0.5, cell.y + 0.5}, Qt::OddEvenFill))
                cells.push_back(cell);
        });
        if (!cells.empty() || std::max(box.width(), box.height()) < 0.5)
            return cells;
        // Along its middle, from just inside one end to just inside the other.
        const QPointF reach = box.width() > box.height() ? QPointF(box.width() / 2 - 0.25, 0)
                                                         : QPointF(0, box.height() / 2 - 0.25);
        if (std::min(box.width(), box.height()) < 1)
            outline = QPolygonF({box.center() - reach, box.center() + reach});
    }
    for (qsizetype leg = 1; leg < outline.size(); ++leg) {
        const QPointF way = outline[leg] - outline[leg - 1];
        const int steps = 1 + static_cast<int>(2 * way.manhattanLength());
        spend(steps, object);
        for (int step = 0; step <= steps; ++step) {
            const QPointF point = outline[leg - 1] + way * step / steps;
            if (const Cell cell{cellAlong(point.x(), bounds.width), cellAlong(point.y(), bounds.height)};
                bounds.contains(cell))
                cells.push_back(cell);
        }
    }
    return cells;
}

} // namespace kz::tiled
