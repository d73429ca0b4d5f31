#include "app/studio/watch/map/map_moment.h"

#include "app/studio/map/map_view.h"
#include "app/studio/map/sprites.h"

#include <QPainter>

namespace kz {

QRectF MapMoment::rectOf(EntityId id) const
{
    return {map.fromMap(motion.position(id, now)), QSizeF(map.cellSize(), map.cellSize())};
}

SpriteBatch::SpriteBatch(QPainter& painter, const MapMoment& moment)
    : m_painter(painter)
    , m_origin(moment.map.fromMap({0, 0}))
    , m_side(moment.map.cellSize())
    , m_ratio(moment.map.devicePixelRatioF())
    , m_frame(artFrameOf(moment.view))
{}

void SpriteBatch::draw(QPointF corner, const Appearance& appearance)
{
    // On whole device pixels, a sprite is copied rather than resampled.
    const QPointF at = QPointF(((m_origin + corner * m_side) * m_ratio).toPoint()) / m_ratio;
    if (m_side < smallestSprite)
        return m_painter.fillRect(QRectF(at, QSizeF(m_side, m_side)), QColor(appearance.colour));
    QImage& image =
        m_images[{appearance.drawing.get(), appearance.colour, appearance.heading, appearance.ground.get()}];
    if (image.isNull()) {
        image = sprite(appearance, qRound(m_side * m_ratio), m_frame)
                    .convertToFormat(QImage::Format_ARGB32_Premultiplied);
        image.setDevicePixelRatio(m_ratio);
    }
    m_painter.drawImage(at, image);
}

} // namespace kz
