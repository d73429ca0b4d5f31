#include "app/studio/shell/main_window.h"

#include "app/studio/common/banner.h"
#include "app/studio/common/world_document.h"
#include "app/studio/editor/edit_workspace.h"
#include "engine/world/formats/world_file.h"

namespace kz {

MainWindow::MainWindow() : MainWindow(new WorldDocument(loadWorld(":/worlds/keep.kzworld").world.value())) {}

MainWindow::MainWindow(WorldDocument* document)
    : WindowFrame(*document)
    , m_document(document)
    , m_edit(new EditWorkspace(*document))
{
    addWorkspace(m_edit);

    // Children are destroyed in order, and every other one may use the document: keep this line last.
    document->setParent(this);
}

void MainWindow::start(const StudioOptions& options)
{
    if (!options.file.isEmpty()) {
        LoadedWorld loaded = loadWorld(options.file);
        if (loaded.world)
            m_document->reset(std::move(*loaded.world));
        else
            banner()->showMessage(Severity::Error, loaded.problems.front().text(options.file));
    }
}

} // namespace kz
