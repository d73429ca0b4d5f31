#include "app/studio/watch/timeline/timeline_bar.h"

#include "app/studio/watch/timeline/timeline.h"
#include "app/studio/watch/timeline/timeline_track.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"
#include "engine/view/spectator_text.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr double skipSeconds = 5;
constexpr int trackRefreshMs = 100;

int notchOf(double speed)
{
    return static_cast<int>(std::ranges::lower_bound(Timeline::speeds, speed) - Timeline::speeds.begin());
}

/// Qt lets a shortcut take these keys from the very widgets that are worked with them.
bool needsKey(const QObject* widget, int key)
{
    if (key == Qt::Key_Space)
        return qobject_cast<const QAbstractButton*>(widget) != nullptr;
    if (widget->inherits("QAbstractSlider") || widget->inherits("QTabBar"))
        return key >= Qt::Key_Left && key <= Qt::Key_Down;
    return (key == Qt::Key_Up || key == Qt::Key_Down) &&
           (widget->inherits("QAbstractItemView") || widget->inherits("QAbstractSpinBox") ||
            widget->inherits("QComboBox"));
}

template <typename Mark>
void skipToMark(Timeline& timeline, const std::deque<Mark>& marks, int direction)
{
    const auto later =
        std::ranges::lower_bound(marks, timeline.position() + (direction > 0 ? 1 : 0), {}, &Mark::position);
    if (later == (direction > 0 ? marks.end() : marks.begin()))
        return;
    timeline.setPlaying(false);
    timeline.seek((direction > 0 ? later : later - 1)->position);
}

} // namespace

TimelineBar::TimelineBar(Timeline& timeline, QWidget* owner, QMenu* menu)
    : m_timeline(timeline)
    , m_track(new TimelineTrack(timeline))
    , m_speed(new QComboBox)
    , m_readout(new QLabel)
{
    setObjectName("timeline");
    setAccessibleName("Timeline controls");
    setIconSize({18, 18});
    addCommands(owner, menu);

    for (const double speed : Timeline::speeds)
        m_speed->addItem(QString::number(speed) + QChar(0xd7));
    m_speed->setAccessibleName("Playback speed");
    m_speed->setToolTip("Playback speed (Up and Down)");
    m_speed->setFocusPolicy(Qt::TabFocus);
    connect(m_speed, &QComboBox::activated, this,
            [this](int notch) { m_timeline.setSpeed(Timeline::speeds.at(notch)); });
    addWidget(m_speed);
    addWidget(m_track);

    // A fixed size keeps each tick from laying the window out again.
    m_readout->setObjectName("timeline.readout");
    m_readout->setAlignment(Qt::AlignCenter);
    m_readout->setFixedSize(fontMetrics().horizontalAdvance("0:00:00 / 0:00:00  tick 000000"),
                            m_track->sizeHint().height());
    addWidget(m_readout);
    addAction(m_live);
    if (auto* button = qobject_cast<QToolButton*>(widgetForAction(m_live)))
        button->setToolButtonStyle(Qt::ToolButtonTextOnly);

    m_trackRefresh.setSingleShot(true);
    m_trackRefresh.setInterval(trackRefreshMs);
    connect(&m_trackRefresh, &QTimer::timeout, m_track, qOverload<>(&QWidget::update));
    connect(&timeline, &Timeline::changed, this, &TimelineBar::refresh);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr)
            now->installEventFilter(this);
    });
    refresh();
}

void TimelineBar::addCommands(QWidget* owner, QMenu* menu)
{
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& handler) {
        QAction* action = m_needFootage.emplace_back(makeAction(owner, spec, handler));
        menu->addAction(action);
        return action;
    };
    m_play = add(
        {"timeline.play", "&Play or Pause", "Space", "Pause or resume the picture. The game itself goes on."},
        [this] { m_timeline.setPlaying(!m_timeline.isPlaying()); });
    QAction* back = add({"timeline.step-back", "Step &Back", ",", "Show the tick before.", "step-back"},
                        [this] { m_timeline.step(-1); });
    QAction* forward = add({"timeline.step", "Step &Forward", ".", "Show the next tick.", "step"},
                           [this] { m_timeline.step(1); });
    addActions({back, m_play, forward});
    add({"timeline.faster", "F&aster", "Up", "Play faster, up to 64 times."}, [this] { changeSpeed(1); });
    add({"timeline.slower", "S&lower", "Down", "Play more slowly, down to a tenth."},
        [this] { changeSpeed(-1); });
    menu->addSeparator();
    add({"timeline.rewind", "Bac&k 5 Seconds", "Left", "Go back five seconds."},
        [this] { m_timeline.skip(-skipSeconds); });
    add({"timeline.skip", "For&ward 5 Seconds", "Right", "Go forward five seconds."},
        [this] { m_timeline.skip(skipSeconds); });
    add({"timeline.previous-kill", "Pre&vious Kill", "Ctrl+Left", "Pause at the kill before this moment."},
        [this] { skipToMark(m_timeline, m_timeline.footage()->kills(), -1); });
    add({"timeline.next-kill", "&Next Kill", "Ctrl+Right", "Pause at the kill after this moment."},
        [this] { skipToMark(m_timeline, m_timeline.footage()->kills(), 1); });
    m_needMatches = {add({"timeline.previous-match", "Previous &Match Mark", "Ctrl+Shift+Left",
                          "Pause where a match last started or ended."},
                         [this] { skipToMark(m_timeline, m_timeline.footage()->matches(), -1); }),
                     add({"timeline.next-match", "Next Ma&tch Mark", "Ctrl+Shift+Right",
                          "Pause where a match next starts or ends."},
                         [this] { skipToMark(m_timeline, m_timeline.footage()->matches(), 1); })};
    add({"timeline.start", "Go to &Start", "Home", "Go to the earliest moment that is held."},
        [this] { m_timeline.seek(0); });
    add({"timeline.end", "Go to &End", "End", "Go back to live, or to the end of a recording."},
        [this] { m_timeline.goToEnd(); });
    m_live =
        add({"timeline.live", "L&ive", "", "Show the game as it is now, closing any recording that is open."},
            [this] { m_timeline.goLive(); });
    m_live->setCheckable(true);
}

void TimelineBar::changeSpeed(int notches)
{
    const int fastest = static_cast<int>(Timeline::speeds.size()) - 1;
    m_timeline.setSpeed(Timeline::speeds.at(std::clamp(notchOf(m_timeline.speed()) + notches, 0, fastest)));
}

void TimelineBar::refresh()
{
    const record::Footage& footage = *m_timeline.footage();
    const bool playing = m_timeline.isPlaying();
    for (QAction* action : std::as_const(m_needFootage))
        action->setEnabled(!footage.isEmpty());
    for (QAction* action : std::as_const(m_needMatches))
        action->setVisible(!footage.matches().empty());
    m_speed->setEnabled(!footage.isEmpty());
    m_speed->setCurrentIndex(notchOf(m_timeline.speed()));
    m_live->setChecked(m_timeline.isLive() && !footage.isEmpty());
    if (std::exchange(m_shownPlaying, playing) != playing)
        m_play->setIcon(themedIcon(playing ? "pause" : "play"));
    if (!isVisible())
        return;

    if (!playing)
        m_track->update();
    else if (!m_trackRefresh.isActive())
        m_trackRefresh.start();
    m_readout->setText(footage.isEmpty() ? "Nothing to rewind yet"
                                         : QString("%1 / %2  tick %3")
                                               .arg(clockText(footage.secondsAt(m_timeline.position())),
                                                    clockText(footage.secondsAt(footage.last())))
                                               .arg(m_timeline.view().tick));
}

void TimelineBar::showEvent(QShowEvent* event)
{
    QToolBar::showEvent(event);
    refresh();
}

bool TimelineBar::eventFilter(QObject* watched, QEvent* event)
{
    auto* press = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (press == nullptr || press->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier))
        return false;
    const bool yields = needsKey(watched, press->key());
    if (yields)
        press->accept();
    return yields;
}

} // namespace kz
