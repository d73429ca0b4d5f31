#pragma once

#include "app/studio/watch/lazy_refresh.h"
#include "app/studio/watch/model/game_model.h"
#include "app/studio/watch/model/watch_camera.h"
#include "app/studio/watch/projector/invitation.h"
#include "app/studio/watch/projector/match_story.h"
#include "app/studio/watch/projector/replay_source.h"

#include <QWidget>

namespace kz {

class LiveMap;
class MapTitles;
class SideBoard;
class Timeline;

/// A second window, for an audience. It shows the live game that Watch is turned to through a camera of its
/// own, whatever the user does in Watch meanwhile. It does no work while it is closed.
class ProjectorWindow : public QWidget {
    Q_OBJECT

public:
    /// `watchCamera` is copied while the window mirrors Watch.
    ProjectorWindow(HostedGame& hosted, LiveSource& live, Timeline& timeline, const WatchCamera& watchCamera);
    ~ProjectorWindow() override;

    /// Fills another screen than `studio`'s if there is one, and otherwise opens as a window.
    void present(const QWidget* studio);
    /// Whether to show the moment and the place that Watch shows, rewinds and recordings included.
    void setMirroring(bool mirroring);

    const GameModel& model() const { return m_game; }
    const GameModel& replay() const { return m_replay; }
    const MatchStory& story() const { return m_story; }
    const SideBoard& sideBoard() const { return *m_side; }
    Invitation& invitation() { return m_invitation; }

signals:
    void closed();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void layOut();
    void chooseSource();
    void aim();
    void take(Continuity continuity);
    void showResults(bool shown);
    QString shownLevel() const;
    void setFullScreen(bool full);

    LiveSource& m_live;
    Timeline& m_timeline;
    const WatchCamera& m_watchCamera;
    Invitation m_invitation;
    bool m_isOpen = false;
    bool m_mirroring = false;
    GameModel m_game;
    WatchCamera m_camera{m_game};
    MatchStory m_story;
    ReplaySource m_replaySource;
    GameModel m_replay;
    WatchCamera m_replayCamera{m_replay};
    LiveMap* m_map;
    LiveMap* m_replayMap;
    MapTitles* m_titles;
    QWidget* m_headline;
    QWidget* m_podium;
    SideBoard* m_side;
    LazyRefresh m_refresh;
};

} // namespace kz
