#include "app/studio/watch/timeline/recording_controls.h"

#include "app/studio/watch/model/live_source.h"
#include "app/studio/watch/model/roster.h"
#include "app/studio/watch/model/watch_camera.h"
#include "app/studio/watch/timeline/timeline.h"
#include "app/studio/watch/timeline/timeline_track.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/theme.h"
#include "engine/animation/animation.h"
#include "engine/record/clip.h"
#include "engine/view/spectator_text.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* folderKey = "watch/recordings-folder";
constexpr double unmarkedClipSeconds = 30;

} // namespace

RecordingControls::RecordingControls(HostedGame& hosted, LiveSource& live, Timeline& timeline,
                                     TimelineTrack& track, const WatchCamera& camera, Banner& banner,
                                     QWidget* owner)
    : m_timeline(timeline)
    , m_track(track)
    , m_camera(camera)
    , m_banner(banner)
    , m_owner(owner)
    , m_recorder(hosted, live)
{
    makeActions(live);
}

void RecordingControls::open(const QString& path)
{
    QString error;
    const std::shared_ptr<const record::Recording> recording = record::Recording::open(path, error);
    if (!recording) {
        m_banner.showMessage(Severity::Error, "Cannot play " + error + '.');
        return;
    }
    const QString name = QFileInfo(path).fileName();
    m_banner.dismiss();
    if (!recording->damage().isEmpty())
        m_banner.showMessage(Severity::Warning,
                             name + ": " + recording->damage() + ". All that is sound plays.");
    emit aboutToPlay();
    m_timeline.play(recording);
    emit notice("Playing " + name +
                (recording->wasClosed() ? "" : ", which was never closed, as far as it goes"));
}

void RecordingControls::makeActions(const LiveSource& live)
{
    QAction* record = makeAction(
        m_owner,
        {"timeline.record", "&Record…", "Ctrl+R", "Write the live game to a file from now on, or stop.",
         "record"},
        [this] {
            if (m_recorder.isRecording())
                m_recorder.stop();
            else if (const QString path = askWhereToSave("Record the Game", "game", Format::Recording);
                     !path.isEmpty())
                m_recorder.start(path);
            emit m_recorder.stateChanged();
        });
    record->setCheckable(true);
    QAction* clipStart = makeAction(
        m_owner, {"timeline.clip-start", "Start &Clip Here", "I", "Mark this moment as a clip's first."},
        [this] { markClip(true); });
    QAction* clipEnd = makeAction(
        m_owner, {"timeline.clip-end", "En&d Clip Here", "O", "Mark this moment as a clip's last."},
        [this] { markClip(false); });
    QAction* unmark = makeAction(
        m_owner, {"timeline.clip-clear", "Clear Clip &Marks", "", "Forget where the clip starts and ends."},
        [this] { m_track.setClip({}); });
    QAction* clip =
        makeAction(m_owner,
                   {"timeline.clip", "Save a Clip…", "Ctrl+K",
                    "Save the part marked with I and O, or else the 30 seconds up to this moment.", "cut"},
                   [this] { saveClip(Format::Recording); });
    QAction* animation = makeAction(
        m_owner,
        {"timeline.gif", "Export a Clip as a &GIF…", "Ctrl+Shift+K",
         "Draw the marked part, or else the 30 seconds up to this moment, as an animation for a web page.",
         "export"},
        [this] { saveClip(Format::Gif); });
    m_menuActions = {record, clipStart, clipEnd, unmark, clip, animation};
    m_buttonActions = {record, clip, animation};

    const auto offer = [this, record, forClips = QList{clipStart, clipEnd, unmark, clip, animation}] {
        record->setEnabled(m_recorder.isRecording() || (m_recorder.canStart() && !m_timeline.recording()));
        for (QAction* action : forClips)
            action->setEnabled(!m_timeline.footage()->isEmpty());
    };
    offer();
    connect(&m_timeline, &Timeline::changed, this, offer);
    connect(&live, &FrameSource::interrupted, this, offer);
    connect(&m_recorder, &LiveRecorder::stateChanged, this, [this, record, offer] {
        const bool recording = m_recorder.isRecording();
        record->setChecked(recording);
        record->setText(recording ? "Stop &Recording" : "&Record…");
        record->setIcon(themedIcon("record", recording ? &Theme::error : nullptr));
        offer();
    });
    connect(&m_recorder, &LiveRecorder::saved, this,
            [this](const QString& path) { emit notice("Recorded " + QDir::toNativeSeparators(path)); });
    connect(&m_recorder, &LiveRecorder::failed, this,
            [this](const QString& message) { m_banner.showMessage(Severity::Error, message); });
}

QString RecordingControls::askWhereToSave(const QString& title, const QString& kind, Format format)
{
    const QString suffix = format == Format::Gif ? "gif" : record::fileSuffix.toString();
    const QDir folder(
        QSettings()
            .value(folderKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
            .toString());
    const QString name = kind + QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmmss.") + suffix;
    QFileDialog dialog(QApplication::activeWindow(), title, folder.filePath(name),
                       (format == Format::Gif ? "Animated GIFs (*." : "KillZone recordings (*.") + suffix +
                           ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    const QFileInfo chosen(path);
    const record::Recording* playing = m_timeline.recording();
    if ((playing != nullptr && chosen == QFileInfo(playing->path())) ||
        (m_recorder.isRecording() && chosen == QFileInfo(m_recorder.path()))) {
        m_banner.showMessage(Severity::Error,
                             chosen.fileName() + " is being played or recorded. Choose another name.");
        return {};
    }
    QSettings().setValue(folderKey, chosen.absolutePath());
    return path;
}

void RecordingControls::markClip(bool start)
{
    TimelineTrack::Clip ends = m_track.clip();
    (start ? ends.first : ends.last) = m_timeline.position();
    if (ends.first && ends.last && *ends.first > *ends.last)
        (start ? ends.last : ends.first).reset();
    m_track.setClip(ends);
}

Framing RecordingControls::framing() const
{
    switch (m_camera.mode()) {
    case WatchCamera::Mode::Follow: return {.follow = m_camera.targetName()};
    case WatchCamera::Mode::Free: return {.level = m_camera.level()};
    case WatchCamera::Mode::Action: break;
    }
    return {};
}

void RecordingControls::saveClip(Format format)
{
    // Held here, since another game may take the timeline's place while a dialog is open.
    const auto footage = m_timeline.footage();
    const Framing shown = framing();
    const TimelineTrack::Clip ends = m_track.clip();
    const record::Position last = ends.last.value_or(ends.first ? footage->last() : m_timeline.position());
    const record::Position first = ends.first.value_or(
        ends.last ? footage->first() : footage->positionAt(footage->secondsAt(last) - unmarkedClipSeconds));
    const QString path =
        askWhereToSave(format == Format::Gif ? "Export a Clip as a GIF" : "Save a Clip", "clip", format);
    if (path.isEmpty())
        return;

    constexpr int steps = 200;
    QProgressDialog progress("Saving the clip…", "Cancel", 0, steps, m_owner);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(500);
    const auto report = [&progress](double done) {
        progress.setValue(static_cast<int>(done * steps));
        return !progress.wasCanceled();
    };
    const QString error = format == Format::Gif ? saveAnimation(*footage, first, last, path, shown, report)
                                                : record::saveClip(*footage, first, last, path, report);
    if (!error.isEmpty())
        m_banner.showMessage(Severity::Error, error);
    else if (!progress.wasCanceled())
        emit notice("Saved " + clockText(footage->secondsAt(last) - footage->secondsAt(first)) + " as " +
                    QDir::toNativeSeparators(path) + " (" + byteText(QFileInfo(path).size()) + ')');
}

} // namespace kz
