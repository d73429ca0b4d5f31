#pragma once

#include "app/studio/watch/trial/trial_world.h"

#include <QObject>

class QAction;

namespace kz {

class EditWorkspace;
class HostedGame;
class TrialView;

/// Brings games into Edit, which knows of no host: Play from Here, and the hosted game's players and mobs.
class EditPlay : public QObject {
    Q_OBJECT

public:
    /// A child of `edit`, to which it adds a Play menu.
    EditPlay(EditWorkspace& edit, HostedGame& hosted);

private:
    void addTrialActions();
    void showHosted();
    void aim();
    void play();
    void askAndPlay();
    void stop();
    void offerActions();

    EditWorkspace& m_edit;
    const HostedGame& m_hosted;
    TrialStart m_start;
    TrialView* m_trial = nullptr; ///< Null unless one is being played.
    QAction* m_play = nullptr;
    QAction* m_playHolding = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_showHosted = nullptr;
};

} // namespace kz
