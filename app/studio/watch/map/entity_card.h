#pragma once

#include "app/studio/watch/lazy_refresh.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace kz {

class GameModel;
class WatchCamera;

/// All that is known of the selected entity, in the bottom left corner of a map.
class EntityCard : public QFrame {
    Q_OBJECT

public:
    EntityCard(GameModel& model, WatchCamera& camera, QWidget* map);

    /// Call when the map has been resized.
    void arrange();

private:
    void refresh();

    const GameModel& m_model;
    const WatchCamera& m_camera;
    QLabel* m_name;
    QLabel* m_facts;
    QToolButton* m_follow;
    LazyRefresh m_refresh;
};

} // namespace kz
