#include "app/studio/shell/edit_play.h"

#include "app/studio/editor/canvas/edit_canvas.h"
#include "app/studio/editor/edit_workspace.h"
#include "app/studio/hosting/hosted_game.h"
#include "app/studio/watch/trial/kit_dialog.h"
#include "app/studio/watch/trial/trial_view.h"
#include "app/studio/widgets/actions.h"

#include <QtWidgets>

namespace kz {
EditPlay::EditPlay(EditWorkspace& edit, HostedGame& hosted) : QObject(&edit), m_edit(edit), m_hosted(hosted)
{
    addTrialActions();
    m_showHosted =
        makeRememberedToggle(&edit,
                             {"view.hosted", "Show Hosted Players and &Mobs", "Shift+L",
                              "While you host, draw the game's players and mobs over the level.", "watch"},
                             "edit/view.hosted", true, [this](bool) { showHosted(); });
    edit.addMenu("&View")->addAction(m_showHosted);
    connect(&hosted.spectator(), &SpectatorClient::frameReceived, this, &EditPlay::showHosted);
    connect(&hosted, &HostedGame::stopped, this, &EditPlay::showHosted);

    const EditSession& session = edit.session();
    connect(&session, &EditSession::levelSwitched, this, &EditPlay::stop);
    connect(&session.document(), &WorldDocument::wasReset, this, [this] { m_start = {}; });
    connect(&session.document(), &WorldDocument::changed, this, [this] {
        if (m_trial)
            m_trial->setWorld(m_edit.session().world());
    });
}

void EditPlay::addTrialActions()
{
    m_play = makeAction(&m_edit,
                        {"play.here", "&Play from Here", "F8",
                         "Play alone from the cell under the pointer. Nothing is saved or ranked.", "play"},
                        [this] {
                            aim();
                            play();
                        });
    m_playHolding = makeAction(&m_edit,
                               {"play.holding", "Play from Here &Holding…", "Shift+F8",
                                "Choose the items to start with, and play from the cell under the pointer."},
                               [this] { askAndPlay(); });
    m_stop =
        makeAction(&m_edit, {"play.stop", "&Back to Editing", "", "End the trial. Escape does too.", "stop"},
                   [this] { stop(); });
    m_playHolding->setIconText("Holding…");
    m_stop->setIconText("Back (Esc)");
    m_edit.addMenu("&Play")->addActions({m_play, m_playHolding, m_stop});
    QMenu* context = m_edit.canvas().contextMenu();
    context->addSeparator();
    context->addActions({m_play, m_playHolding});
    offerActions();
}

void EditPlay::showHosted()
{
    const GameView& view = m_hosted.spectator().view();
    const bool shown = m_hosted.isPlayingDocument() && m_showHosted->isChecked() && m_edit.isVisible();
    m_edit.canvas().showLive(shown ? view.world : nullptr, view.bodies);
}

/// During a trial, "here" is still where it began.
void EditPlay::aim()
{
    m_start.level = m_edit.session().level().name;
    if (m_trial)
        return;
    m_edit.canvas().cancel();
    const Cell pointed = m_edit.canvas().pointedCell();
    m_start.cell = trialCellNear(m_edit.session().level(), pointed).value_or(pointed);
}

void EditPlay::askAndPlay()
{
    aim();
    // The document may be reloaded while the dialog is open.
    const SharedWorld world = m_edit.session().document().sharedWorld();
    if (const auto kit = askTrialKit(&m_edit, *world, m_start.kit)) {
        m_start.kit = *kit;
        play();
    }
}

void EditPlay::play()
{
    QWidget* centre = m_edit.centralWidget();
    if (!m_trial) {
        m_trial = new TrialView({m_playHolding, m_play, m_stop}, centre);
        connect(m_trial, &TrialView::left, this, &EditPlay::stop);
    }
    if (const auto fault = m_trial->start(m_edit.session().world(), m_start)) {
        stop();
        emit m_edit.session().refused(*fault);
        return;
    }
    m_trial->show();
    centre->setFocusProxy(m_trial);
    centre->setFocus();
    offerActions();
}

void EditPlay::stop()
{
    TrialView* trial = std::exchange(m_trial, nullptr);
    if (!trial)
        return;
    m_edit.centralWidget()->setFocusProxy(&m_edit.canvas());
    m_edit.canvas().setFocus();
    trial->hide();
    trial->deleteLater();
    offerActions();
}

void EditPlay::offerActions()
{
    m_play->setText(m_trial ? "&Play Again" : "&Play from Here");
    m_play->setIconText(m_trial ? "Again" : "Play from Here");
    m_stop->setEnabled(m_trial != nullptr);
}

} // namespace kz
