#pragma once

#include "engine/world/world.h"

#include <QIcon>
#include <QImage>

class QPainter;

namespace kz {

/// The drawings of resources/glyphs/glyphs.txt. Sides are in device pixels. For the GUI thread only.
QImage terrainImage(Terrain terrain, int side);
QImage portalImage(int side);
/// Transparent round the glyph. `colour` is 0xRRGGBB.
QImage glyphImage(Glyph glyph, QRgb colour, int side);

/// Draws at the device's own resolution.
void drawGlyph(QPainter& painter, const QRectF& target, Glyph glyph, QRgb colour);
void drawPortal(QPainter& painter, const QRectF& target);

/// For lists and buttons. A glyph stands on a dark tile, so that its colour reads in either theme.
QIcon glyphIcon(Glyph glyph, QRgb colour);
QIcon terrainIcon(Terrain terrain);
QIcon portalIcon();

/// One pixel for each cell, for minimaps and thumbnails.
QImage terrainThumbnail(const TerrainGrid& terrain);

} // namespace kz
