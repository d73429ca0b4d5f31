#include "app/studio/watch/projector/projector_window.h"

#include "app/studio/watch/map/live_map.h"
#include "app/studio/watch/model/live_source.h"
#include "app/studio/watch/projector/match_boards.h"
#include "app/studio/watch/projector/side_board.h"
#include "app/studio/watch/timeline/timeline.h"

#include <QtWidgets>

namespace kz {
namespace {

/// A level with smaller cells than this many rows would have is followed rather than shown whole.
constexpr int mostRowsInPlay = 44;
constexpr int mostRowsInReplay = 22;

} // namespace

ProjectorWindow::ProjectorWindow(HostedGame& hosted, LiveSource& live, Timeline& timeline,
                                 const WatchCamera& watchCamera)
    : m_live(live)
    , m_timeline(timeline)
    , m_watchCamera(watchCamera)
    , m_invitation(hosted, live)
    , m_map(new LiveMap(m_game, m_camera, LiveMap::Audience{mostRowsInPlay}))
    , m_replayMap(new LiveMap(m_replay, m_replayCamera, LiveMap::Audience{mostRowsInReplay}))
    , m_titles(new MapTitles(m_game))
    , m_headline(new Headline(m_game, [this] { return shownLevel(); }))
    , m_podium(new Podium(m_game, m_story))
    , m_side(new SideBoard(m_game, m_invitation))
    , m_refresh(this, 200, [this] { update(); })
{
    setObjectName("projector");
    setWindowTitle("Projector — KillZone Studio");
    setAttribute(Qt::WA_QuitOnClose, false);
    setFocusPolicy(Qt::StrongFocus);
    setMinimumSize(480, 270);
    layOut();
    m_replay.setSource(&m_replaySource);
    connect(&m_game, &GameModel::changed, this, &ProjectorWindow::take);
    connect(&m_game, &GameModel::messageChanged, this, [this] { m_refresh.request(); });
    connect(&m_replay, &GameModel::changed, this, [this](Continuity continuity) {
        const auto& moment = m_story.decidingMoment();
        if (continuity == Continuity::Next || !moment)
            return;
        const Event& event = moment->event;
        const bool winnerPlays = !event.isDeath() || (event.hasWinner() && !event.winner().mob);
        m_replayCamera.follow(winnerPlays ? event.winner().id : event.loser().id);
    });
    connect(&timeline, &Timeline::footageReplaced, this, &ProjectorWindow::chooseSource);
    connect(&watchCamera, &WatchCamera::changed, this, [this] {
        if (m_mirroring)
            aim();
    });
}

ProjectorWindow::~ProjectorWindow()
{
    // The widgets use the members, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void ProjectorWindow::layOut()
{
    m_map->setObjectName("projector.map");
    m_replayMap->setObjectName("projector.replay");
    auto* grid = new QGridLayout;
    grid->addWidget(m_map, 0, 0);
    grid->addWidget(m_replayMap, 0, 0);
    grid->addWidget(m_titles, 0, 0);
    auto* column = new QVBoxLayout;
    column->addWidget(m_headline, 9);
    column->addLayout(grid, 91);
    column->addWidget(m_podium, 0);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addLayout(column, 74);
    row->addWidget(m_side, 26);
    for (QWidget* part : findChildren<QWidget*>())
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_replayMap->hide();
    m_podium->hide();
}

void ProjectorWindow::present(const QWidget* studio)
{
    m_isOpen = true;
    chooseSource();
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(studio->screen());
    if (others.isEmpty()) {
        if (!testAttribute(Qt::WA_Resized))
            resize(QSize(1280, 720).scaled(studio->screen()->availableSize() * 0.7, Qt::KeepAspectRatio));
        return setFullScreen(false);
    }
    // The keyboard stays with the Studio.
    setAttribute(Qt::WA_ShowWithoutActivating);
    setScreen(others.front());
    setGeometry(others.front()->geometry());
    setFullScreen(true);
}

void ProjectorWindow::setFullScreen(bool full)
{
    setCursor(full ? Qt::BlankCursor : Qt::ArrowCursor);
    full ? showFullScreen() : showNormal();
}

void ProjectorWindow::setMirroring(bool mirroring)
{
    m_mirroring = mirroring;
    chooseSource();
    aim();
}

void ProjectorWindow::chooseSource()
{
    // With no live game, a recording is all that there is to show.
    const bool mirrors = m_mirroring || (m_timeline.recording() && !m_live.address());
    FrameSource* source = !m_isOpen ? nullptr : mirrors ? static_cast<FrameSource*>(&m_timeline) : &m_live;
    if (source == m_game.source())
        return;
    m_game.setSource(source);
    // A timeline that is paused sends no frame.
    if (source == &m_timeline && !m_timeline.isLive() && m_timeline.view().world)
        m_game.takePresentFrame();
}

void ProjectorWindow::aim()
{
    if (!m_mirroring || m_watchCamera.mode() == WatchCamera::Mode::Action)
        m_camera.findAction();
    else if (const auto target = m_watchCamera.target())
        m_camera.follow(*target);
    else
        m_camera.showLevel(m_watchCamera.level());
}

void ProjectorWindow::take(Continuity continuity)
{
    if (continuity == Continuity::NewGame)
        aim();
    const bool startsOver =
        continuity == Continuity::NewGame || (continuity == Continuity::Jump && m_game.source() != &m_live);
    if (startsOver) {
        m_story = {};
        showResults(false);
    }
    if (m_game.hasGame())
        m_story.follow(m_game.view());
    if (m_story.placings().empty() != m_podium->isHidden())
        showResults(m_podium->isHidden());
    m_refresh.request();
}

void ProjectorWindow::showResults(bool shown)
{
    constexpr int podiumShare = 32;
    const auto& moment = m_story.decidingMoment();
    const bool isLive = m_game.source() == &m_live;
    const auto footage = isLive ? m_timeline.liveHistory() : m_timeline.footage();
    if (shown && moment)
        m_replaySource.play(footage, moment->tick, isLive ? footage->last() : m_timeline.position());
    else
        m_replaySource.stop();
    const bool replays = m_replaySource.isPlaying();
    m_titles->setReplayTitle(replays ? moment->event.describe() : QString());
    auto* column = static_cast<QVBoxLayout*>(layout()->itemAt(0)->layout());
    column->setStretch(1, shown ? 91 - podiumShare : 91);
    column->setStretch(2, shown ? podiumShare : 0);
    m_podium->setVisible(shown);
    m_map->setVisible(!replays);
    m_replayMap->setVisible(replays);
}

QString ProjectorWindow::shownLevel() const
{
    return m_replay.hasGame() ? m_replay.view().world->levels[m_replayCamera.level()].name
                              : m_game.view().world->levels[m_camera.level()].name;
}

void ProjectorWindow::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_F11)
        setFullScreen(!isFullScreen());
    else if (event->matches(QKeySequence::Cancel) && isFullScreen())
        setFullScreen(false);
    else if (event->matches(QKeySequence::Cancel))
        close();
}

void ProjectorWindow::mouseDoubleClickEvent(QMouseEvent*)
{
    setFullScreen(!isFullScreen());
}

void ProjectorWindow::closeEvent(QCloseEvent*)
{
    m_isOpen = false;
    chooseSource();
    emit closed();
}

} // namespace kz
