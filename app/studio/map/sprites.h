#pragma once

#include "engine/world/art/appearance.h"

#include <QColor>
#include <QIcon>
#include <QImage>

class QPainter;

/// Art at the sizes that the window needs. For the GUI thread only.
namespace kz {

/// `side` is in device pixels.
QImage sprite(const Appearance& appearance, int side, int frame = 0);
/// Draws at the device's own resolution.
void drawSprite(QPainter& painter, const QRectF& target, const Appearance& appearance, int frame = 0);
/// For lists and buttons. A figure stands on a dark tile, so that its colour reads in either theme.
QIcon spriteIcon(const Appearance& appearance);

/// The colour, lightened if text or a thin line in it would be lost on a map, which is dark in both themes.
QColor legibleOnMap(const QColor& colour);

/// As labels give it: "Door", "Floor".
QString tileTitle(const World& world, TileId tile);

/// One pixel for each cell, for minimaps and thumbnails.
QImage terrainThumbnail(const World& world, const TerrainGrid& terrain);

} // namespace kz
