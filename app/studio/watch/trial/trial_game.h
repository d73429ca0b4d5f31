#pragma once

#include "app/studio/watch/model/frame_source.h"
#include "app/studio/watch/trial/trial_world.h"
#include "engine/host/host_thread.h"
#include "netclient/spectator_client.h"

namespace kz {

/// Hosts a trial on this machine alone, apart from any hosted game, and keeps no scores. Its player gets the
/// kit with each life.
class TrialGame : public FrameSource {
    Q_OBJECT

public:
    TrialGame();

    /// Begins afresh. Returns why it could not.
    std::optional<QString> start(const World& world, const TrialStart& from);
    /// An edit, which takes effect at once.
    void setWorld(const World& world);

    const GameView& view() const override { return m_spectator.view(); }
    QString badge() const override { return "TRIAL"; }
    std::optional<Address> address() const override { return m_spectator.address(); }

private:
    void handOverKit();
    TrialKit lackedBy(const Body& player) const;

    HostThread m_host;
    SpectatorClient m_spectator;
    TrialStart m_start;
    SharedWorld m_world;
    SharedWorld m_withKit;           ///< Set from when it is sent until the game is seen to have it.
    std::optional<Cell> m_kitLaidAt; ///< In this life.
    bool m_kitIsOwed = true;
    std::pair<int, int> m_life; ///< The match's number and the player's deaths.
    bool m_isNew = true;
};

} // namespace kz
