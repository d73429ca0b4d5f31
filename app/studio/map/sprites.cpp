#include "app/studio/map/sprites.h"

#include "app/studio/widgets/theme.h"
#include "engine/export/art_image.h"

#include <QCache>
#include <QPainter>

namespace kz {
namespace {

QImage iconFace(const Appearance& appearance, int side)
{
    if (appearance.drawing->isGround || appearance.ground)
        return sprite(appearance, side);
    QImage face(side, side, QImage::Format_RGB32);
    face.fill(sprite(appearanceOfTerrain(Terrain::Floor), 1).pixel(0, 0));
    const int margin = side / 10;
    QPainter(&face).drawImage(margin, margin, sprite(appearance, side - 2 * margin));
    return face;
}

} // namespace

QImage sprite(const Appearance& appearance, int side, int frame)
{
    constexpr qsizetype mostPixels = 4 << 20;
    static QCache<std::pair<QByteArray, int>, QImage> cache(mostPixels);
    // Known by its pixels, since a drawing may change and another take its address.
    const QImage art = artImage(appearance, frame);
    const std::pair key(QByteArray(reinterpret_cast<const char*>(art.constBits()), art.sizeInBytes()), side);
    if (const QImage* known = cache.object(key))
        return *known;
    // Whole multiples first, so that odd sizes have even pixels with sharp edges.
    const int whole = (side + artSide - 1) / artSide * artSide;
    QImage image =
        art.scaled(whole, whole).scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    cache.insert(key, new QImage(image), side * side + artSide * artSide);
    return image;
}

void drawSprite(QPainter& painter, const QRectF& target, const Appearance& appearance, int frame)
{
    const int side = std::max(1, qRound(target.width() * painter.device()->devicePixelRatioF()));
    painter.drawImage(target, sprite(appearance, side, frame));
}

QIcon spriteIcon(const Appearance& appearance)
{
    QIcon icon;
    for (const int side : {16, 20, 24, 32, 40, 48, 64}) {
        QPixmap tile(side, side);
        tile.fill(Qt::transparent);
        QPainter painter(&tile);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QColor(255, 255, 255, 36));
        painter.setBrush(iconFace(appearance, side));
        painter.drawRoundedRect(QRectF(0.5, 0.5, side - 1, side - 1), side / 7.0, side / 7.0);
        painter.end();
        icon.addPixmap(tile);
        icon.addPixmap(tile, QIcon::Selected);
    }
    return icon;
}

QColor legibleOnMap(const QColor& colour)
{
    constexpr double leastLuma = 150;
    const double luma = 0.2126 * colour.red() + 0.7152 * colour.green() + 0.0722 * colour.blue();
    return luma >= leastLuma ? colour : blended(colour, Qt::white, (leastLuma - luma) / (255 - luma));
}

QString tileTitle(const World& world, TileId tile)
{
    const TileType* type = world.tileType(tile);
    return type ? type->name : infoOf(static_cast<Terrain>(tile)).name;
}

QImage terrainThumbnail(const World& world, const TerrainGrid& terrain)
{
    std::vector<QRgb> colours;
    colours.reserve(world.tileCount());
    for (const Appearance& appearance : appearancesOfTiles(world))
        colours.push_back(sprite(appearance, 1).pixel(0, 0));
    QImage image(terrain.width(), terrain.height(), QImage::Format_RGB32);
    std::ranges::transform(terrain.tiles(), reinterpret_cast<QRgb*>(image.bits()),
                           [&colours](TileId tile) { return colours[tile]; });
    return image;
}

} // namespace kz
