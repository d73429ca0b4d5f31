#pragma once

#include "engine/host/server/connection.h"
#include "engine/view/stream/scene.h"

namespace kz {

class Client;
class Room;

/// The host's side of one protocol on one connection. Destroying it ends the client's part in the game.
class Session {
public:
    Session() = default;
    virtual ~Session() = default;
    Q_DISABLE_COPY_MOVE(Session)

    /// Handles what has arrived and whatever was held back. Called when bytes come, and at the start of each
    /// beat.
    virtual void serve(Millis now) = 0;
    /// What its player is looking at, if it is sent updates unasked. push() is called only then.
    virtual std::optional<stream::View> view() const { return std::nullopt; }
    /// What its player will have once all that is on its way has arrived, if it is sent updates.
    virtual const stream::Picture* told() const { return nullptr; }
    /// A beat is over: send what it changed, by Connection::sendAtFlush(). Sessions do this side by
    /// side on several threads, so it may change only what is its own, and is given the rest as const.
    virtual void push(const Room& /*room*/, const stream::ActorsByView& /*actors*/, Millis /*now*/) {}
    /// The same for spectators, whose frames come after the players' so that they count those bytes.
    virtual void broadcast(Millis /*now*/) {}
    /// True once the connection has changed protocol, so that its next bytes choose a new session.
    virtual bool hasUpgraded() const { return false; }
};

using MakeSession = std::function<std::unique_ptr<Session>(Connection&, Client&, Millis now)>;

} // namespace kz
