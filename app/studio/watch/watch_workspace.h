#pragma once

#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/model/live_source.h"
#include "app/studio/watch/model/local_player.h"
#include "app/studio/watch/model/watch_camera.h"
#include "app/studio/watch/watch_docks.h"
#include "app/studio/widgets/workspace.h"

namespace kz {

class Banner;
class LiveMap;
class LiveRecorder;
class ProjectorControls;
class ProjectorWindow;
class RecordingControls;
class Timeline;
class WatchBar;

/// Watch: it owns the live source, the timeline over it, the game model, and the panels and menus for them.
class WatchWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit WatchWorkspace(HostedGame& hosted, QWidget* parent = nullptr);
    ~WatchWorkspace() override;

    void watch(const Address& address);
    /// Polls an original server, with a warning of what that does to its game.
    void watchClassic(const Address& address);
    /// False if the file is not meant as a recording. Otherwise Watch plays it, or says why it cannot.
    bool openRecording(const QString& path);

    /// Takes a pane from another part of the Studio, and docks it above the roster. Call it before Watch is
    /// first shown.
    void addPane(const QString& title, QWidget* pane);
    /// Opens that pane's dock, and brings it to the front.
    void showPane(const QWidget* pane);

    GameModel& model() { return m_model; }
    LiveSource& live() { return m_live; }
    Timeline& timeline() { return *m_timeline; }
    LiveRecorder& recorder();
    ProjectorWindow& projector();
    WatchCamera& camera() { return m_camera; }
    LocalPlayer& player() { return m_player; }
    LiveMap& map() const { return *m_map; }
    const Banner* banner() const { return m_banner; }

protected:
    void sizeDocks() override { m_layout.arrange(); }
    void layoutRestored() override;

private:
    void addPanels();
    void addTimeline(HostedGame& hosted);
    void addSourceActions();
    void addRooms();
    void addPlayActions();
    void addCameraActions();
    void addViewActions();
    void findGame();
    void showMoment(Tick tick);
    void enter(const QString& text);
    void describePointer();

    LiveSource m_live;
    std::unique_ptr<Timeline> m_timeline;
    GameModel m_model;
    WatchCamera m_camera;
    LocalPlayer m_player;
    std::unique_ptr<RecordingControls> m_recordings;
    QMenu* m_menu;
    WatchBar* m_bar;
    Banner* m_banner;
    LiveMap* m_map;
    std::unique_ptr<ProjectorControls> m_projector;
    WatchDocks m_layout{*this};
};

} // namespace kz
