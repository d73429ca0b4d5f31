#include "app/studio/editor/tools/placing_tools.h"

#include "app/studio/editor/tools/object_tool.h"

namespace kz {
namespace {

/// Open ground next to a portal, for the one that leads back to arrive on.
Cell beside(const Level& level, Cell cell)
{
    for (const Direction direction : {Direction::Down, Direction::Up, Direction::Right, Direction::Left}) {
        const Cell next = stepped(cell, direction);
        if (level.terrain.admits(Walker::Player, next) && !level.portalAt(next))
            return next;
    }
    return cell;
}

bool canTakePortal(const Level& level, Cell cell)
{
    return level.terrain.contains(cell) && !level.portalAt(cell) && level.portals.size() < maxPortalsPerLevel;
}

} // namespace

void SpawnTool::finish(const Pointer& pointer)
{
    if (span(pointer).isEmpty())
        return;
    const int index = static_cast<int>(level().spawns.size());
    if (index >= maxSpawnsPerLevel) {
        emit session().refused(QString("A level can have at most %1 spawns.").arg(maxSpawnsPerLevel));
        return;
    }
    const MobType* mob = session().mob();
    const bool patrols = mob && mob->behaviour == Behaviour::Patrol;
    Spawn spawn = spawnOf(session().world(), session().placed());
    spawn.area = span(pointer);
    session().editLevel("Add " + spawn.what + " spawn",
                        [&](Level& edited) { edited.spawns.push_back(spawn); });
    session().setObject(ObjectRef{ObjectRef::Kind::Spawn, index});
    if (patrols)
        emit session().notice("Press T, then click the points of its route.");
}

Preview SpawnTool::preview(const Pointer& pointer) const
{
    if (span(pointer).isEmpty())
        return {};
    return {.box = span(pointer), .ghost = middleOf(span(pointer))};
}

const Spawn* RouteTool::routed() const
{
    const Spawn* spawn = session().spawn();
    return spawn && !spawn->isForPlayers() && !session().world().findItem(spawn->what) ? spawn : nullptr;
}

void RouteTool::press(const Pointer& pointer)
{
    m_point.reset();
    if (!routed()) {
        if (const auto handle = handleAt(session(), pointer); handle && handle->part == Handle::Part::Area)
            session().setObject(ObjectRef{ObjectRef::Kind::Spawn, handle->index});
        emit session().notice(routed() ? "Now click the points of its route."
                                       : "First click the spawn of the mob that is to patrol.");
        return;
    }
    const std::vector<Cell>& route = routed()->route;
    const size_t point = std::ranges::find(route, pointer.cell) - route.begin();
    if (point >= maxRouteLength) {
        emit session().refused(QString("A route can have at most %1 points.").arg(maxRouteLength));
    } else if (bounds().contains(pointer.cell)) {
        m_point = point;
        drag(pointer);
    }
    if (session().mob() && session().mob()->behaviour != Behaviour::Patrol)
        emit session().notice(session().mob()->name +
                              " will walk this route only if its behaviour is Patrol.");
}

void RouteTool::drag(const Pointer& pointer)
{
    if (!m_point)
        return;
    const auto change = [&](Spawn& spawn) {
        spawn.route.resize(std::max(spawn.route.size(), *m_point + 1));
        spawn.route[*m_point] = clampedTo(bounds(), pointer.cell);
    };
    session().editSpawn("Place route point", change, Step::Continue);
}

bool RouteTool::rightClick(const Pointer& pointer)
{
    session().editSpawn("Remove route point", [&](Spawn& spawn) { std::erase(spawn.route, pointer.cell); });
    return true;
}

Preview RouteTool::preview(const Pointer& pointer) const
{
    if (!routed() || !bounds().contains(pointer.cell))
        return {};
    const std::vector<Cell>& route = routed()->route;
    if (std::ranges::count(route, pointer.cell) > 0)
        return {.cursor = Qt::SizeAllCursor};
    return {.box = spanning(pointer.cell, pointer.cell),
            .link = route.empty() ? std::nullopt : std::optional(std::pair(route.back(), pointer.cell))};
}

void PortalTool::finish(const Pointer& pointer)
{
    if (!bounds().contains(pointer.cell))
        return;
    const auto waiting = std::exchange(m_entrance, std::nullopt);
    const auto from = waiting ? session().world().findLevel(waiting->level) : std::nullopt;
    if (from) {
        if (from != session().levelIndex() || waiting->cell != pointer.cell)
            link(*from, waiting->cell, pointer.cell, pointer.shift);
    } else if (start(pointer) != pointer.cell) {
        link(session().levelIndex(), start(pointer), pointer.cell, pointer.shift);
    } else {
        m_entrance = {level().name, pointer.cell};
    }
}

QString PortalTool::prompt() const
{
    return m_entrance ? "Click where the portal leads, on any level" : QString();
}

void PortalTool::link(int from, Cell at, Cell arrive, bool bothWays)
{
    if (!canTakePortal(session().world().levels[from], at)) {
        emit session().refused(
            QString("A portal needs a cell of its own on the level, which can have at most %1.")
                .arg(maxPortalsPerLevel));
        return;
    }
    const int to = session().levelIndex();
    session().document().edit("Add portal", [&](World& world) {
        Level& source = world.levels[from];
        Level& target = world.levels[to];
        const size_t index = source.portals.size();
        source.portals.push_back({at, target.name, arrive});
        if (bothWays && canTakePortal(target, arrive)) {
            target.portals.push_back({arrive, source.name, beside(source, at)});
            source.portals[index].arrive = beside(target, arrive);
        }
    });
    if (from == to)
        session().setObject(ObjectRef{ObjectRef::Kind::Portal,
                                      static_cast<int>(level().portalAt(at) - level().portals.data())});
}

Preview PortalTool::preview(const Pointer& pointer) const
{
    const Area hovered = spanning(pointer.cell, pointer.cell).intersected(bounds());
    const Cell entrance = m_entrance ? m_entrance->cell : start(pointer);
    if ((m_entrance && m_entrance->level != level().name) || !bounds().contains(entrance))
        return {.box = hovered, .cursor = Qt::CrossCursor};
    return {.box = hovered, .portal = entrance, .link = std::pair(entrance, pointer.cell)};
}

} // namespace kz
