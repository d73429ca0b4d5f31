#pragma once

#include "app/studio/watch/projector/projector_window.h"

namespace kz {

class Workspace;

/// The projector's window, and the commands that open and set it.
class ProjectorControls : public QObject {
    Q_OBJECT

public:
    /// The keys work while `owner` is shown, and notices go to it.
    ProjectorControls(HostedGame& hosted, LiveSource& live, Timeline& timeline, const WatchCamera& camera,
                      Workspace* owner);

    /// The first opens and closes the window.
    const QList<QAction*>& actions() const { return m_actions; }
    ProjectorWindow& window() { return m_window; }

private:
    void open();
    void askForPage();

    Workspace* m_owner;
    ProjectorWindow m_window;
    QList<QAction*> m_actions;
};

} // namespace kz
