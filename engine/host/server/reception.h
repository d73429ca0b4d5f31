#pragma once

#include "engine/wire/stream/messages.h"

#include <QHostAddress>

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
    /// A trusted proxy has said who is calling on this client's connection, to whom bans and limits apply
    /// from now on. A null visitor is the proxy itself. False, with nothing changed, if there is no room even
    /// to refuse the visitor.
    virtual bool identify(Client& client, const QHostAddress& proxy, const QHostAddress& visitor) = 0;
    /// Asked whenever a client wants to start watching. Nothing means that it may.
    virtual std::optional<stream::Refusal> refuseSpectator(const Client& client) const = 0;
};

} // namespace kz
