#pragma once

#include "app/studio/watch/timeline/connect_dialog.h"
#include "app/studio/watch/timeline/live_recorder.h"
#include "app/studio/watch/timeline/timeline.h"

class QMenu;

namespace kz {

class TimelineBar;
class WatchWorkspace;

/// Adds to Watch its timeline, recordings and clips, and the ways of finding other people's games.
class WatchTimeline : public QObject {
    Q_OBJECT

public:
    /// A child of `watch`, which must not have been shown yet.
    WatchTimeline(WatchWorkspace& watch, HostedGame& hosted);

    /// False if the file is not meant as a recording. Otherwise Watch plays it, or says why it cannot.
    bool open(const QString& path);
    void watch(const ConnectDialog::Choice& game);

    Timeline& timeline() { return m_timeline; }
    LiveRecorder& recorder() { return m_recorder; }

private:
    void addRecordingActions();
    void addConnectAction();
    void listRecent();
    void showMoment(Tick tick);
    void markClip(bool start);
    void saveClip();
    QString askWhereToSave(const QString& title, const QString& kind);

    WatchWorkspace& m_watch;
    Timeline m_timeline;
    LiveRecorder m_recorder;
    QMenu* m_menu;
    TimelineBar* m_bar;
};

} // namespace kz
