#include "app/studio/watch/projector/projector_controls.h"

#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/workspace.h"

#include <QInputDialog>

namespace kz {

ProjectorControls::ProjectorControls(HostedGame& hosted, LiveSource& live, Timeline& timeline,
                                     const WatchCamera& camera, Workspace* owner)
    : m_owner(owner)
    , m_window(hosted, live, timeline, camera)
{
    QAction* shown = makeToggle(
        owner,
        {"projector.show", "Pro&jector", "F11",
         "Open a second window for an audience, with the match, the standings and how to join.", "projector"},
        false, [this](bool wanted) { wanted ? open() : static_cast<void>(m_window.close()); });
    connect(&m_window, &ProjectorWindow::closed, shown, [shown] { shown->setChecked(false); });
    QAction* mirror =
        makeToggle(owner,
                   {"projector.mirror", "Projector Mirror&s Watch", "Shift+F11",
                    "Show the audience the moment and the place that you see, rather than the live action."},
                   false, [this](bool mirroring) { m_window.setMirroring(mirroring); });
    // The projector has the keyboard once it has been opened or moved.
    m_window.addAction(mirror);
    m_actions = {
        shown, mirror,
        makeAction(owner,
                   {"projector.page", "Projector's &Web Address…", "",
                    "Choose the address that the projector and its QR code give for playing in a browser."},
                   [this] { askForPage(); })};
}

void ProjectorControls::open()
{
    m_window.present(m_owner);
    if (m_window.invitation().isPrivate())
        emit m_owner->notice(
            "Nobody else can reach the address on the projector until the game is open to the network.");
    else if (!m_window.isFullScreen())
        emit m_owner->notice("Move the projector's window to its screen, and double-click it to fill that.");
}

void ProjectorControls::askForPage()
{
    Invitation& invitation = m_window.invitation();
    bool accepted = false;
    const QString typed = QInputDialog::getText(m_owner, "Projector's Web Address",
                                                "The game's page, such as http://club.example:3000/\n"
                                                "Leave it empty for the address that the Studio knows.",
                                                QLineEdit::Normal, invitation.typedPage(), &accepted)
                              .trimmed();
    if (!accepted)
        return;
    invitation.setPage(typed.isEmpty() || typed.contains("://") ? typed : "http://" + typed);
    // While it mirrors a paused Watch, no frame would repaint it.
    m_window.update();
}

} // namespace kz
