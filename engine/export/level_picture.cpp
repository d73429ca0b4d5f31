#include "engine/export/level_picture.h"

#include "engine/export/art_image.h"
#include "engine/world/cells.h"

#include <QPainter>

namespace kz {
namespace {

QRect rectOf(const Area& area, int side)
{
    return {area.x * side, area.y * side, area.width * side, area.height * side};
}

QImage terrainPicture(const World& world, const TerrainGrid& terrain, int side)
{
    std::vector<QImage> tiles;
    tiles.reserve(world.tileCount());
    for (const Appearance& appearance : appearancesOfTiles(world))
        tiles.push_back(artImage(appearance).scaled(side, side));
    QImage image(terrain.width() * side, terrain.height() * side, QImage::Format_RGB32);
    QPainter painter(&image);
    forEachCell(terrain.bounds(), [&](Cell cell) {
        painter.drawImage(cell.x * side, cell.y * side, tiles[terrain.tileAt(cell).id]);
    });
    return image;
}

/// An area of the whole level would only frame the picture, so it is not drawn.
void drawSpawn(QPainter& painter, const World& world, const Level& level, const Spawn& spawn, int side)
{
    const Appearance appearance = appearanceOfSpawn(world, spawn);
    const QRgb colour = appearance.colour;
    QPolygon route;
    for (const Cell cell : spawn.route)
        route << rectOf(Area::around(cell, 0), side).center();
    painter.setPen(QPen(QColor(colour), 1, Qt::DashLine));
    painter.drawPolygon(route);

    const Area area = level.areaOf(spawn);
    if (area.isEmpty() || area == level.terrain.bounds())
        return;
    painter.setPen(QColor(colour));
    if (area.width * area.height > 1 || !world.findItem(spawn.what))
        painter.drawRect(rectOf(area, side).adjusted(0, 0, -1, -1));
    const Area fromMiddle{area.x + area.width / 2, area.y + area.height / 2, (area.width + 1) / 2,
                          (area.height + 1) / 2};
    const auto isOpen = [&](Cell cell) { return level.terrain.admits(Walker::Player, cell); };
    const Cell place = findCell(fromMiddle, isOpen).value_or(Cell{fromMiddle.x, fromMiddle.y});
    painter.drawImage(rectOf(Area::around(place, 0), side), artImage(appearance));
}

} // namespace

QImage levelPicture(const World& world, const Level& level, int cellSide)
{
    QImage image = terrainPicture(world, level.terrain, cellSide);
    QPainter painter(&image);
    for (const Spawn& spawn : level.spawns)
        drawSpawn(painter, world, level, spawn, cellSide);
    for (const Portal& portal : level.portals)
        painter.drawImage(rectOf(Area::around(portal.at, 0), cellSide), artImage(appearanceOfPortal(world)));
    return image;
}

} // namespace kz
