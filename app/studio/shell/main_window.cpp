#include "app/studio/shell/main_window.h"

#include "app/studio/atari/atari_controller.h"
#include "app/studio/balance/balance_workspace.h"
#include "app/studio/document/world_document.h"
#include "app/studio/editor/edit_workspace.h"
#include "app/studio/files/file_controller.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/hosting/hosting_bar.h"
#include "app/studio/shell/edit_play.h"
#include "app/studio/watch/timeline/timeline.h"
#include "app/studio/watch/watch_workspace.h"
#include "engine/world/formats/world_file.h"

#include <QCloseEvent>
#include <QFileInfo>

namespace kz {
namespace {

constexpr const char* firstWorld = ":/worlds/keep.kzworld";

} // namespace

MainWindow::MainWindow() : MainWindow(new WorldDocument(loadWorld(firstWorld).world.value())) {}

MainWindow::MainWindow(WorldDocument* document)
    : WindowFrame(*document)
    , m_document(document)
    , m_files(new FileController(*document, this, banner()))
    , m_edit(new EditWorkspace(*document))
    , m_balance(new BalanceWorkspace(*document))
    , m_hosted(new HostedGame(*document, this))
    , m_hostingBar(new HostingBar(*m_hosted, banner()))
    , m_watch(new WatchWorkspace(*m_hosted))
{
    m_files->fillMenu(fileMenu());
    m_files->open(firstWorld);
    connect(m_files, &FileController::notice, this, &MainWindow::showNotice);
    new EditPlay(*m_edit, *m_hosted);
    addWorkspace(m_edit);
    addWorkspace(m_balance);
    connect(m_balance, &BalanceWorkspace::heatMapsChanged, m_edit, &EditWorkspace::setHeatMaps);
    addHosting();
    addAtari();

    // Children are destroyed in order, and every other one may use the document: keep this line last.
    document->setParent(this);
}

void MainWindow::start(const StudioOptions& options)
{
    m_files->reopenLastWorld();
    // Nothing else that was asked for should be done with another world than the one named.
    if (!options.file.isEmpty() && !m_files->open(options.file))
        return;
    if (options.host) {
        m_hosted->setBots(options.bots);
        m_hostingBar->host();
    }
    if (options.watch) {
        m_watch->watch(*options.watch);
        showWorkspace(m_watch);
    }
    m_files->offerRecovery();
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (m_hostingBar->mayClose())
        WindowFrame::closeEvent(event);
    else
        event->ignore();
}

void MainWindow::addAtari()
{
    auto* controller = new AtariController(*m_watch, *m_hosted, *m_hostingBar);
    addMenu(controller->menu());
    connect(controller, &AtariController::attentionWanted, this, [this] { showWorkspace(m_watch); });
    connect(controller, &AtariController::notice, this, &MainWindow::showNotice);
}

void MainWindow::addHosting()
{
    m_files->setOtherOpener([this](const QString& path) {
        const bool taken = m_watch->openRecording(path);
        if (taken)
            showWorkspace(m_watch);
        return taken;
    });
    connect(&m_watch->timeline(), &Timeline::footageReplaced, m_files, [this] {
        const record::Recording* recording = m_watch->timeline().recording();
        m_files->nameOtherFile(recording ? QFileInfo(recording->path()).fileName() : QString());
    });
    addWorkspace(m_watch);
    addToTopBar(m_hostingBar);
    addMenu(m_hostingBar->menu());
    connect(m_hostingBar, &HostingBar::notice, this, &MainWindow::showNotice);
    connect(m_hostingBar, &HostingBar::hosted, this, [this] { showWorkspace(m_watch); });
    connect(m_hostingBar, &HostingBar::watchWanted, this, [this](const Address& room) {
        m_watch->watch(room);
        showWorkspace(m_watch);
    });
    connect(m_hostingBar, &HostingBar::keyboardReleased, this, [this] { showWorkspace(currentWorkspace()); });
    connect(m_hostingBar, &HostingBar::playerLinkChanged, &m_watch->player(), &LocalPlayer::setLink);
    connect(m_hosted, &HostedGame::started, m_balance, [this] { m_balance->setHosting(true); });
    connect(m_hosted, &HostedGame::stopped, m_balance, [this] { m_balance->setHosting(false); });
    connect(&m_hosted->spectator(), &SpectatorClient::frameReceived, m_balance, [this] {
        if (m_hosted->isPlayingDocument())
            m_balance->seeHostedFrame(m_hosted->spectator().view());
    });
    connect(m_balance, &BalanceWorkspace::replayReady, this, [this](const PlaytestReplay& replay) {
        showWorkspace(m_watch);
        m_watch->openRecording(replay.path);
        m_watch->timeline().seekTick(replay.tick);
        replay.spot ? m_watch->camera().lookAt(replay.spot->level, replay.spot->cell)
                    : m_watch->camera().findAction();
    });
}

} // namespace kz
