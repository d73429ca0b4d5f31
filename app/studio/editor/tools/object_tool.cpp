#include "app/studio/editor/tools/object_tool.h"

#include "app/studio/editor/model/markers.h"
#include "app/studio/editor/model/world_edits.h"

#include <QRectF>

namespace kz {
namespace {

using Part = Handle::Part;

Qt::Edges edgesAt(const Area& area, const Pointer& pointer)
{
    const QRectF rect(area.x, area.y, area.width, area.height);
    const double outer = pointer.reach;
    // The inside of even a small area stays free for moving it.
    const double inner = std::min({outer, area.width / 5.0, area.height / 5.0});
    const QPointF point = pointer.point;
    Qt::Edges edges;
    if (rect.adjusted(-outer, -outer, outer, outer).contains(point)) {
        edges.setFlag(Qt::LeftEdge, point.x() < rect.left() + inner);
        edges.setFlag(Qt::RightEdge, point.x() > rect.right() - inner);
        edges.setFlag(Qt::TopEdge, point.y() < rect.top() + inner);
        edges.setFlag(Qt::BottomEdge, point.y() > rect.bottom() - inner);
    }
    return edges;
}

std::optional<Handle> handleOfChosenSpawn(const EditSession& session, const Pointer& pointer)
{
    const Spawn* spawn = session.spawn();
    if (!spawn)
        return std::nullopt;
    const int index = session.object()->index;
    const Area area = session.level().areaOf(*spawn);
    if (const Qt::Edges edges = edgesAt(area, pointer))
        return Handle{.part = Part::Edges, .index = index, .edges = edges};
    // A route often starts on a spawn of one cell, which would otherwise be out of reach.
    if (area == spanning(pointer.cell, pointer.cell))
        return Handle{Part::Area, index};
    const std::vector<Cell>& route = spawn->route;
    if (const auto point = std::ranges::find(route, pointer.cell); point != route.end())
        return Handle{Part::RoutePoint, index, static_cast<int>(point - route.begin())};
    for (size_t leg = 0; leg < route.size() && route.size() < maxRouteLength; ++leg) {
        if (std::ranges::count(lineCells(route[leg], route[(leg + 1) % route.size()]), pointer.cell) > 0)
            return Handle{Part::RouteLeg, index, static_cast<int>(leg) + 1};
    }
    return std::nullopt;
}

std::optional<Handle> portalHandle(const EditSession& session, Cell cell)
{
    const Level& level = session.level();
    if (const Portal* portal = level.portalAt(cell))
        return Handle{Part::Entrance, static_cast<int>(portal - level.portals.data())};
    for (int from = 0; from < std::ssize(session.world().levels); ++from) {
        const std::vector<Portal>& portals = session.world().levels[from].portals;
        for (int index = 0; index < std::ssize(portals); ++index) {
            if (portals[index].arrive == cell && portals[index].to == level.name)
                return Handle{.part = Part::Arrival, .index = index, .portalLevel = from};
        }
    }
    return std::nullopt;
}

std::optional<Handle> smallestAreaAt(const Level& level, Cell cell)
{
    std::optional<Handle> best;
    int smallest = INT_MAX;
    for (int index = 0; index < std::ssize(level.spawns); ++index) {
        const std::optional<Area>& area = level.spawns[index].area;
        if (area && area->contains(cell) && area->width * area->height <= smallest) {
            smallest = area->width * area->height;
            best = Handle{Part::Area, index};
        }
    }
    return best;
}

Qt::CursorShape cursorFor(const Handle& handle)
{
    const bool across = handle.edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge);
    const bool down = handle.edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge);
    if (across && down)
        return handle.edges.testFlag(Qt::LeftEdge) == handle.edges.testFlag(Qt::TopEdge)
                   ? Qt::SizeFDiagCursor
                   : Qt::SizeBDiagCursor;
    if (across || down)
        return across ? Qt::SizeHorCursor : Qt::SizeVerCursor;
    return handle.part == Part::RouteLeg ? Qt::CrossCursor : Qt::SizeAllCursor;
}

} // namespace

std::optional<Handle> handleAt(const EditSession& session, const Pointer& pointer)
{
    const auto chosen = handleOfChosenSpawn(session, pointer);
    if (chosen && chosen->part != Part::RouteLeg)
        return chosen;
    const std::vector<Cell> markers = spawnMarkers(session.level());
    const auto marker = std::find(markers.rbegin(), markers.rend(), pointer.cell);
    const auto portal = portalHandle(session, pointer.cell);
    if (marker != markers.rend() && (!portal || portal->part == Part::Arrival))
        return Handle{Part::Area, static_cast<int>(markers.rend() - marker) - 1};
    if (portal || chosen)
        return portal ? portal : chosen;
    return smallestAreaAt(session.level(), pointer.cell);
}

void ObjectTool::press(const Pointer& pointer)
{
    m_held = handleAt(session(), pointer);
    m_pressed = pointer.cell;
    m_travelled = false;
    if (!m_held || (m_held->part == Part::Arrival && m_held->portalLevel != session().levelIndex())) {
        session().setObject({});
    } else {
        const bool isPortal = m_held->part >= Part::Entrance;
        session().setObject(
            ObjectRef{isPortal ? ObjectRef::Kind::Portal : ObjectRef::Kind::Spawn, m_held->index});
        m_original = isPortal ? Spawn() : *session().spawn();
    }

    if (!pointer.doubleClick || !m_held || m_held->part < Part::Entrance)
        return;
    const Handle end = *std::exchange(m_held, std::nullopt);
    if (end.part == Part::Arrival)
        session().reveal(end.portalLevel, session().world().levels[end.portalLevel].portals[end.index].at);
    else if (const auto target = session().world().findLevel(session().portal()->to))
        session().reveal(*target, session().portal()->arrive);
}

void ObjectTool::dragSpawn(Spawn& spawn, const Pointer& pointer) const
{
    const Cell cell = clampedTo(bounds(), pointer.cell);
    spawn = m_original;
    if (m_held->part == Part::Area) {
        moveSpawn(spawn, minus(pointer.cell, m_pressed), bounds());
    } else if (m_held->part == Part::RoutePoint) {
        spawn.route[m_held->point] = cell;
    } else if (m_held->part == Part::RouteLeg) {
        spawn.route.insert(spawn.route.begin() + m_held->point, cell);
    } else {
        const Area area = level().areaOf(spawn);
        const Cell line{qRound(pointer.point.x()), qRound(pointer.point.y())};
        Cell first = cornerOf(area);
        Cell last{area.right() - 1, area.bottom() - 1};
        first.x = m_held->edges.testFlag(Qt::LeftEdge) ? std::min(line.x, last.x) : first.x;
        first.y = m_held->edges.testFlag(Qt::TopEdge) ? std::min(line.y, last.y) : first.y;
        last.x = m_held->edges.testFlag(Qt::RightEdge) ? std::max(line.x - 1, first.x) : last.x;
        last.y = m_held->edges.testFlag(Qt::BottomEdge) ? std::max(line.y - 1, first.y) : last.y;
        if (const Area resized = spanning(clampedTo(bounds(), first), clampedTo(bounds(), last));
            resized != area)
            spawn.area = resized;
    }
}

void ObjectTool::drag(const Pointer& pointer)
{
    m_travelled |= pointer.cell != m_pressed;
    if (!m_held || (!m_travelled && m_held->part != Part::Edges))
        return;
    const Cell cell = clampedTo(bounds(), pointer.cell);
    if (m_held->part == Part::Entrance) {
        session().editPortal(
            "Move portal", [&](Portal& portal) { portal.at = cell; }, Step::Continue);
    } else if (m_held->part == Part::Arrival) {
        const auto change = [&](World& world) {
            world.levels[m_held->portalLevel].portals[m_held->index].arrive = cell;
        };
        session().document().edit("Move arrival", change, Step::Continue);
    } else {
        constexpr std::array names{"Move spawn", "Resize spawn", "Move route point", "Add route point"};
        session().editSpawn(
            names.at(static_cast<size_t>(m_held->part)), [&](Spawn& spawn) { dragSpawn(spawn, pointer); },
            Step::Continue);
    }
}

Preview ObjectTool::preview(const Pointer& pointer) const
{
    const auto handle = m_held ? m_held : handleAt(session(), pointer);
    return {.cursor = handle ? cursorFor(*handle) : Qt::ArrowCursor};
}

} // namespace kz
