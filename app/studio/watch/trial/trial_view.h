#pragma once

#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/model/local_player.h"
#include "app/studio/watch/model/watch_camera.h"
#include "app/studio/watch/trial/trial_game.h"

#include <QWidget>

class QLabel;

namespace kz {

class LiveMap;

/// A trial, played from the keyboard. It covers its parent for as long as it exists.
class TrialView : public QWidget {
    Q_OBJECT

public:
    /// The actions get buttons above the map.
    TrialView(const QList<QAction*>& commands, QWidget* parent);
    ~TrialView() override;

    /// Begins afresh. Returns why it could not.
    std::optional<QString> start(const World& world, const TrialStart& from);
    void setWorld(const World& world) { m_game.setWorld(world); }

    const GameModel& model() const { return m_model; }
    const LocalPlayer& player() const { return m_player; }

signals:
    /// Escape was pressed, or the window has turned to something else.
    void left();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    TrialGame m_game;
    GameModel m_model;
    WatchCamera m_camera;
    LocalPlayer m_player;
    QLabel* m_caption;
    LiveMap* m_map;
};

} // namespace kz
