#pragma once

#include "engine/wire/stream/messages.h"

namespace kz {

class Client;
class Room;
class Rooms;

/// What a session may ask of the server.
class Reception {
public:
    Reception() = default;
    virtual ~Reception() = default;
    Q_DISABLE_COPY_MOVE(Reception)

    virtual Rooms& rooms() const = 0;
    /// The client must have no seat.
    virtual void move(Client& client, Room& room) = 0;
    /// Asked whenever a client wants to start watching. Nothing means that it may.
    virtual std::optional<stream::Refusal> refuseSpectator(const Client& client) const = 0;
};

} // namespace kz
