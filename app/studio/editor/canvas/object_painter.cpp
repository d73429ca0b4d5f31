#include "app/studio/editor/canvas/object_painter.h"

#include "app/studio/map/map_view.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/theme.h"

#include <QPainter>

namespace kz {
namespace {

constexpr double smallestLabelledCell = 12;
constexpr int largestTintedArea = 64;

void paintHandles(const Overlay& overlay, const QRectF& rect)
{
    for (const QPointF corner : {rect.topLeft(), rect.topRight(), rect.bottomLeft(), rect.bottomRight()})
        overlay.painter().fillRect(QRectF(corner - QPointF(2, 2), QSizeF(5, 5)), Qt::white);
}

QColor inkOf(const SpawnLook& look, bool chosen, bool inObjectTool)
{
    const QColor colour = legibleOnMap(QColor(look.appearance.colour));
    return chosen ? colour : dimmed(colour, inObjectTool ? 0.2 : 0.45);
}

} // namespace

ObjectPainter::ObjectPainter(const EditSession& session) : m_session(session)
{
    for (const RouteLayer* layer : {&m_routes, &m_chosenRoutes})
        connect(layer, &RouteLayer::traced, this, &ObjectPainter::changed);
}

void ObjectPainter::followSession()
{
    const Level& level = m_session.level();
    const bool switched = std::exchange(m_level, m_session.levelIndex()) != m_session.levelIndex();
    const bool edited = m_world != m_session.document().sharedWorld();
    const bool rechosen = m_chosen != m_session.group().objects;
    const bool inObjectTool = m_session.tool() >= ToolKind::Objects;
    if (std::exchange(m_inObjectTool, inObjectTool) == inObjectTool && !switched && !edited && !rechosen)
        return;
    m_world = m_session.document().sharedWorld();
    m_chosen = m_session.group().objects;
    if (switched || edited) {
        m_markers = spawnMarkers(level);
        m_looks = spawnLooks(*m_world, level);
        m_watcher.reset();
    }
    std::vector<PatrolRoute> others;
    std::vector<PatrolRoute> chosen;
    for (int index = 0; index < std::ssize(level.spawns); ++index) {
        const Spawn& spawn = level.spawns[index];
        const bool isChosen = &spawn == m_session.spawn();
        if (!spawn.route.empty())
            (isChosen ? chosen : others)
                .push_back(
                    {m_markers[index], spawn.route, inkOf(m_looks[index], isChosen, inObjectTool).rgb()});
    }
    m_routes.setRoutes(level.terrain, std::move(others), !switched);
    m_chosenRoutes.setRoutes(level.terrain, std::move(chosen), !switched && !rechosen);
}

std::optional<int> ObjectPainter::routeLegAt(Cell cell)
{
    if (!m_session.spawn())
        return std::nullopt;
    followSession();
    return m_chosenRoutes.legAt(cell);
}

bool ObjectPainter::hasAllRoutes()
{
    followSession();
    return m_routes.isCurrent() && m_chosenRoutes.isCurrent();
}

QString ObjectPainter::nameAt(Cell cell)
{
    followSession();
    const auto marker = std::ranges::find(m_markers, cell);
    return marker != m_markers.end() ? m_looks[marker - m_markers.begin()].name : QString();
}

void ObjectPainter::paint(const Overlay& overlay, std::optional<Cell> ghost)
{
    followSession();
    const Level& level = m_session.level();
    if (m_session.thing().kind == ThingKind::Mob && m_inObjectTool && m_session.mob() &&
        usesSight(*m_session.mob()))
        paintSight(overlay, ghost);
    for (int index = 0; index < std::ssize(level.spawns); ++index)
        paintArea(overlay, index);
    m_routes.paint(overlay, false);
    m_chosenRoutes.paint(overlay, true);
    paintPortals(overlay);
    for (int index = 0; index < std::ssize(level.spawns); ++index)
        paintMarker(overlay, index);
    paintPortalLabels(overlay);
    if (m_session.spawn())
        paintHandles(overlay, overlay.view().rectOf(level.areaOf(*m_session.spawn())));
    if (ghost)
        drawSprite(overlay.painter(), overlay.badgeOf(*ghost),
                   appearanceOfThing(*m_world, m_session.placed()));
}

void ObjectPainter::paintHeld(const Overlay& overlay, Cell corner) const
{
    const Clipping& held = *m_session.held();
    const std::vector<SpawnLook> looks = spawnLooks(held.parts, {.spawns = held.spawns});
    for (size_t index = 0; index < looks.size(); ++index) {
        const Area area = held.spawns[index].area.value_or(held.bounds());
        overlay.frame(
            overlay.view().rectOf(Area{area.x + corner.x, area.y + corner.y, area.width, area.height}),
            inkOf(looks[index], false, true));
        drawSprite(overlay.painter(), overlay.badgeOf(plus(middleOf(area), corner)), looks[index].appearance);
    }
    for (const Portal& portal : held.portals)
        drawSprite(overlay.painter(), overlay.badgeOf(plus(portal.at, corner)),
                   appearanceOfPortal(m_session.world()));
}

void ObjectPainter::paintSight(const Overlay& overlay, std::optional<Cell> ghost)
{
    const Level& level = m_session.level();
    const MobType& mob = *m_session.mob();
    std::optional<Cell> post = ghost;
    for (size_t index = 0; index < level.spawns.size(); ++index) {
        const Spawn& spawn = level.spawns[index];
        if (spawn.what != mob.name)
            continue;
        overlay.range(level.areaOf(spawn), mob.sight, sightColour);
        if (!ghost && (!post || &spawn == m_session.spawn()))
            post = m_markers[index];
    }
    if (!post)
        return;
    if (const std::pair watcher(*m_session.mobIndex(), *post); watcher != m_watcher) {
        m_watcher = watcher;
        m_noticed = noticedFrom(level.terrain, mob, *post);
    }
    overlay.region(m_noticed, dimmed(sightColour, 0.3), 50);
}

void ObjectPainter::paintArea(const Overlay& overlay, int index) const
{
    const Spawn& spawn = m_session.level().spawns[index];
    const SpawnLook& look = m_looks[index];
    const bool chosen = m_session.group().contains({ObjectRef::Kind::Spawn, index});
    const Area area = m_session.level().areaOf(spawn);
    const QRectF rect = overlay.view().rectOf(area);
    // An item on one cell is plain enough without a frame.
    const bool framed = spawn.area && !(look.isItem && area.width * area.height == 1);
    if ((framed || chosen) && overlay.shows(rect)) {
        if (chosen || area.width * area.height <= largestTintedArea)
            overlay.painter().fillRect(rect, withAlpha(QColor(look.appearance.colour), 30));
        overlay.frame(rect, inkOf(look, chosen, m_inObjectTool), chosen ? 2 : 1);
    }
}

void ObjectPainter::paintMarker(const Overlay& overlay, int index) const
{
    const QRectF badge = overlay.badgeOf(m_markers[index]);
    if (!overlay.shows(badge))
        return;
    const Spawn& spawn = m_session.level().spawns[index];
    const Appearance& look = m_looks[index].appearance;
    overlay.figure(m_markers[index], look);
    overlay.keepClear(badge);
    if (!m_session.spawn() && m_session.group().contains({ObjectRef::Kind::Spawn, index}))
        overlay.frame(badge.adjusted(-2, -2, 2, 2), Qt::white, 2);
    if (spawn.count != 1 && !spawn.isForPlayers() && overlay.view().cellSize() >= smallestLabelledCell)
        overlay.tag(badge.bottomRight() - QPointF(2, 7), u'×' + QString::number(spawn.count), look.colour);
}

void ObjectPainter::paintPortals(const Overlay& overlay) const
{
    const Level& level = m_session.level();
    for (const Level& source : m_world->levels) {
        for (const Portal& portal : source.portals) {
            if (portal.to != level.name || !overlay.shows(overlay.badgeOf(portal.arrive)))
                continue;
            const QRectF badge = overlay.badgeOf(portal.arrive);
            const double inset = std::round(badge.width() / 5);
            overlay.frame(badge.adjusted(inset, inset, -inset, -inset), portalColour, 2);
            overlay.keepClear(badge);
        }
    }
    for (const Portal& portal : level.portals) {
        const QRectF badge = overlay.badgeOf(portal.at);
        if (portal.to == level.name)
            overlay.arrow(portal.at, portal.arrive, portalColour);
        if (!overlay.shows(badge))
            continue;
        drawSprite(overlay.painter(), badge, appearanceOfPortal(m_session.world()));
        overlay.keepClear(badge);
        if (m_session.group().contains(
                {ObjectRef::Kind::Portal, static_cast<int>(&portal - level.portals.data())}))
            overlay.frame(badge.adjusted(-2, -2, 2, 2), Qt::white, 2);
    }
}

void ObjectPainter::paintPortalLabels(const Overlay& overlay) const
{
    if (overlay.view().cellSize() < smallestLabelledCell)
        return;
    const Level& level = m_session.level();
    for (const Portal& portal : level.portals) {
        if (portal.to != level.name && overlay.shows(overlay.badgeOf(portal.at)))
            overlay.label(portal.at, portal.to, portalColour);
    }
}

} // namespace kz
