#pragma once

#include "app/studio/watch/lazy_refresh.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace kz {

class GameModel;
class MapView;
class WatchCamera;

/// All that is known of the selected entity, in a bottom corner of a map.
class EntityCard : public QFrame {
    Q_OBJECT

public:
    EntityCard(GameModel& model, WatchCamera& camera, MapView* map);

    /// Call when the map has been resized.
    void arrange();

private:
    void refresh();

    const GameModel& m_model;
    const WatchCamera& m_camera;
    const MapView& m_map;
    QLabel* m_name;
    QLabel* m_facts;
    QToolButton* m_follow;
    LazyRefresh m_refresh;
    bool m_isOnRight = false;
};

} // namespace kz
