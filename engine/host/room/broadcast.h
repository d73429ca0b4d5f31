#pragma once

#include "engine/host/room/match.h"

namespace kz {

/// The frames for the beat just ended. Each is encoded on first demand, once for all spectators.
class Broadcast {
public:
    explicit Broadcast(const Match& match) : m_match(match) {}

    void publish(spectator::Beat beat, std::vector<Event> events, std::vector<ClientInfo> clients);

    const spectator::Beat& beat() const { return m_beat; }
    const std::vector<Event>& events() const { return m_events; }
    /// Valid until the next input is applied, as are the frames.
    const GameView& view();
    /// For the line. A delta needs the frame of the beat before to have been asked for.
    const QByteArray& frame(spectator::FrameType type);

private:
    QByteArray payload(spectator::FrameType type);

    const Match& m_match;
    spectator::Beat m_beat;
    std::vector<Event> m_events;
    std::vector<ClientInfo> m_clients;
    std::vector<ClientInfo> m_clientsBefore;
    GameView m_view;
    GameView m_viewBefore;
    bool m_viewIsCurrent = false;
    std::map<spectator::FrameType, QByteArray> m_frames;
};

} // namespace kz
