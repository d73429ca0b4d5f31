#pragma once

#include "app/studio/watch/map/map_moment.h"

#include <QCache>

namespace kz {

/// Draws the entities, with less detail the smaller the cells are.
class EntityPainter {
public:
    struct Emphasis {
        std::optional<EntityId> selected;
        std::optional<EntityId> own;
        bool mobNames = true;
        bool pursuits = true;
        QRectF keptClear; ///< No name is written over this.
    };

    void paint(QPainter& painter, const MapMoment& moment, const Emphasis& emphasis);

private:
    struct Placed {
        EntityId id;
        QRectF rect;
    };

    void place(const MapMoment& moment);
    void paintBodies(QPainter& painter, const MapMoment& moment) const;
    void paintBearings(QPainter& painter, const MapMoment& moment) const;
    void paintHealth(QPainter& painter, const MapMoment& moment) const;
    void paintPursuits(QPainter& painter, const MapMoment& moment) const;
    void paintNames(QPainter& painter, const MapMoment& moment, const Emphasis& emphasis);
    const QImage& label(const QPainter& painter, const QString& name, QRgb colour, int pixelSize);

    std::vector<Placed> m_placed; ///< Mobs first, so that players are drawn over them.
    QCache<std::pair<QString, quint64>, QImage> m_labels{2 * maxPlayersLimit};
};

} // namespace kz
