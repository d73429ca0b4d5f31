#pragma once

#include "engine/host/protocols/web/websocket_codec.h"
#include "engine/host/server/connection.h"

namespace kz::web {

/// Answers a WebSocket handshake and wraps the connection, so that its messages travel as binary ones.
/// `bytes` is all that has been read, of which the handshake took `handshakeSize`. False, with nothing sent
/// or counted, if the handshake is bad.
bool upgradeToWebSocket(Connection& connection, WebSocketContext& context, const Request& handshake,
                        const QByteArray& bytes, qsizetype handshakeSize);

} // namespace kz::web
