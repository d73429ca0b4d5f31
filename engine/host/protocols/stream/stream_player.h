#pragma once

#include "engine/host/room/seats.h"
#include "engine/host/server/connection.h"

namespace kz {

/// A welcomed player on one connection: inputs in, updates out.
class StreamPlayer {
public:
    StreamPlayer(Connection& connection, Match& match, const stream::Limits& limits);

    stream::Sender& sender() { return m_sender; }

    /// Whether this report merely answers an update. The host asked for that, so it is outside the rate
    /// limit.
    bool excuses(const stream::Report& report);
    void receive(const stream::Report& report, Seat& seat, Millis now);
    /// Applies the reported inputs that are next in order, up to one that must wait its turn.
    void applyInputs(Seat& seat);
    void push(const Seat& seat, Millis now);

private:
    int rewindFor(uint8_t tickSeen) const;

    Connection& m_connection;
    Match& m_match;
    stream::Limits m_limits;
    stream::Sender m_sender;
    stream::Camera m_camera;
    stream::Scene m_scene;
    stream::Report m_report;
    int m_answersDue = 0;
};

} // namespace kz
