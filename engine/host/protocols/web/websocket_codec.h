#pragma once

#include "engine/host/protocols/web/messages.h"

#include <memory>

namespace kz::web {

/// What Beast needs behind its WebSockets. Those of one thread share it, and it must outlive them.
class WebSocketContext {
public:
    WebSocketContext();
    ~WebSocketContext();
    Q_DISABLE_COPY_MOVE(WebSocketContext)

private:
    friend class WebSocketCodec;
    struct Asio;

    std::unique_ptr<Asio> m_asio;
};

/// The host's end of a WebSocket, from bytes to messages and back. It answers pings and closes by itself.
class WebSocketCodec {
public:
    static constexpr qsizetype longestMessage = 4096;

    /// A whole message or control frame, or whatever ended the WebSocket.
    struct Arrival {
        QByteArray bytes;   ///< As they were on the wire.
        QByteArray message; ///< Empty unless they completed a binary message.
    };

    explicit WebSocketCodec(WebSocketContext& context);
    ~WebSocketCodec();
    Q_DISABLE_COPY_MOVE(WebSocketCodec)

    /// Writes the answer to a handshake. If that is bad, returns false and is of no further use.
    bool accept(const Request& handshake);
    /// Consumes `unread` as far as the next arrival, or all of it if that is not complete yet.
    std::optional<Arrival> read(QByteArrayView& unread);
    void write(QByteArrayView message);
    /// What is to go to the client.
    QByteArray takeWritten();
    bool hasEnded() const;

private:
    class Beast;

    std::unique_ptr<Beast> m_beast;
};

} // namespace kz::web
