#pragma once

#include "engine/host/server/connection.h"

namespace kz::web {

/// Answers a WebSocket handshake and wraps the connection, so that its messages travel as binary ones.
/// `following` is what has been read past the handshake. False, with nothing sent, if the handshake is bad.
bool upgradeToWebSocket(Connection& connection, const QByteArray& handshake, const QByteArray& following);

} // namespace kz::web
