#pragma once

#include "app/studio/watch/timeline/live_recorder.h"

class QAction;
class QWidget;

namespace kz {

class Banner;
class Timeline;
class TimelineTrack;
class WatchCamera;
struct Framing;

/// The commands that record the live game, open a recording, and save a clip of either.
class RecordingControls : public QObject {
    Q_OBJECT

public:
    /// The keys work while `owner` is shown. Errors go to `banner`, and a clip's ends are marked on `track`.
    /// A GIF shows what `camera` is set to show.
    RecordingControls(HostedGame& hosted, LiveSource& live, Timeline& timeline, TimelineTrack& track,
                      const WatchCamera& camera, Banner& banner, QWidget* owner);

    const QList<QAction*>& menuActions() const { return m_menuActions; }
    const QList<QAction*>& buttonActions() const { return m_buttonActions; }
    LiveRecorder& recorder() { return m_recorder; }

    /// Plays the file on the timeline, or says why it cannot.
    void open(const QString& path);

signals:
    /// A recording is about to take the live game's place on the timeline.
    void aboutToPlay();
    /// Plain text for the status bar.
    void notice(const QString& text);

private:
    enum class Format : uint8_t { Recording, Gif };

    void makeActions(const LiveSource& live);
    void markClip(bool start);
    Framing framing() const;
    void saveClip(Format format);
    QString askWhereToSave(const QString& title, const QString& kind, Format format);

    Timeline& m_timeline;
    TimelineTrack& m_track;
    const WatchCamera& m_camera;
    Banner& m_banner;
    QWidget* m_owner;
    LiveRecorder m_recorder;
    QList<QAction*> m_menuActions;
    QList<QAction*> m_buttonActions;
};

} // namespace kz
