#include "engine/host/protocols/web/http_codec.h"

#include "engine/host/protocols/web/pipe_socket.h"

#include <QHttpServer>
#include <QTcpServer>

namespace kz::web {
namespace {

Method methodOf(const QHttpServerRequest& request)
{
    using Theirs = QHttpServerRequest::Method;
    switch (request.method()) {
    case Theirs::Get: return Method::Get;
    case Theirs::Head: return Method::Head;
    case Theirs::Post: return Method::Post;
    case Theirs::Options: return Method::Options;
    default: return Method::Other;
    }
}

} // namespace

/// Hands pipes to the server, which takes sockets only from a QTcpServer.
class HttpEngine::Door : public QTcpServer {
public:
    using QTcpServer::QTcpServer;

    void hand(QTcpSocket* socket)
    {
        m_next = socket;
        // Which of the two the server waits for depends on Qt's version.
        QMetaObject::invokeMethod(this, "pendingConnectionAvailable");
        emit newConnection();
    }
    QTcpSocket* nextPendingConnection() override { return std::exchange(m_next, nullptr); }

private:
    QTcpSocket* m_next = nullptr;
};

HttpEngine::HttpEngine() = default;

bool HttpEngine::start()
{
    if (m_server)
        return true;
    // The server binds only to a door that is listening at that moment.
    auto door = std::make_unique<Door>();
    if (!door->listen(QHostAddress::LocalHost))
        return false;
    m_server = std::make_unique<QHttpServer>();
    m_door = door.release();
    m_door->setParent(m_server.get());
    m_server->bind(m_door);
    m_door->close();

    const auto keep = [this](const QHttpServerRequest& request, QHttpServerResponder& responder) {
        if (m_fed == nullptr)
            return;
        m_fed->m_request = Request{methodOf(request), request.url(), request.body()};
        m_fed->m_responder = std::make_unique<QHttpServerResponder>(std::move(responder));
    };
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    m_server->setMissingHandler(m_server.get(), keep);
#else
    m_server->setMissingHandler([keep](const QHttpServerRequest& request, QHttpServerResponder responder) {
        keep(request, responder);
    });
#endif
    return true;
}

HttpEngine::~HttpEngine() = default;

HttpCodec::HttpCodec(HttpEngine& engine) : m_engine(engine), m_pipe(new PipeSocket(engine.m_door))
{
    engine.m_door->hand(m_pipe);
}

HttpCodec::~HttpCodec()
{
    m_responder.reset();
    if (m_pipe)
        m_pipe->close();
}

bool HttpCodec::isBroken() const
{
    return !m_pipe || m_pipe->state() != QAbstractSocket::ConnectedState;
}

qsizetype HttpCodec::feed(const QByteArray& bytes)
{
    if (isBroken())
        return bytes.size();
    m_engine.m_fed = this;
    m_pipe->feed(bytes);
    m_engine.m_fed = nullptr;
    m_pipe->takeWritten(); // Only some versions of Qt say 100 Continue, so the session does.
    return bytes.size() - (m_request ? std::min(bytes.size(), m_pipe->readAll().size()) : 0);
}

QByteArray HttpCodec::encode(const Reply& reply, bool isLast)
{
    const bool headOnly = std::exchange(m_request, std::nullopt).value_or(Request()).method == Method::Head;
    const auto responder = std::move(m_responder);
    if (isBroken())
        return {};
    auto headers = reply.headers();
    if (isLast)
        headers.emplace_back("Connection", "close");
    const auto status = static_cast<QHttpServerResponder::StatusCode>(reply.status);
    QHttpServerResponse response(reply.type, reply.body, status);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QHttpHeaders all;
    for (const auto& [name, value] : headers)
        all.append(name, value);
    response.setHeaders(std::move(all));
#else
    for (const auto& [name, value] : headers)
        response.setHeader(name, value);
#endif
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    responder->sendResponse(response);
#else
    response.write(std::move(*responder));
#endif
    return m_pipe->takeWritten().chopped(headOnly ? reply.body.size() : 0);
}

} // namespace kz::web
