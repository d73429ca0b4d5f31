#include "app/studio/shell/main_window.h"

#include "app/studio/balance/balance_workspace.h"
#include "app/studio/common/world_document.h"
#include "app/studio/editor/edit_workspace.h"
#include "app/studio/files/file_controller.h"
#include "engine/world/formats/world_file.h"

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
{
    m_files->fillMenu(fileMenu());
    m_files->open(firstWorld);
    connect(m_files, &FileController::notice, this, &MainWindow::showNotice);
    addWorkspace(m_edit);
    addWorkspace(m_balance);
    connect(m_balance, &BalanceWorkspace::heatMapsChanged, m_edit, &EditWorkspace::setHeatMaps);

    // Children are destroyed in order, and every other one may use the document: keep this line last.
    document->setParent(this);
}

void MainWindow::start(const StudioOptions& options)
{
    // Nothing else that was asked for should be done with another world than the one named.
    if (!options.file.isEmpty() && !m_files->open(options.file))
        return;
    m_files->offerRecovery();
}

} // namespace kz
