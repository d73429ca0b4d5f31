#pragma once

#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/model/live_source.h"
#include "app/studio/watch/model/local_player.h"
#include "app/studio/watch/model/watch_camera.h"
#include "app/studio/widgets/workspace.h"

class QVBoxLayout;

namespace kz {

class Banner;
class LiveMap;
class Stage;
class WatchBar;

/// Watch: it makes the game model and the panels that show it. The model starts on live().
class WatchWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit WatchWorkspace(HostedGame& hosted, QWidget* parent = nullptr);
    ~WatchWorkspace() override;

    void watch(const Address& address);
    void watchHosted();

    GameModel& model() { return m_model; }
    LiveSource& live() { return m_live; }
    WatchCamera& camera() { return m_camera; }
    LocalPlayer& player() { return m_player; }

    // For parts that other folders add, before the workspace is first shown.
    /// A dock. On the right it goes above the roster.
    QDockWidget* addPanel(const QString& title, QWidget* content, Qt::DockWidgetArea area);
    using Workspace::addMenu;
    void addBelowMap(QWidget* widget);
    LiveMap& map() const { return *m_map; }
    WatchBar* bar() const { return m_bar; }
    /// The Watch menu. Actions made with this workspace as their owner work in full screen too.
    QMenu* menu() const { return m_menu; }
    /// For errors that belong to Watch.
    Banner* banner() const { return m_banner; }

signals:
    /// A row of the log was clicked. The camera has gone to its place.
    void momentChosen(kz::Tick tick);
    /// The user has asked for another host's game.
    void watching(const kz::Address& address);

protected:
    void sizeDocks() override;

private:
    void addPanels();
    void addSourceActions();
    void addPlayActions();
    void addCameraActions();
    void addViewActions();
    void enter(const QString& text);
    void setFullScreen(bool full);
    void describePointer();

    LiveSource m_live;
    GameModel m_model;
    WatchCamera m_camera;
    LocalPlayer m_player;
    QMenu* m_menu;
    WatchBar* m_bar;
    Banner* m_banner;
    LiveMap* m_map;
    Stage* m_stage;
    QVBoxLayout* m_mapHolder;
    QDockWidget* m_rosterDock = nullptr;
    QDockWidget* m_frameDock = nullptr;
    QDockWidget* m_logDock = nullptr;
    QDockWidget* m_wireDock = nullptr;
};

} // namespace kz
