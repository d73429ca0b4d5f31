#include "app/studio/watch/map/thing_painter.h"

#include "app/studio/map/map_view.h"
#include "app/studio/watch/map/ink.h"

#include <QPainter>

namespace kz {
namespace {

template <typename Thing, typename Visit>
void forEachInSight(const MapMoment& moment, const Pool<Thing>& things, const Visit& visit)
{
    const Area visible = moment.map.visibleArea();
    for (const Thing& thing : things) {
        if (thing.present && thing.level == moment.level && visible.contains(thing.cell))
            visit(thing);
    }
}

void paintShots(SpriteBatch& sprites, const MapMoment& moment, bool laid)
{
    for (const ShotMotion::Sighting& shot : moment.motion.shots().at(moment.level, moment.now)) {
        if (shot.weapon < std::ssize(moment.view.world->weapons) &&
            moment.view.world->weapons[shot.weapon].isLaid() == laid)
            sprites.draw(shot.corner, moment.looks.ofShot(shot.weapon, shot.heading));
    }
}

} // namespace

void paintLyingThings(QPainter& painter, const MapMoment& moment)
{
    const GameView& view = moment.view;
    SpriteBatch sprites(painter, moment);
    forEachInSight(moment, view.changedCells, [&](const ChangedCell& changed) {
        const TileType* type = view.world->tileType(changed.tile);
        if (const auto owner = changed.trailOwner; owner && moment.looks.ofTrail()) {
            sprites.draw(changed.cell, moment.looks.ofTile(changed.tile));
            sprites.draw(changed.cell,
                         moment.looks.ofTrail()->tinted(moment.looks.ofBody(view.bodies[*owner]).colour));
        } else if (type && changed.wear > 0 && changed.wear < type->health &&
                   moment.map.cellSize() >= smallestDetail) {
            const QRectF cell = moment.map.rectOf(changed.cell);
            ink::drawHealth(painter, cell.adjusted(2, 0, -2, -2 - cell.height() / 6),
                            1 - 1.0 * changed.wear / type->health);
        }
    });
    forEachInSight(moment, view.items, [&](const Item& item) {
        if (item.isLying())
            sprites.draw(item.cell, moment.looks.ofItem(item.type));
    });
    paintShots(sprites, moment, true);
}

void paintFlyingThings(QPainter& painter, const MapMoment& moment)
{
    SpriteBatch sprites(painter, moment);
    paintShots(sprites, moment, false);
    const Appearance& fire = moment.looks.ofFlame();
    forEachInSight(moment, moment.view.flames, [&](const Flame& flame) { sprites.draw(flame.cell, fire); });
}

} // namespace kz
