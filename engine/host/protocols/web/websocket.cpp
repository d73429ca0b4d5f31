#include "engine/host/protocols/web/websocket.h"

namespace kz::web {
namespace {

constexpr qint64 mostUnsentPongs = 64 << 10;

class WebSocketEnvelope : public Envelope {
public:
    WebSocketEnvelope(Connection& connection, WebSocketContext& context, QByteArray unread)
        : m_connection(connection)
        , m_codec(context)
        , m_unread(std::move(unread))
    {}

    bool shakeHands(const Request& handshake, QByteArrayView bytes)
    {
        if (!m_codec.accept(handshake))
            return false;
        m_connection.account(Protocol::Http, Flow::ToHost, bytes);
        forward(Protocol::Http);
        return true;
    }

    QByteArray read() override
    {
        if (m_connection.unsent() > mostUnsentPongs)
            return {};
        const QByteArray bytes = std::exchange(m_unread, {}) + m_connection.take();
        QByteArrayView unread = bytes;
        QByteArray messages;
        while (const auto arrival = m_codec.read(unread)) {
            m_connection.account(Protocol::WebSocket, Flow::ToHost, arrival->bytes);
            messages += arrival->message;
            // The session counts the requests that reach it. Pings and the like are counted here.
            if (arrival->message.isEmpty())
                m_connection.countRequest();
            forward(Protocol::WebSocket);
        }
        // The session must have the last messages before the connection ends.
        if (m_codec.hasEnded() && messages.isEmpty())
            m_connection.close();
        return messages;
    }

    void send(const QByteArray& message) override
    {
        m_codec.write(message);
        forward(Protocol::WebSocket);
    }

private:
    void forward(Protocol protocol)
    {
        const QByteArray written = m_codec.takeWritten();
        m_connection.put(written);
        m_connection.account(protocol, Flow::ToClient, written);
    }

    Connection& m_connection;
    WebSocketCodec m_codec;
    QByteArray m_unread; ///< What came with the handshake.
};

} // namespace

bool upgradeToWebSocket(Connection& connection, WebSocketContext& context, const Request& handshake,
                        const QByteArray& bytes, qsizetype handshakeSize)
{
    auto envelope = std::make_unique<WebSocketEnvelope>(connection, context, bytes.sliced(handshakeSize));
    if (!envelope->shakeHands(handshake, bytes.first(handshakeSize)))
        return false;
    connection.wrap(std::move(envelope));
    return true;
}

} // namespace kz::web
