#pragma once

#include "app/studio/watch/map/motion.h"
#include "engine/view/world_looks.h"

#include <QImage>

#include <map>

class QPainter;

namespace kz {

class MapView;

/// Cells smaller than these show things as dots, and leave out bars and names.
inline constexpr double smallestSprite = 7;
inline constexpr double smallestDetail = 11;

/// One moment of one level, on a map.
struct MapMoment {
    const MapView& map;
    const GameView& view;
    const WorldLooks& looks;
    const Motion& motion;
    int level = 0;
    qint64 now = 0;

    /// Where a living entity is drawn, in the map's pixels.
    QRectF rectOf(EntityId id) const;
    bool shows(const Body& body) const { return body.alive && body.level == level; }
};

/// Draws a moment's sprites, each the size of a cell, fetching each only once.
class SpriteBatch {
public:
    SpriteBatch(QPainter& painter, const MapMoment& moment);

    /// `corner` is in cells.
    void draw(QPointF corner, const Appearance& appearance);
    void draw(Cell cell, const Appearance& appearance) { draw(QPointF(cell.x, cell.y), appearance); }

private:
    QPainter& m_painter;
    QPointF m_origin;
    double m_side;
    double m_ratio;
    int m_frame;
    std::map<std::tuple<const Drawing*, uint32_t, Direction, const Drawing*>, QImage> m_images;
};

} // namespace kz
