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

void paintRoute(const Overlay& overlay, const std::vector<Cell>& route, const QColor& colour, bool numbered)
{
    for (size_t index = 0; index < route.size(); ++index) {
        if (index + 1 < route.size() || route.size() > 2)
            overlay.arrow(route[index], route[(index + 1) % route.size()], colour);
    }
    for (size_t index = 0; index < route.size(); ++index) {
        const QPointF centre = overlay.centreOf(route[index]);
        overlay.painter().fillRect(QRectF(centre - QPointF(2, 2), QSizeF(5, 5)),
                                   numbered ? Qt::white : colour);
        if (numbered)
            overlay.tag(centre + QPointF(5, 5), QString::number(index + 1), colour);
    }
}

} // namespace

void ObjectPainter::paint(const Overlay& overlay, std::optional<Cell> ghost)
{
    const Level& level = m_session.level();
    if (m_world != m_session.document().sharedWorld() || m_level != m_session.levelIndex()) {
        m_world = m_session.document().sharedWorld();
        m_level = m_session.levelIndex();
        m_markers = spawnMarkers(level);
        m_looks = spawnLooks(*m_world, level);
        m_watcher.reset();
    }
    if (m_session.tool() >= ToolKind::Objects && m_session.mob() && usesSight(*m_session.mob()))
        paintSight(overlay, ghost);
    for (size_t index = 0; index < level.spawns.size(); ++index)
        paintArea(overlay, level.spawns[index], m_looks[index]);
    paintPortals(overlay);
    for (size_t index = 0; index < level.spawns.size(); ++index)
        paintMarker(overlay, index);
    if (m_session.spawn())
        paintHandles(overlay, overlay.view().rectOf(level.areaOf(*m_session.spawn())));
    if (ghost)
        drawSprite(overlay.painter(), overlay.badgeOf(*ghost),
                   appearanceOfThing(*m_world, m_session.placed()));
}

void ObjectPainter::paintSight(const Overlay& overlay, std::optional<Cell> ghost)
{
    const Level& level = m_session.level();
    const MobType& mob = *m_session.mob();
    const QColor colour(appearanceOfMob(*m_world, *m_session.mobIndex()).colour);
    std::optional<Cell> post = ghost;
    for (size_t index = 0; index < level.spawns.size(); ++index) {
        const Spawn& spawn = level.spawns[index];
        if (spawn.what != mob.name)
            continue;
        overlay.range(level.areaOf(spawn), mob.sight, colour);
        if (!ghost && (!post || &spawn == m_session.spawn()))
            post = m_markers[index];
    }
    if (!post)
        return;
    if (const std::pair watcher(*m_session.mobIndex(), *post); watcher != m_watcher) {
        m_watcher = watcher;
        m_noticed = noticedFrom(level.terrain, mob, *post);
    }
    overlay.region(m_noticed, dimmed(colour, 0.4), 70);
}

void ObjectPainter::paintArea(const Overlay& overlay, const Spawn& spawn, const SpawnLook& look) const
{
    const QColor colour(look.appearance.colour);
    const bool chosen = &spawn == m_session.spawn();
    const QColor ink = chosen ? colour : dimmed(colour, m_session.tool() >= ToolKind::Objects ? 0.2 : 0.45);
    const Area area = m_session.level().areaOf(spawn);
    const QRectF rect = overlay.view().rectOf(area);
    // An item on one cell is plain enough without a frame.
    const bool framed = spawn.area && !(look.isItem && area.width * area.height == 1);
    if ((framed || chosen) && overlay.shows(rect)) {
        if (chosen || area.width * area.height <= largestTintedArea)
            overlay.painter().fillRect(rect, withAlpha(colour, 30));
        overlay.frame(rect, ink, chosen ? 2 : 1);
    }
    paintRoute(overlay, spawn.route, ink, chosen);
}

void ObjectPainter::paintMarker(const Overlay& overlay, size_t index) const
{
    const QRectF badge = overlay.badgeOf(m_markers[index]);
    if (!overlay.shows(badge))
        return;
    const Spawn& spawn = m_session.level().spawns[index];
    const Appearance& look = m_looks[index].appearance;
    drawSprite(overlay.painter(), badge, look);
    if (spawn.count != 1 && !spawn.isForPlayers() && overlay.view().cellSize() >= smallestLabelledCell)
        overlay.tag(badge.bottomRight() - QPointF(2, 7), u'×' + QString::number(spawn.count), look.colour);
}

void ObjectPainter::paintPortals(const Overlay& overlay) const
{
    const Level& level = m_session.level();
    const bool labelled = overlay.view().cellSize() >= smallestLabelledCell;
    for (const Level& source : m_world->levels) {
        for (const Portal& portal : source.portals) {
            if (portal.to != level.name || !overlay.shows(overlay.badgeOf(portal.arrive)))
                continue;
            const QRectF badge = overlay.badgeOf(portal.arrive);
            const double inset = std::round(badge.width() / 5);
            overlay.frame(badge.adjusted(inset, inset, -inset, -inset), portalColour, 2);
        }
    }
    for (const Portal& portal : level.portals) {
        const QRectF badge = overlay.badgeOf(portal.at);
        if (portal.to == level.name)
            overlay.arrow(portal.at, portal.arrive, portalColour);
        if (!overlay.shows(badge))
            continue;
        drawSprite(overlay.painter(), badge, appearanceOfPortal());
        if (&portal == m_session.portal())
            overlay.frame(badge.adjusted(-2, -2, 2, 2), Qt::white, 2);
        if (labelled && portal.to != level.name)
            overlay.tag(badge.topLeft() - QPointF(0, overlay.painter().fontMetrics().height() + 2), portal.to,
                        portalColour);
    }
}

} // namespace kz
