#include "app/studio/editor/tools/object_tool.h"

#include "app/studio/editor/model/group_edits.h"
#include "app/studio/editor/model/markers.h"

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
    if (!spawn || !session.selection().isEmpty())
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
    if (pointer.routeLeg && route.size() < maxRouteLength)
        return Handle{Part::RouteLeg, index, std::min(*pointer.routeLeg, static_cast<int>(route.size()))};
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

/// `nullopt` for the arrival of another level's portal.
std::optional<ObjectRef> objectOf(const EditSession& session, const std::optional<Handle>& handle)
{
    if (!handle || (handle->part == Part::Arrival && handle->portalLevel != session.levelIndex()))
        return std::nullopt;
    return ObjectRef{handle->part >= Part::Entrance ? ObjectRef::Kind::Portal : ObjectRef::Kind::Spawn,
                     handle->index};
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

bool isOnChosen(const EditSession& session, const Pointer& pointer)
{
    const ObjectGroup& group = session.group();
    const auto object = objectOf(session, handleAt(session, pointer));
    return (object && group.contains(*object)) ||
           (!group.objects.empty() && group.cells.contains(pointer.cell));
}

std::optional<ObjectRef> objectAt(const EditSession& session, const Pointer& pointer)
{
    return objectOf(session, handleAt(session, pointer));
}

void ObjectTool::press(const Pointer& pointer)
{
    m_held = handleAt(session(), pointer);
    m_pressed = pointer;
    m_travelled = false;
    const bool withTerrain = !session().selection().isEmpty();
    const bool grabsOthers = isOnChosen(session(), pointer) && (withTerrain || !session().object());
    if (pointer.shift || pointer.control || (!m_held && !grabsOthers)) {
        m_mode = Mode::Band;
        return;
    }
    if (m_held && m_held->part >= Part::Entrance && pointer.doubleClick) {
        goThrough(*m_held);
        return;
    }
    if (!grabsOthers)
        session().setObject(objectOf(session(), m_held));
    m_mode = grabsOthers || m_held->part == Part::Area ? Mode::Group : Mode::Part;
    m_worldBefore = session().document().sharedWorld();
    m_groupBefore = session().group();
}

void ObjectTool::goThrough(const Handle& end)
{
    const World& world = session().world();
    if (end.part == Part::Arrival)
        session().reveal(end.portalLevel, world.levels[end.portalLevel].portals[end.index].at);
    else if (const auto target = world.findLevel(level().portals[end.index].to))
        session().reveal(*target, level().portals[end.index].arrive);
}

void ObjectTool::dragSpawn(Spawn& spawn, const Pointer& pointer) const
{
    const Cell cell = clampedTo(bounds(), pointer.cell);
    spawn = m_worldBefore->levels[session().levelIndex()].spawns[m_held->index];
    if (m_held->part == Part::RoutePoint) {
        spawn.route[m_held->point] = cell;
    } else if (m_held->part == Part::RouteLeg) {
        spawn.route.insert(spawn.route.begin() + m_held->point, cell);
    } else {
        const Area area = level().areaOf(spawn);
        const Cell line{qRound(pointer.point.x()), qRound(pointer.point.y())};
        Cell first = cornerOf(area);
        Cell last = lastCellOf(area);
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
    m_travelled |= pointer.cell != m_pressed.cell;
    if (m_mode == Mode::Group && m_travelled)
        shiftGroup(session(), *m_worldBefore, m_groupBefore, minus(pointer.cell, m_pressed.cell),
                   Step::Continue);
    else if (m_mode == Mode::Part && (m_travelled || m_held->part == Part::Edges))
        dragPart(pointer);
}

void ObjectTool::dragPart(const Pointer& pointer)
{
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
        constexpr std::array names{"Resize spawn", "Move route point", "Add route point"};
        session().editSpawn(
            names.at(static_cast<size_t>(m_held->part) - 1), [&](Spawn& spawn) { dragSpawn(spawn, pointer); },
            Step::Continue);
    }
}

void ObjectTool::release(const Pointer& pointer)
{
    const Mode mode = std::exchange(m_mode, Mode::Idle);
    const auto clicked = m_travelled ? std::nullopt : objectOf(session(), m_held);
    if (mode == Mode::Group && clicked)
        session().setObject(clicked);
    if (mode != Mode::Band)
        return;
    const bool adds = m_pressed.shift || (m_pressed.control && !m_travelled);
    ObjectGroup group = adds ? session().group() : ObjectGroup{{}, CellSet(bounds())};
    if (m_travelled) {
        CellSet band(bounds());
        band.insert(bandTo(pointer));
        std::ranges::copy(objectsOn(level(), band), std::back_inserter(group.objects));
        if (m_pressed.control)
            group.cells = group.cells.united(band);
    } else if (clicked && std::erase(group.objects, *clicked) == 0) {
        group.objects.push_back(*clicked);
    }
    session().setGroup(std::move(group));
}

void ObjectTool::abandon()
{
    if (std::exchange(m_mode, Mode::Idle) == Mode::Group &&
        session().group().objects == m_groupBefore.objects)
        session().setGroup(m_groupBefore);
}

Area ObjectTool::bandTo(const Pointer& pointer) const
{
    return spanning(m_pressed.cell, pointer.cell).intersected(bounds());
}

Preview ObjectTool::preview(const Pointer& pointer) const
{
    if (m_mode == Mode::Band)
        return {.box = m_travelled ? std::optional(bandTo(pointer)) : std::nullopt};
    if (m_mode == Mode::Group)
        return {.cursor = Qt::SizeAllCursor};
    const auto handle = m_mode == Mode::Part ? m_held : handleAt(session(), pointer);
    if (handle)
        return {.cursor = cursorFor(*handle)};
    return {.cursor = isOnChosen(session(), pointer) ? Qt::SizeAllCursor : Qt::ArrowCursor};
}

} // namespace kz
