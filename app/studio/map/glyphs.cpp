#include "app/studio/map/glyphs.h"

#include "engine/export/glyph_art.h"

#include <QCache>
#include <QPainter>

namespace kz {
namespace {

QImage rendered(const char* name, QRgb tint, int side)
{
    constexpr qsizetype mostPixels = 4 << 20;
    static QCache<std::pair<const void*, quint64>, QImage> cache(mostPixels);
    const std::pair<const void*, quint64> key{name, quint64(tint) << 32U | quint64(side)};
    if (const QImage* known = cache.object(key))
        return *known;
    // Whole multiples first, so that odd sizes have even pixels with sharp edges.
    const int whole = (side + artSide - 1) / artSide * artSide;
    QImage image = glyphArt(QByteArray(name).toLower(), tint)
                       .scaled(whole, whole)
                       .scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    cache.insert(key, new QImage(image), side * side + artSide * artSide);
    return image;
}

int deviceSide(const QPainter& painter, const QRectF& target)
{
    return std::max(1, qRound(target.width() * painter.device()->devicePixelRatioF()));
}

QIcon tileIcon(const std::function<QImage(int)>& imageOfSide)
{
    QIcon icon;
    for (const int side : {16, 20, 24, 32, 40, 48, 64}) {
        QPixmap tile(side, side);
        tile.fill(Qt::transparent);
        QPainter painter(&tile);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(255, 255, 255, 36));
        painter.setBrush(imageOfSide(side));
        painter.drawRoundedRect(QRectF(0.5, 0.5, side - 1, side - 1), side / 7.0, side / 7.0);
        painter.end();
        icon.addPixmap(tile);
        icon.addPixmap(tile, QIcon::Selected);
    }
    return icon;
}

} // namespace

QImage terrainImage(Terrain terrain, int side)
{
    return rendered(infoOf(terrain).name, 0, side);
}

QImage portalImage(int side)
{
    return rendered("portal", 0, side);
}

QImage glyphImage(Glyph glyph, QRgb colour, int side)
{
    return rendered(glyphNames.at(static_cast<size_t>(glyph)), colour, side);
}

void drawGlyph(QPainter& painter, const QRectF& target, Glyph glyph, QRgb colour)
{
    painter.drawImage(target, glyphImage(glyph, colour, deviceSide(painter, target)));
}

void drawPortal(QPainter& painter, const QRectF& target)
{
    painter.drawImage(target, portalImage(deviceSide(painter, target)));
}

QIcon glyphIcon(Glyph glyph, QRgb colour)
{
    return tileIcon([&](int side) {
        QImage tile(side, side, QImage::Format_RGB32);
        tile.fill(terrainImage(Terrain::Floor, 1).pixel(0, 0));
        const int margin = side / 10;
        QPainter(&tile).drawImage(margin, margin, glyphImage(glyph, colour, side - 2 * margin));
        return tile;
    });
}

QIcon terrainIcon(Terrain terrain)
{
    return tileIcon([terrain](int side) { return terrainImage(terrain, side); });
}

QIcon portalIcon()
{
    return tileIcon(portalImage);
}

QImage terrainThumbnail(const TerrainGrid& terrain)
{
    std::array<QRgb, allTerrains.size()> colours{};
    for (const TerrainInfo& info : allTerrains)
        colours[static_cast<size_t>(info.terrain)] = terrainImage(info.terrain, 1).pixel(0, 0);
    QImage image(terrain.width(), terrain.height(), QImage::Format_RGB32);
    for (int y = 0; y < terrain.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < terrain.width(); ++x)
            row[x] = colours[static_cast<size_t>(terrain.at({x, y}))];
    }
    return image;
}

} // namespace kz
