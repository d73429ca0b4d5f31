#include "app/studio/watch/timeline/watch_timeline.h"

#include "app/studio/hosting/hosted_game.h"
#include "app/studio/watch/timeline/timeline_bar.h"
#include "app/studio/watch/timeline/timeline_track.h"
#include "app/studio/watch/watch_bar.h"
#include "app/studio/watch/watch_workspace.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/theme.h"
#include "engine/record/clip.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* folderKey = "watch/recordings-folder";
constexpr double unmarkedClipSeconds = 30;

} // namespace

WatchTimeline::WatchTimeline(WatchWorkspace& watch, HostedGame& hosted)
    : QObject(&watch)
    , m_watch(watch)
    , m_timeline(watch.live())
    , m_recorder(hosted, watch.live())
    , m_menu(watch.addMenu("&Timeline"))
    , m_bar(new TimelineBar(m_timeline, &watch, m_menu))
{
    watch.addBelowMap(m_bar);
    watch.model().setSource(&m_timeline);
    m_bar->yieldKeysWhile([&watch] { return watch.player().isPlaying(); });
    addRecordingActions();
    addConnectAction();
    connect(&watch, &WatchWorkspace::momentChosen, this, &WatchTimeline::showMoment);
    connect(&watch.player(), &LocalPlayer::playingChanged, this, [this](bool playing) {
        if (playing && !m_timeline.isLive())
            m_timeline.goLive();
    });
}

void WatchTimeline::showMoment(Tick tick)
{
    m_timeline.setPlaying(false);
    if (!m_timeline.seekTick(tick))
        emit m_watch.notice(QString("Tick %1 is no longer held. This is the nearest that is.").arg(tick));
}

bool WatchTimeline::open(const QString& path)
{
    if (!record::Recording::isOne(path))
        return false;
    QString error;
    const std::shared_ptr<const record::Recording> recording = record::Recording::open(path, error);
    Banner* banner = m_watch.banner();
    if (!recording) {
        banner->showMessage(Severity::Error, "Cannot play " + error + '.');
        return true;
    }
    const QString name = QFileInfo(path).fileName();
    banner->dismiss();
    if (!recording->damage().isEmpty())
        banner->showMessage(Severity::Warning,
                            name + ": " + recording->damage() + ". All that is sound plays.");
    m_watch.player().leave();
    m_timeline.play(recording);
    emit m_watch.notice("Playing " + name +
                        (recording->wasClosed() ? "" : ", which was never closed, as far as it goes"));
    return true;
}

void WatchTimeline::addRecordingActions()
{
    QAction* record = makeAction(&m_watch,
                                 {"timeline.record", "&Record…", "Ctrl+R",
                                  "Write the live game to a file from now on, or stop.", "record"},
                                 [this] {
                                     if (m_recorder.isRecording())
                                         m_recorder.stop();
                                     else if (const QString path = askWhereToSave("Record the Game", "game");
                                              !path.isEmpty())
                                         m_recorder.start(path);
                                     emit m_recorder.stateChanged();
                                 });
    record->setCheckable(true);
    QAction* clipStart = makeAction(
        &m_watch, {"timeline.clip-start", "Start &Clip Here", "I", "Mark this moment as a clip's first."},
        [this] { markClip(true); });
    QAction* clipEnd = makeAction(
        &m_watch, {"timeline.clip-end", "En&d Clip Here", "O", "Mark this moment as a clip's last."},
        [this] { markClip(false); });
    QAction* unmark = makeAction(
        &m_watch, {"timeline.clip-clear", "Clear Clip &Marks", "", "Forget where the clip starts and ends."},
        [this] { m_bar->track().setClip({}); });
    QAction* clip =
        makeAction(&m_watch,
                   {"timeline.clip", "Save a Clip…", "Ctrl+K",
                    "Save the part marked with I and O, or else the 30 seconds up to this moment.", "cut"},
                   [this] { saveClip(); });
    m_menu->addSeparator();
    m_menu->addActions({record, clipStart, clipEnd, unmark, clip});
    m_bar->addSeparator();
    m_bar->addActions({record, clip});

    const auto offer = [this, record, forClips = QList{clipStart, clipEnd, unmark, clip}] {
        record->setEnabled(m_recorder.isRecording() || (m_recorder.canStart() && !m_timeline.recording()));
        for (QAction* action : forClips)
            action->setEnabled(!m_timeline.footage()->isEmpty());
    };
    offer();
    connect(&m_timeline, &Timeline::changed, this, offer);
    connect(&m_watch.live(), &FrameSource::interrupted, this, offer);
    connect(&m_recorder, &LiveRecorder::stateChanged, this, [this, record, offer] {
        const bool recording = m_recorder.isRecording();
        record->setChecked(recording);
        record->setText(recording ? "Stop &Recording" : "&Record…");
        record->setIcon(themedIcon("record", recording ? currentTheme().error : QColor()));
        offer();
    });
    connect(&m_recorder, &LiveRecorder::saved, this, [this](const QString& path) {
        emit m_watch.notice("Recorded " + QDir::toNativeSeparators(path));
    });
    connect(&m_recorder, &LiveRecorder::failed, this,
            [this](const QString& message) { m_watch.banner()->showMessage(Severity::Error, message); });
}

QString WatchTimeline::askWhereToSave(const QString& title, const QString& kind)
{
    const QString suffix = record::fileSuffix.toString();
    const QDir folder(
        QSettings()
            .value(folderKey, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation))
            .toString());
    const QString name = kind + QDateTime::currentDateTime().toString("-yyyy-MM-dd-HHmmss.") + suffix;
    QFileDialog dialog(QApplication::activeWindow(), title, folder.filePath(name),
                       "KillZone recordings (*." + suffix + ')');
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    QString path = dialog.selectedFiles().value(0);
    const QFileInfo chosen(path);
    const record::Recording* playing = m_timeline.recording();
    if ((playing != nullptr && chosen == QFileInfo(playing->path())) ||
        (m_recorder.isRecording() && chosen == QFileInfo(m_recorder.path()))) {
        m_watch.banner()->showMessage(
            Severity::Error, chosen.fileName() + " is being played or recorded. Choose another name.");
        return {};
    }
    QSettings().setValue(folderKey, chosen.absolutePath());
    return path;
}

void WatchTimeline::markClip(bool start)
{
    TimelineTrack::Clip ends = m_bar->track().clip();
    (start ? ends.first : ends.last) = m_timeline.position();
    if (ends.first && ends.last && *ends.first > *ends.last)
        (start ? ends.last : ends.first).reset();
    m_bar->track().setClip(ends);
}

void WatchTimeline::saveClip()
{
    // Held here, since another game may take the timeline's place while a dialog is open.
    const auto footage = m_timeline.footage();
    const TimelineTrack::Clip ends = m_bar->track().clip();
    const record::Position last = ends.last.value_or(ends.first ? footage->last() : m_timeline.position());
    const record::Position first = ends.first.value_or(
        ends.last ? footage->first() : footage->positionAt(footage->secondsAt(last) - unmarkedClipSeconds));
    const QString path = askWhereToSave("Save a Clip", "clip");
    if (path.isEmpty())
        return;

    constexpr int steps = 200;
    QProgressDialog progress("Saving the clip…", "Cancel", 0, steps, &m_watch);
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(500);
    const QString error = record::saveClip(*footage, first, last, path, [&progress](double done) {
        progress.setValue(static_cast<int>(done * steps));
        return !progress.wasCanceled();
    });
    if (!error.isEmpty())
        m_watch.banner()->showMessage(Severity::Error, error);
    else if (!progress.wasCanceled())
        emit m_watch.notice("Saved " + clockText(footage->secondsAt(last) - footage->secondsAt(first)) +
                            " as " + QDir::toNativeSeparators(path));
}

void WatchTimeline::addConnectAction()
{
    QAction* find = makeAction(
        &m_watch,
        {"watch.find", "Find a &Game…", "Ctrl+Shift+L",
         "Choose a recent game, one on the local network, or an original KillZone server.", "network"},
        [this] {
            ConnectDialog dialog(&m_watch);
            const bool accepted = dialog.exec() == QDialog::Accepted;
            if (const auto game = dialog.choice(); accepted && game)
                watch(*game);
        });
    m_watch.menu()->insertAction(m_watch.menu()->actions().value(1), find);
    m_watch.bar()->insertAction(m_watch.bar()->actions().value(1), find);
    connect(&m_watch, &WatchWorkspace::watching, this, [this](const Address& address) {
        ConnectDialog::remember({address});
        listRecent();
    });
    listRecent();
}

void WatchTimeline::watch(const ConnectDialog::Choice& game)
{
    m_watch.banner()->dismiss();
    if (!game.classic)
        return m_watch.watch(game.address);
    m_watch.player().leave();
    m_watch.live().watchClassic(game.address);
    m_watch.banner()->showMessage(Severity::Warning, classicWatchWarning);
    ConnectDialog::remember(game);
    listRecent();
}

void WatchTimeline::listRecent()
{
    // Original servers are left to the dialog, which warns before it polls one.
    QComboBox* box = m_watch.bar()->addressBox();
    const QString typed = box->currentText();
    box->clear();
    for (const ConnectDialog::Choice& game : ConnectDialog::recent()) {
        if (!game.classic)
            box->addItem(game.address.text());
    }
    box->setCurrentIndex(box->findText(typed));
    box->setEditText(typed);
}

} // namespace kz
