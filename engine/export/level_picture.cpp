#include "engine/export/level_picture.h"

#include "engine/export/glyph_art.h"
#include "engine/world/cells.h"

#include <QPainter>

namespace kz {
namespace {

constexpr QRgb playerSpawnColour = 0x5ec8ff;

QRect rectOf(const Area& area, int side)
{
    return {area.x * side, area.y * side, area.width * side, area.height * side};
}

QImage terrainPicture(const TerrainGrid& terrain, int side)
{
    std::vector<QImage> tiles;
    tiles.reserve(allTerrains.size());
    for (const TerrainInfo& info : allTerrains)
        tiles.push_back(glyphArt(QByteArray(info.name).toLower()).scaled(side, side));
    QImage image(terrain.width() * side, terrain.height() * side, QImage::Format_RGB32);
    QPainter painter(&image);
    forEachCell(terrain.bounds(), [&](Cell cell) {
        painter.drawImage(cell.x * side, cell.y * side, tiles[static_cast<size_t>(terrain.at(cell))]);
    });
    return image;
}

/// An area of the whole level would only frame the picture, so it is not drawn.
void drawSpawn(QPainter& painter, const World& world, const Level& level, const Spawn& spawn, int side)
{
    const auto mob = world.findMob(spawn.what);
    const Glyph glyph = mob ? world.mobs[*mob].shownGlyph() : Glyph::Player;
    const QRgb colour = mob ? world.mobs[*mob].shownColour() : playerSpawnColour;
    QPolygon route;
    for (const Cell cell : spawn.route)
        route << rectOf(Area::around(cell, 0), side).center();
    painter.setPen(QPen(QColor(colour), 1, Qt::DashLine));
    painter.drawPolygon(route);

    const Area area = level.areaOf(spawn);
    if (area.isEmpty() || area == level.terrain.bounds())
        return;
    painter.setPen(QColor(colour));
    painter.drawRect(rectOf(area, side).adjusted(0, 0, -1, -1));
    const Area fromMiddle{area.x + area.width / 2, area.y + area.height / 2, (area.width + 1) / 2,
                          (area.height + 1) / 2};
    const auto isOpen = [&](Cell cell) { return level.terrain.admits(Walker::Player, cell); };
    const Cell place = findCell(fromMiddle, isOpen).value_or(Cell{fromMiddle.x, fromMiddle.y});
    painter.drawImage(rectOf(Area::around(place, 0), side),
                      glyphArt(glyphNames.at(static_cast<size_t>(glyph)), colour));
}

} // namespace

QImage levelPicture(const World& world, const Level& level, int cellSide)
{
    QImage image = terrainPicture(level.terrain, cellSide);
    QPainter painter(&image);
    for (const Spawn& spawn : level.spawns)
        drawSpawn(painter, world, level, spawn, cellSide);
    for (const Portal& portal : level.portals)
        painter.drawImage(rectOf(Area::around(portal.at, 0), cellSide), glyphArt("portal"));
    return image;
}

QImage tilesetPicture(int cellSide)
{
    TerrainGrid row(allTerrains.size(), 1);
    for (const TerrainInfo& info : allTerrains)
        row.set({static_cast<int>(info.terrain), 0}, info.terrain);
    return terrainPicture(row, cellSide);
}

} // namespace kz
