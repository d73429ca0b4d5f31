#pragma once

#include "engine/host/protocols/web/messages.h"

#include <QPointer>

class QHttpServer;
class QHttpServerResponder;

namespace kz::web {

class HttpCodec;
class PipeSocket;

/// Qt HTTP Server, with no port of its own. All of a host's HttpCodecs share one, which must outlive them.
class HttpEngine {
public:
    HttpEngine();
    ~HttpEngine();
    Q_DISABLE_COPY_MOVE(HttpEngine)

    /// Needed before any codec, and harmless after. The server loads OpenSSL, a sixth of a host's memory, so
    /// it waits for its first visitor. False if the system has no socket to spare just now.
    bool start();

private:
    friend HttpCodec;
    class Door;

    std::unique_ptr<QHttpServer> m_server;
    Door* m_door = nullptr;
    HttpCodec* m_fed = nullptr; ///< Whose bytes the server is reading.
};

/// One connection's HTTP: bytes in and a request out, then a reply in and bytes out.
class HttpCodec {
public:
    explicit HttpCodec(HttpEngine& engine);
    ~HttpCodec();
    Q_DISABLE_COPY_MOVE(HttpCodec)

    /// Takes bytes up to the end of one request, and returns how many. Call only while there is no request().
    qsizetype feed(const QByteArray& bytes);
    /// A whole request that awaits its reply.
    std::optional<Request>& request() { return m_request; }
    /// True once the bytes have turned out not to be HTTP.
    bool isBroken() const;
    QByteArray encode(const Reply& reply, bool isLast);

private:
    friend HttpEngine;

    HttpEngine& m_engine;
    QPointer<PipeSocket> m_pipe; ///< The server's, which deletes it once it is closed.
    std::optional<Request> m_request;
    std::unique_ptr<QHttpServerResponder> m_responder;
};

} // namespace kz::web
