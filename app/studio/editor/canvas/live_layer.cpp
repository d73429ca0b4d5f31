#include "app/studio/editor/canvas/live_layer.h"

#include "app/studio/editor/canvas/overlays.h"
#include "app/studio/map/map_view.h"

#include <QPainter>

namespace kz {

bool LiveLayer::show(const SharedWorld& world, std::span<const Body> bodies, const QString& level)
{
    const bool anotherWorld = std::exchange(m_world, world) != world;
    const auto before = std::exchange(m_figures, {});
    if (!world)
        return anotherWorld;
    if (anotherWorld) {
        m_player = appearanceOfPlayer(*world);
        m_mobs.clear();
        for (int mob = 0; mob < std::ssize(world->mobs); ++mob)
            m_mobs.push_back(appearanceOfMob(*world, mob));
    }
    m_figures.resize(world->levels.size());
    for (const Body& body : bodies) {
        if (body.alive && body.role == Role::Mob)
            m_figures[body.level].push_back({body.cell, m_mobs[body.type], {}});
    }
    for (const Body& body : bodies) {
        if (!body.alive || !body.isPlayer())
            continue;
        const uint32_t colour = body.team ? teamColour(*world, *body.team) : playerColour(body.colour);
        m_figures[body.level].push_back({body.cell, m_player.tinted(colour), body.name});
    }
    const auto index = world->findLevel(level);
    return anotherWorld || (index && before[*index] != m_figures[*index]);
}

void LiveLayer::paint(const Overlay& overlay, const QString& level) const
{
    constexpr double smallestFigure = 7;
    constexpr int mostNames = 60;
    const auto index = m_world ? m_world->findLevel(level) : std::nullopt;
    if (!index)
        return;
    const Area visible = overlay.view().visibleArea();
    for (const auto& [cell, appearance, playerName] : m_figures[*index]) {
        if (!visible.contains(cell))
            continue;
        if (overlay.view().cellSize() < smallestFigure && playerName.isEmpty()) {
            overlay.painter().fillRect(overlay.view().rectOf(cell), QColor(appearance.colour));
            continue;
        }
        // The bar beneath tells one that is alive from the figure of a spawn.
        const QRectF badge = overlay.badgeOf(cell);
        overlay.figure(cell, appearance);
        overlay.painter().fillRect(QRectF(badge.left(), badge.bottom(), badge.width(), 2), liveColour);
    }
    int names = 0;
    for (const auto& [cell, appearance, playerName] : m_figures[*index]) {
        if (!playerName.isEmpty() && visible.contains(cell) && ++names <= mostNames)
            overlay.label(cell, playerName, QColor(appearance.colour));
    }
}

} // namespace kz
