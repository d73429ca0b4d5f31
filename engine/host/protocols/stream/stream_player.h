#pragma once

#include "engine/host/room/room.h"
#include "engine/host/server/connection.h"
#include "engine/view/stream/camera.h"

namespace kz {

/// A welcomed player on one connection: inputs in, updates out. It keeps no reference to the room, so that
/// push() can reach it only as const.
class StreamPlayer {
public:
    StreamPlayer(Connection& connection, SharedSeat seat, const stream::Hello& hello);

    stream::Sender& sender() { return m_sender; }
    const stream::Picture& told() const { return m_sender.told(); }
    bool wasDisplaced() const { return m_seat->wasDisplaced; }
    /// Null once the seat has been given up, or resumed by another connection. The calls below need one.
    Seat* seat() const;

    /// Whether this report only acknowledges an update. The host asked for that, so one for each update is
    /// outside the rate limit.
    bool takeAsAcknowledgement(const stream::Report& report);
    void receive(const stream::Report& report, Room& room, Millis now);
    /// Offers the room the reported inputs that are next in order, up to one that must wait its turn.
    void offerInputs(Room& room);
    stream::View view(const Room& room) const;
    void push(const Room& room, const stream::ActorsByView& actors, Millis now);

private:
    SeatAction actionFor(const stream::PlayerInput& given) const;

    Connection& m_connection;
    SharedSeat m_seat;
    EntityId m_id;
    stream::Limits m_limits;
    stream::Extras m_extras;
    uint32_t m_tableShown = 0;
    stream::Sender m_sender;
    stream::Camera m_camera;
    stream::Scene m_scene;
    stream::Report m_report;
    int m_acknowledgementsDue = 0;
};

} // namespace kz
