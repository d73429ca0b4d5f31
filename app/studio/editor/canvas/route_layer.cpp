#include "app/studio/editor/canvas/route_layer.h"

#include "app/studio/editor/canvas/overlays.h"
#include "app/studio/map/map_view.h"

#include <QPainter>
#include <QtConcurrentRun>

namespace kz {
namespace {

/// The cells, of the level and searched, that may be gone through within a repaint.
constexpr int64_t mostEffortAtOnce = 30'000;
constexpr double smallestMarkedCell = 6;
/// More marks than these on screen could not be told apart, and would be slow to draw.
constexpr int mostRouteMarks = 1500;
constexpr int mostRouteNumbers = 150;

template <typename Mark>
std::vector<const Mark*> marksIn(const Area& visible, const std::vector<Mark>& marks)
{
    std::vector<const Mark*> shown;
    for (const Mark& mark : marks) {
        if (visible.contains(mark.cell))
            shown.push_back(&mark);
    }
    return shown;
}

} // namespace

RouteLayer::RouteLayer()
{
    connect(&m_search, &QFutureWatcherBase::finished, this, [this] {
        if (m_search.isCanceled())
            return;
        m_trace = m_search.result();
        m_current = true;
        emit traced();
    });
}

RouteLayer::~RouteLayer()
{
    m_search.cancel();
}

void RouteLayer::setRoutes(const TerrainGrid& terrain, std::vector<PatrolRoute> routes, bool isEdit)
{
    if (routes == m_routes && (routes.empty() || terrain == m_terrain))
        return;
    if (terrain.bounds() != m_terrain.bounds() || !isEdit)
        m_trace = {};
    m_terrain = terrain;
    m_routes = std::move(routes);
    m_search.cancel();
    const auto isSlow = [](int64_t effort) { return effort > mostEffortAtOnce; };
    auto trace = !m_routes.empty() && isSlow(std::ssize(terrain.cells()))
                     ? std::nullopt
                     : traceRoutes(m_terrain, m_routes, isSlow);
    m_current = trace.has_value();
    if (trace) {
        m_trace = std::move(*trace);
        return;
    }
    m_search.setFuture(QtConcurrent::run([terrain, wanted = m_routes](QPromise<RouteTrace>& promise) {
        if (auto found = traceRoutes(terrain, wanted, [&](int64_t) { return promise.isCanceled(); }))
            promise.addResult(std::move(*found));
    }));
}

std::optional<int> RouteLayer::legAt(Cell cell) const
{
    const bool known = m_current && !m_trace.legs.empty() && m_terrain.contains(cell);
    const int leg = known ? m_trace.legs[m_terrain.indexOf(cell)] : 0;
    return leg > 0 ? std::optional(leg) : std::nullopt;
}

void RouteLayer::paint(const Overlay& overlay, bool chosen) const
{
    QPainter& painter = overlay.painter();
    const double side = overlay.view().cellSize();
    const Area visible = overlay.view().visibleArea();
    const QPointF origin = overlay.centreOf({});
    const auto centreOf = [&](Cell cell) { return (origin + QPointF(cell.x, cell.y) * side).toPoint(); };
    const int width = chosen && side >= smallestMarkedCell ? 2 : 1;
    for (const auto& [from, to, colour] : m_trace.runs) {
        if (to.x >= visible.x && from.x < visible.right() && to.y >= visible.y && from.y < visible.bottom())
            painter.fillRect(QRect(centreOf(from) - QPoint(width - 1, width - 1), centreOf(to)),
                             QColor(colour));
    }
    if (side < smallestMarkedCell && !chosen)
        return;

    if (const auto arrows = marksIn(visible, m_trace.arrows); arrows.size() <= mostRouteNumbers) {
        for (const RouteTrace::Arrow* arrow : arrows) {
            const Cell step = stepped({}, arrow->heading);
            overlay.arrowHead(centreOf(arrow->cell) + QPointF(step.x, step.y) * side / 2,
                              QPointF(step.x, step.y), QColor(arrow->colour));
        }
    }
    const auto points = marksIn(visible, m_trace.points);
    if (points.size() > mostRouteMarks)
        return;
    for (const RouteTrace::Point* point : points) {
        const QPoint centre = centreOf(point->cell);
        if (point->reached) {
            painter.fillRect(QRect(centre - QPoint(2, 2), QSize(5, 5)),
                             chosen ? Qt::white : QColor(point->colour));
        } else {
            for (const QPoint arm : {QPoint(3, 3), QPoint(3, -3)})
                overlay.line(centre - arm, centre + arm, errorColour);
        }
        if (chosen && points.size() <= mostRouteNumbers)
            overlay.tag(centre + QPointF(5, 5), QString::number(point->number), QColor(point->colour));
    }
}

} // namespace kz
