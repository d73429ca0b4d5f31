#include "app/studio/watch/watch_workspace.h"

#include "app/studio/document/world_document.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/watch/connect_dialog.h"
#include "app/studio/watch/map/live_map.h"
#include "app/studio/watch/panels/log_panel.h"
#include "app/studio/watch/panels/roster_panel.h"
#include "app/studio/watch/projector/projector_controls.h"
#include "app/studio/watch/room_box.h"
#include "app/studio/watch/timeline/recording_controls.h"
#include "app/studio/watch/timeline/timeline.h"
#include "app/studio/watch/timeline/timeline_bar.h"
#include "app/studio/watch/watch_bar.h"
#include "app/studio/watch/wire/frame_panel.h"
#include "app/studio/watch/wire/wire_panel.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/icons.h"
#include "netclient/classic_poller.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* nameKey = "watch/player-name";

QString storedName()
{
    return QSettings().value(nameKey, "Guest").toString();
}

} // namespace

WatchWorkspace::WatchWorkspace(HostedGame& hosted, QWidget* parent)
    : Workspace("Watch", parent)
    , m_live(hosted)
    , m_timeline(std::make_unique<Timeline>(m_live))
    , m_camera(m_model)
    , m_player(m_model)
    , m_menu(addMenu("&Watch"))
    , m_bar(new WatchBar(m_model, m_camera))
    , m_banner(new Banner)
    , m_map(new LiveMap(m_model, m_camera, m_player))
    , m_projector(std::make_unique<ProjectorControls>(hosted, m_live, *m_timeline, m_camera, this))
{
    setIcon(themedIcon("watch"));
    auto* centre = new QWidget;
    auto* column = new QVBoxLayout(centre);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_bar);
    column->addWidget(m_banner);
    column->addWidget(m_map, 1);
    setCentralWidget(centre);
    centre->setFocusProxy(m_map);

    addSourceActions();
    addRooms();
    addCameraActions();
    addViewActions();
    addPlayActions();
    addPanels();
    addTimeline(hosted);

    WorldDocument& document = hosted.document();
    connect(&document, &WorldDocument::changed, m_map,
            [this, &document] { m_map->setIdleWorld(document.sharedWorld()); });
    m_map->setIdleWorld(document.sharedWorld());
    connect(m_map, &MapView::hoveredCellChanged, this, &WatchWorkspace::describePointer);
    connect(&m_camera, &WatchCamera::changed, this, &WatchWorkspace::describePointer);
    connect(&m_model, &GameModel::changed, this, &WatchWorkspace::describePointer);
    connect(m_bar, &WatchBar::addressEntered, this, &WatchWorkspace::enter);
    connect(&m_live, &LiveSource::fellBack, this,
            [this](const QString& cause) { m_banner->showMessage(Severity::Warning, cause); });
    connect(&m_live, &FrameSource::cleared, this, [this] {
        m_bar->addressBox()->setEditText(m_live.isAnotherHost() ? m_live.remote().text() : QString());
    });
    connect(&hosted, &HostedGame::ownClientsWanted, this, [this](std::set<ClientId>& clients) {
        if (m_player.isPlaying() && !m_live.isAnotherHost())
            clients.insert(m_player.clientId());
    });
    connect(&hosted, &HostedGame::stopped, this, [this] {
        if (!m_live.isAnotherHost())
            m_player.leave();
    });
    m_model.setSource(m_timeline.get());
}

WatchWorkspace::~WatchWorkspace()
{
    // The widgets use the members, which would otherwise go first.
    m_player.leave();
    m_recordings.reset();
    qDeleteAll(docks());
    m_projector.reset();
    delete centralWidget();
}

void WatchWorkspace::watch(const Address& address)
{
    m_live.watch(address);
    if (!m_live.isAnotherHost())
        return;
    ConnectDialog::remember({address});
    m_bar->listRecentGames();
}

void WatchWorkspace::watchClassic(const Address& address)
{
    m_player.leave();
    m_live.watchClassic(address);
    m_banner->showMessage(Severity::Warning, classicWatchWarning);
    ConnectDialog::remember({.address = address, .classic = true});
    m_bar->listRecentGames();
}

bool WatchWorkspace::openRecording(const QString& path)
{
    if (!record::Recording::isOne(path))
        return false;
    m_recordings->open(path);
    return true;
}

LiveRecorder& WatchWorkspace::recorder()
{
    return m_recordings->recorder();
}

ProjectorWindow& WatchWorkspace::projector()
{
    return m_projector->window();
}

void WatchWorkspace::findGame()
{
    ConnectDialog dialog(this);
    const bool accepted = dialog.exec() == QDialog::Accepted;
    if (const auto game = dialog.choice(); accepted && game) {
        m_banner->dismiss();
        game->classic ? watchClassic(game->address) : watch(game->address);
    }
}

void WatchWorkspace::showMoment(Tick tick)
{
    m_timeline->setPlaying(false);
    if (!m_timeline->seekTick(tick))
        emit notice(QString("Tick %1 is no longer held. This is the nearest that is.").arg(tick));
}

void WatchWorkspace::enter(const QString& text)
{
    const auto address = parseAddress(text);
    if (!text.isEmpty() && !address)
        return m_banner->showMessage(
            Severity::Error,
            QString("“%1” is not an address. Type HOST:PORT or HOST:PORT/ROOM, such as 192.168.1.20:6809.")
                .arg(text.left(80)));
    m_banner->dismiss();
    if (address)
        watch(*address);
    else if (m_live.isRemote())
        m_live.watchHosted();
    m_map->setFocus();
}

void WatchWorkspace::addPane(const QString& title, QWidget* pane)
{
    addDock(title, pane, Qt::RightDockWidgetArea);
    addDockWidget(Qt::RightDockWidgetArea, m_layout.roster); // Adding it again moves it to the bottom.
}

void WatchWorkspace::showPane(const QWidget* pane)
{
    for (QDockWidget* dock : docks()) {
        if (dock->widget() == pane) {
            dock->show();
            dock->raise();
            if (dockWidgetArea(dock) == Qt::RightDockWidgetArea)
                m_layout.makeRoomFor(dock);
        }
    }
}

void WatchWorkspace::addTimeline(HostedGame& hosted)
{
    QMenu* menu = addMenu("&Timeline");
    auto* bar = new TimelineBar(*m_timeline, this, menu);
    centralWidget()->layout()->addWidget(bar);
    connect(&m_player, &LocalPlayer::playingChanged, this, [this](bool playing) {
        if (playing && !m_timeline->isLive())
            m_timeline->goLive();
    });

    m_recordings = std::make_unique<RecordingControls>(hosted, m_live, *m_timeline, bar->track(), m_camera,
                                                       *m_banner, this);
    menu->addSeparator();
    menu->addActions(m_recordings->menuActions());
    bar->addSeparator();
    bar->addActions(m_recordings->buttonActions());
    connect(m_recordings.get(), &RecordingControls::aboutToPlay, &m_player, &LocalPlayer::leave);
    connect(m_recordings.get(), &RecordingControls::notice, this, &Workspace::notice);
}

void WatchWorkspace::addPanels()
{
    auto* roster = new RosterPanel(m_model);
    auto* frame = new FramePanel(m_model);
    auto* log = new LogPanel(m_model.log());
    auto* wire = new WirePanel(m_model, *frame);
    m_layout.roster = addDock("Roster", roster, Qt::RightDockWidgetArea);
    m_layout.log = addDock("Combat Log", log, Qt::BottomDockWidgetArea);
    m_layout.wire = addDock("Wire Inspector", wire, Qt::BottomDockWidgetArea);
    m_layout.frame = addDock("Frame", frame, Qt::BottomDockWidgetArea);
    tabifyDockWidget(m_layout.log, m_layout.frame);
    m_layout.frame->hide();

    m_menu->addSeparator();
    m_menu->addMenu("W&ire Inspector")->addActions(wire->commands());
    m_menu->addAction(log->exportAction());
    connect(&m_model, &GameModel::changed, log,
            [this, log] { log->suit(m_model.view().world, m_model.looks().isGame()); });
    connect(roster, &RosterPanel::followRequested, &m_camera, &WatchCamera::follow);
    connect(log, &LogPanel::entryChosen, this, [this](const LogEntry& entry) {
        if (entry.hasPlace())
            m_camera.lookAt(entry.event.level, entry.event.cell);
        showMoment(entry.tick);
    });
    connect(wire, &WirePanel::framePicked, this, [this, frame] { showPane(frame); });
    connect(wire, &WirePanel::plotChanged, this, [this, wire] { showPane(wire); });
    // A frame goes with its game, and its empty tab would cover another panel.
    connect(&m_model, &GameModel::changed, m_layout.frame, [this](Continuity continuity) {
        if (continuity == Continuity::NewGame)
            m_layout.closeFrame();
    });
    connect(m_layout.frame, &QDockWidget::visibilityChanged, wire, [wire](bool visible) {
        if (!visible)
            wire->release();
    });
}

void WatchWorkspace::layoutRestored()
{
    // The frame that it showed is gone, and its empty tab would cover the log.
    m_layout.closeFrame();
}

void WatchWorkspace::addSourceActions()
{
    m_menu->addAction(makeAction(
        this, {"watch.connect", "Watch &Another Game…", "Ctrl+L", "Type the address of a game to watch."},
        [this] {
            m_bar->addressBox()->setFocus();
            m_bar->addressBox()->lineEdit()->selectAll();
        }));
    QAction* findAction = makeAction(
        this,
        {"watch.find", "Find a &Game…", "Ctrl+Shift+L",
         "Choose a recent game, one on the local network, or an original KillZone server.", "network"},
        [this] { findGame(); });
    m_menu->addAction(findAction);
    m_bar->addButtonAfterAddress(findAction);
    QAction* own = makeAction(
        this, {"watch.own", "Watch My &Own Game", "", "Leave another host, for the game hosted here."},
        [this] { m_live.watchHosted(); });
    own->setEnabled(false);
    connect(&m_live, &FrameSource::cleared, own, [this, own] { own->setEnabled(m_live.isRemote()); });
    m_menu->addAction(own);
    m_menu->addAction(
        makeToggle(this,
                   {"watch.lockstep", "Follow in Loc&kstep", "",
                    "Receive only the players' inputs, and run the game here, checking it as it goes."},
                   false, [this](bool lockstep) { m_live.setLockstep(lockstep); }));
}

void WatchWorkspace::addRooms()
{
    auto* box = new RoomBox(m_live);
    const QList<QAction*> turns{
        makeAction(this, {"watch.next-room", "Next Room", "Ctrl+PgDown", "Watch the host's next room."},
                   [box] { box->turn(1); }),
        makeAction(this, {"watch.previous-room", "Previous Room", "Ctrl+PgUp", "Watch the room before."},
                   [box] { box->turn(-1); })};
    m_menu->addActions(turns);
    m_menu->addSeparator();
    const auto offer = [this, turns, inBar = m_bar->addBeforeLevels(box)] {
        const bool hasOther = m_live.rooms().size() > (m_live.roomIndex() ? 1U : 0U);
        inBar->setVisible(hasOther);
        for (QAction* turn : turns)
            turn->setEnabled(hasOther);
    };
    offer();
    connect(&m_live, &LiveSource::roomsChanged, box, offer);
    connect(box, &RoomBox::chosen, &m_live, &LiveSource::watchRoom);
}

void WatchWorkspace::addCameraActions()
{
    using Mode = WatchCamera::Mode;
    const auto addMode = [this](Mode mode, const ActionSpec& spec, const std::function<void()>& choose) {
        QAction* action = makeAction(this, spec, [] {});
        action->setCheckable(true);
        const auto showMode = [this, action, mode] { action->setChecked(m_camera.mode() == mode); };
        connect(action, &QAction::triggered, this, [this, choose, showMode](bool chosen) {
            chosen ? choose() : m_camera.release();
            showMode();
        });
        connect(&m_camera, &WatchCamera::changed, action, showMode);
        m_menu->addAction(action);
        m_bar->addButton(action, Qt::ToolButtonTextBesideIcon);
        return action;
    };
    addMode(Mode::Follow,
            {"camera.follow", "&Follow", "F", "Keep the selected entity, or a player, in view.", "follow"},
            [this] {
                m_model.selectedEntity() ? m_camera.follow(*m_model.selectedEntity()) : m_camera.followNext();
            });
    addMode(Mode::Action,
            {"camera.action", "Find the Ac&tion", "T", "Let the camera go where a fight is likely.", "wand"},
            [this] { m_camera.findAction(); })
        ->setIconText("Action");
    m_menu->addActions({
        makeAction(this, {"camera.next", "Follow &Next Player", "N", "Move the camera to the next player."},
                   [this] { m_camera.followNext(1); }),
        makeAction(this,
                   {"camera.previous", "Follow P&revious Player", "Shift+N",
                    "Move the camera to the player before."},
                   [this] { m_camera.followNext(-1); }),
        makeAction(this, {"camera.next-level", "Next Le&vel", "PgDown", "Show the next level."},
                   [this] { m_camera.showLevel(m_camera.level() + 1); }),
        makeAction(this, {"camera.previous-level", "Previous L&evel", "PgUp", "Show the level before."},
                   [this] { m_camera.showLevel(m_camera.level() - 1); }),
    });
    m_menu->addSeparator();
}

void WatchWorkspace::addViewActions()
{
    QAction* fit = makeAction(
        this, {"watch.fit", "&Fit Level in View", "Ctrl+/", "Show the whole level.", "fit"}, [this] {
            m_camera.release();
            m_map->fit();
        });
    QAction* zoomIn =
        makeAction(this,
                   {"watch.zoom-in", "Zoom &In",
                    "Ctrl++; Ctrl+=", "Enlarge the map. Ctrl+wheel zooms at the pointer.", "zoom-in"},
                   [this] { m_map->zoomIn(); });
    QAction* zoomOut =
        makeAction(this, {"watch.zoom-out", "Zoom &Out", "Ctrl+-", "Shrink the map.", "zoom-out"},
                   [this] { m_map->zoomOut(); });
    QAction* names = makeToggle(
        this,
        {"watch.mob-names", "Show &Mobs' Names", "M", "Name mobs as well as players, where there is space."},
        true, [this](bool shown) { m_map->setMobNames(shown); });
    QAction* debug = makeToggle(
        this,
        {"watch.debug", "&Debug Overlay", "D; Shift+D",
         "Show sight ranges, paths, and what the selected client is being told. While you play, use Shift+D.",
         "route"},
        false, [this](bool shown) { m_map->setDebugOverlay(shown); });
    debug->setIconText("Debug");
    QMenu* view = addMenu("&View");
    view->addActions({fit, zoomIn, zoomOut, names, debug});
    view->addSeparator();
    view->addActions(m_projector->actions());
    m_bar->addSeparator();
    for (QAction* action : {zoomOut, zoomIn, fit, m_projector->actions().front()})
        m_bar->addButton(action);
    m_bar->addButton(debug, Qt::ToolButtonTextBesideIcon);
}

void WatchWorkspace::addPlayActions()
{
    QAction* play =
        makeAction(this,
                   {"watch.play", "&Play", "P", "Join this game and play it from the keyboard, or leave it.",
                    "keyboard"},
                   [this] { m_player.isPlaying() ? m_player.leave() : m_player.join(storedName()); });
    play->setCheckable(true);
    const auto offer = [this, play] {
        play->setEnabled(m_player.isPlaying() || (m_model.hasGame() && m_model.source()->address()));
    };
    connect(&m_model, &GameModel::changed, play, offer);
    connect(&m_model, &GameModel::messageChanged, play, offer);
    connect(&m_player, &LocalPlayer::playingChanged, play, [this, play](bool playing) {
        play->setChecked(playing);
        if (playing)
            m_map->setFocus();
    });
    connect(&m_player, &LocalPlayer::appeared, &m_camera, &WatchCamera::follow);
    QAction* rename = makeAction(
        this, {"watch.player-name", "Player Na&me…", "", "Choose the name that you play under."}, [this] {
            const QString name =
                QInputDialog::getText(this, "Player Name", "Play as:", QLineEdit::Normal, storedName())
                    .trimmed();
            if (name.isEmpty())
                return;
            QSettings().setValue(nameKey, name);
            if (m_player.isPlaying())
                emit notice("You will have that name when you next join.");
        });
    m_menu->addActions({play, rename});
    m_bar->addSeparator();
    m_bar->addButton(play, Qt::ToolButtonTextBesideIcon);
}

void WatchWorkspace::describePointer()
{
    emit statusChanged(m_map->describeHoveredCell());
}

} // namespace kz
