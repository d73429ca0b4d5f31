#pragma once

#include "app/studio/shell/options.h"
#include "app/studio/shell/window_frame.h"

namespace kz {

class BalanceWorkspace;
class EditWorkspace;
class FileController;
class HostedGame;
class HostingBar;
class WatchWorkspace;

/// The Studio: it makes the parts, and introduces them to each other.
class MainWindow : public WindowFrame {
    Q_OBJECT

public:
    MainWindow();

    /// Does what the command line asked, once the window is shown.
    void start(const StudioOptions& options);

    WorldDocument& document() const { return *m_document; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    explicit MainWindow(WorldDocument* document);

    void addAtari();
    void addHosting();

    WorldDocument* m_document;
    FileController* m_files;
    EditWorkspace* m_edit;
    BalanceWorkspace* m_balance;
    HostedGame* m_hosted;
    HostingBar* m_hostingBar;
    WatchWorkspace* m_watch;
};

} // namespace kz
