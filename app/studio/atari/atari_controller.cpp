#include "app/studio/atari/atari_controller.h"

#include "app/studio/atari/atari_pane.h"
#include "app/studio/atari/emulator_switch.h"
#include "app/studio/atari/export_dialog.h"
#include "app/studio/atari/join_guide.h"
#include "app/studio/atari/join_panel.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/hosting_bar.h"
#include "app/studio/watch/watch_workspace.h"
#include "app/studio/watch/wire/wire_panel.h"
#include "app/studio/widgets/actions.h"
#include "engine/view/stream/scene.h"

#include <QDir>
#include <QMenu>

namespace kz {
namespace {

/// The original client of this version speaks the Short dialect, and holds the version as text.
constexpr QByteArrayView shortDialectVersion = "1.2.0";

} // namespace

AtariController::AtariController(WatchWorkspace& watch, HostedGame& hosted, HostingBar& bar)
    : m_watch(watch)
    , m_hosted(hosted)
    , m_pane(new AtariPane)
    , m_panel(new JoinPanel(&bar))
{
    setParent(m_pane);
    watch.addPane("Atari", m_pane);
    connect(m_pane, &AtariPane::attentionWanted, this, [this] {
        emit attentionWanted();
        m_watch.showPane(m_pane);
    });
    const auto provideGame = [this, &bar] {
        if (!m_hosted.isRunning())
            bar.host();
        followGame();
    };
    connect(m_pane, &AtariPane::gameWanted, this, provideGame);
    connect(&m_panel->emulator(), &EmulatorSwitch::gameWanted, this, provideGame);
    connect(&m_panel->emulator(), &EmulatorSwitch::notice, this, &AtariController::notice);
    menu()->addSeparator();
    menu()->addAction(makeAction(
        m_pane, {"atari.inspect", "&Inspect Its Bytes", "", "Select the Atari in the wire inspector."},
        [this] {
            emit attentionWanted();
            m_watch.showPane(m_watch.findChild<WirePanel*>());
            selectAtari();
        }));
    addJoinPanel(bar);

    const AtariStation* station = &m_pane->station();
    connect(&watch.model(), &GameModel::changed, this, &AtariController::followGame);
    connect(&hosted, &HostedGame::stopped, this, [this] { m_client.reset(); });
    connect(&hosted, &HostedGame::ownClientsWanted, this, [this](std::set<ClientId>& clients) {
        if (m_client)
            clients.insert(*m_client);
    });
    connect(&hosted.host(), &HostThread::tapped, this, &AtariController::findConnection);
    connect(station, &AtariStation::booted, this, &AtariController::followGame, Qt::QueuedConnection);
    connect(station, &AtariStation::booted, this, [this] {
        m_client.reset();
        m_selectsNextConnection = true;
    });
    connect(station, &AtariStation::connected, this, [this](quint16 port) { m_unmatchedPort = port; });
    connect(station, &AtariStation::frameReady, this, [this] { m_watch.map().setOutline(viewport()); });
}

QMenu* AtariController::menu() const
{
    return m_pane->menu();
}

void AtariController::addJoinPanel(HostingBar& bar)
{
    QAction* how = makeAction(
        &bar,
        {"host.how-to-join", "How to &Join…", "",
         "The steps and addresses for real Ataris, emulators, browsers and other Studios.", "atari"},
        [this] {
            describeHost();
            m_panel->show();
            m_panel->raise();
        });
    how->setIconText("How to Join");
    bar.addButton(how);
    menu()->addAction(
        makeAction(m_pane,
                   {"atari.export", "&Export Client…", "",
                    "Write the Atari client to a file, with the host's address in it.", "export"},
                   [this] { exportClient(); }));
    menu()->addAction(m_panel->emulator().toggle());

    connect(m_panel, &JoinPanel::hostingWanted, &bar, &HostingBar::host);
    connect(m_panel, &JoinPanel::networkWanted, &bar, &HostingBar::openToNetwork);
    connect(m_panel, &JoinPanel::exportWanted, this, &AtariController::exportClient);
    connect(&m_hosted, &HostedGame::reachChanged, this, &AtariController::describeHost);
}

void AtariController::describeHost()
{
    m_panel->setHost(m_hosted.listeners(), addressesOnNetwork(), m_hosted.publicAddress(),
                     m_hosted.roomNames());
}

void AtariController::exportClient()
{
    describeHost();
    const bool isForRemote = m_watch.live().isRemote() && !m_panel->isVisible();
    ExportClientDialog dialog(isForRemote ? m_watch.live().remote() : m_panel->publicAddress(),
                              m_panel->isVisible() ? m_panel : m_pane->window());
    if (dialog.exec() == QDialog::Accepted)
        emit notice("Exported " + QDir::toNativeSeparators(dialog.path()));
}

// The Atari follows the live game, even while the map shows its past or a recording.
void AtariController::followGame()
{
    AtariStation& station = m_pane->station();
    std::optional<Address> game = m_watch.live().address();
    m_panel->emulator().setGame(game);
    if (game && !m_watch.live().isRemote() && !station.runsOurClient() &&
        station.program().bytes.contains(shortDialectVersion)) {
        for (const Listener& listener : m_hosted.listeners())
            game->port = listener.kind == "short" ? listener.port : game->port;
    }
    station.setGame(game);

    const ClientInfo* client = m_watch.model().client(m_client);
    if (client != nullptr && client->player && m_watch.model().tap() != nullptr &&
        std::exchange(m_selectsNextConnection, false))
        selectAtari();
}

void AtariController::findConnection(const TappedBeat& beat)
{
    if (!m_unmatchedPort)
        return;
    const auto found = std::ranges::find(beat.frames, *m_unmatchedPort, &TappedFrame::peerPort);
    if (found == beat.frames.end())
        return;
    m_client = found->client;
    m_unmatchedPort.reset();
}

const ClientInfo* AtariController::atariClient() const
{
    const GameModel& model = m_watch.model();
    // Another host tells its spectators no ports, so there the name must do.
    const auto found = std::ranges::find_if(model.view().clients, [&](const ClientInfo& client) {
        return model.tap() != nullptr ? client.id == m_client
                                      : client.player && client.name == AtariPane::playerName();
    });
    return found != model.view().clients.end() ? &*found : nullptr;
}

std::optional<LiveMap::Outline> AtariController::viewport() const
{
    constexpr const char* label = "Atari's screen";
    const GameModel& model = m_watch.model();
    const auto state = m_pane->station().readings().client;
    if (!state || state->link == atari::ClientState::Link::None || !model.hasGame() ||
        model.source() == nullptr || !model.source()->address())
        return std::nullopt;
    const World& world = *model.view().world;
    if (const QRect& view = state->view; world.atari.wholeView)
        return LiveMap::Outline{state->level, {view.x(), view.y(), view.width(), view.height()}, label};
    // The close view shows only the cells round the player, of all that the client is told.
    const ClientInfo* client = atariClient();
    const Body* body = client != nullptr ? model.body(client->player) : nullptr;
    if (body == nullptr || body->isOut())
        return std::nullopt;
    return LiveMap::Outline{
        body->level, stream::closeViewAround(world.levels[body->level].terrain.bounds(), body->cell), label};
}

void AtariController::selectAtari()
{
    const ClientInfo* client = atariClient();
    if (client == nullptr)
        return emit notice("The Atari is not in this game. Press F9 to join.");
    m_watch.model().selectClient(client->id);
    // A camera that waits for someone who has left, or shows another level, would keep it out of sight.
    WatchCamera& camera = m_watch.camera();
    const Body* body = m_watch.model().body(client->player);
    const bool waits = camera.mode() == WatchCamera::Mode::Follow && !camera.target();
    if (body != nullptr && !m_watch.player().isPlaying() && (waits || camera.level() != body->level))
        camera.follow(client->player.value_or(0));
}

} // namespace kz
