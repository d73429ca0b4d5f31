#pragma once

#include "engine/sim/game.h"
#include "engine/view/announcements.h"
#include "engine/view/spectator_stand_in.h"
#include "engine/wire/spectator/lockstep.h"

#include <map>

namespace kz {

/// The frames for the beat just ended. Each is encoded on first demand, once for all spectators.
class Broadcast {
public:
    Broadcast(const Game& game, const Announcements& announcements)
        : m_game(game)
        , m_announcements(announcements)
    {}

    void publish(spectator::Beat beat, std::vector<Event> events, std::vector<ClientInfo> clients,
                 bool paused);

    const spectator::Beat& beat() const { return m_beat; }
    const std::vector<Event>& events() const { return m_events; }
    /// Valid until the next input is applied, as are the frames.
    const GameView& view();
    /// For the line. A delta needs the frame of the beat before to have been asked for.
    const QByteArray& frame(spectator::FrameType type);
    /// A keyframe or a delta for a spectator who has asked for the display.
    const QByteArray& displayFrame(spectator::FrameType type);
    /// The same for a spectator of version 1 in a game of format 2, who is shown the stand-in view.
    const QByteArray& standInFrame(spectator::FrameType type);

private:
    QByteArray payload(spectator::FrameType type);

    const Game& m_game;
    const Announcements& m_announcements;
    bool m_paused = false;
    spectator::Beat m_beat;
    std::vector<Event> m_events;
    std::vector<ClientInfo> m_clients;
    std::vector<ClientInfo> m_clientsBefore;
    GameView m_view;
    GameView m_viewBefore;
    bool m_viewIsCurrent = false;
    std::map<spectator::FrameType, QByteArray> m_frames;
    std::map<spectator::FrameType, QByteArray> m_displayFrames;
    SpectatorStandIn m_standIn;
    GameView m_standInView;
    GameView m_standInViewBefore;
    std::map<spectator::FrameType, QByteArray> m_standInFrames;
};

} // namespace kz
