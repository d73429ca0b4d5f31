#include "engine/host/protocols/web/websocket.h"

#include "engine/host/protocols/web/pipe_socket.h"
#include "engine/wire/web.h"

#include <QCoreApplication>
#include <QPointer>
#include <QWebSocket>
#include <QWebSocketServer>

namespace kz::web {
namespace {

constexpr qsizetype longestMessage = 4096;
constexpr qint64 mostUnsentPongs = 64 << 10;
constexpr int opcodeMask = 0x0f;
constexpr int closeOpcode = 8;

/// Qt WebSockets reads through queued calls. Making them now keeps a browser's input in order with the rest.
void readNow(QObject* reader)
{
    QCoreApplication::sendPostedEvents(reader, QEvent::MetaCall);
}

class WebSocketEnvelope : public Envelope {
public:
    WebSocketEnvelope(Connection& connection, QByteArray unread)
        : m_connection(connection)
        , m_unread(std::move(unread))
    {}

    bool shakeHands(const QByteArray& handshake)
    {
        m_server.handleConnection(m_pipe);
        m_pipe->feed(handshake);
        readNow(&m_server);
        m_socket.reset(m_server.nextPendingConnection());
        if (!m_socket)
            return false;
        m_socket->setMaxAllowedIncomingMessageSize(longestMessage);
        QObject::connect(m_socket.get(), &QWebSocket::binaryMessageReceived, m_socket.get(),
                         [this](const QByteArray& message) { m_messages += message; });
        m_connection.account(Protocol::Http, Flow::ToHost, handshake);
        forward(Protocol::Http);
        return true;
    }

    QByteArray read() override
    {
        if (m_connection.unsent() > mostUnsentPongs)
            return {};
        m_unread += m_connection.take();
        while (m_connection.isOpen() && passFrame()) {
        }
        return std::exchange(m_messages, {});
    }

    void send(const QByteArray& message) override
    {
        m_socket->sendBinaryMessage(message);
        forward(Protocol::WebSocket);
    }

private:
    bool passFrame()
    {
        const auto header = readFrameHeader(m_unread);
        if (header && header->payloadSize > longestMessage) {
            m_socket->close(QWebSocketProtocol::CloseCodeTooMuchData);
            forward(Protocol::WebSocket);
            return false;
        }
        if (!m_pipe || !header || header->size + header->payloadSize > m_unread.size())
            return false;
        // The session must have the last messages before the connection ends.
        if (!m_messages.isEmpty() && (m_unread.front() & opcodeMask) == closeOpcode)
            return false;
        const QByteArray frame = m_unread.first(header->size + header->payloadSize);
        m_unread.remove(0, frame.size());
        m_connection.account(Protocol::WebSocket, Flow::ToHost, frame);
        const qsizetype before = m_messages.size();
        m_pipe->feed(frame);
        readNow(m_socket.get());
        // The session counts the requests that reach it. Pings and the like are counted here.
        if (m_messages.size() == before)
            m_connection.countRequest();
        forward(Protocol::WebSocket);
        return true;
    }

    void forward(Protocol protocol)
    {
        if (const QByteArray written = m_pipe ? m_pipe->takeWritten() : QByteArray(); !written.isEmpty()) {
            m_connection.put(written);
            m_connection.account(protocol, Flow::ToClient, written);
        }
        if (!m_pipe || m_pipe->state() != QAbstractSocket::ConnectedState)
            m_connection.close();
    }

    Connection& m_connection;
    QByteArray m_unread;
    QByteArray m_messages;
    QWebSocketServer m_server{{}, QWebSocketServer::NonSecureMode};
    QPointer<PipeSocket> m_pipe = new PipeSocket(&m_server);
    std::unique_ptr<QWebSocket> m_socket;
};

} // namespace

bool upgradeToWebSocket(Connection& connection, const QByteArray& handshake, const QByteArray& following)
{
    auto envelope = std::make_unique<WebSocketEnvelope>(connection, following);
    if (!envelope->shakeHands(handshake))
        return false;
    connection.wrap(std::move(envelope));
    return true;
}

} // namespace kz::web
