#pragma once

#include "app/studio/watch/map/motion.h"

#include <QCache>
#include <QImage>

class QPainter;

namespace kz {

class MapView;

/// One moment of one level, on a map.
struct MapMoment {
    const MapView& map;
    const GameView& view;
    const Motion& motion;
    int level = 0;
    qint64 now = 0;

    /// Where a living entity is drawn, in the map's pixels.
    QRectF rectOf(EntityId id) const;
    bool shows(const Body& body) const { return body.alive && body.level == level; }
};

/// Draws the entities, with less detail the smaller the cells are.
class EntityPainter {
public:
    struct Emphasis {
        std::optional<EntityId> selected;
        std::optional<EntityId> own;
        bool mobNames = true;
    };

    void paint(QPainter& painter, const MapMoment& moment, const Emphasis& emphasis);

private:
    struct Placed {
        EntityId id;
        QRectF rect;
    };

    void place(const MapMoment& moment);
    void paintBodies(QPainter& painter, const MapMoment& moment) const;
    void paintHealth(QPainter& painter, const MapMoment& moment) const;
    void paintPursuits(QPainter& painter, const MapMoment& moment) const;
    void paintNames(QPainter& painter, const MapMoment& moment, const Emphasis& emphasis);
    const QImage& label(const QPainter& painter, const QString& name, QRgb colour, int pixelSize);

    std::vector<Placed> m_placed; ///< Mobs first, so that players are drawn over them.
    QCache<std::pair<QString, quint64>, QImage> m_labels{2 * maxPlayersLimit};
};

} // namespace kz
