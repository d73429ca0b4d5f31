#pragma once

#include "engine/host/protocols/web/fair_share.h"
#include "engine/host/protocols/web/http_codec.h"
#include "engine/host/protocols/web/websocket_codec.h"
#include "engine/host/server/client.h"
#include "engine/host/server/reception.h"
#include "engine/host/server/session.h"

namespace kz::web {

/// What the sessions of one listener have in common.
struct HttpService {
    WebSocketContext webSockets;
    /// Nothing if the request must wait. It is then offered again each beat.
    std::function<std::optional<Reply>(const Request&, Millis now)> answer;
    bool isRationed = true;
    Workload workload;
    QList<QHostAddress> proxies; ///< Whose X-Forwarded-For is believed.
};

/// A connection to the HTTP port: one request at a time, within the limits, until it closes or becomes a
/// WebSocket.
class HttpSession : public Session {
public:
    HttpSession(Connection& connection, Client& client, Reception& reception, HttpService& service,
                Millis now);
    ~HttpSession() override;

    void serve(Millis now) override;
    bool hasUpgraded() const override { return m_upgraded; }

private:
    /// Each returns whether it got anywhere.
    bool read(Millis now);
    bool answer(Request& request, Millis now);
    void parse(QByteArrayView bytes, Millis now);
    /// A proxy may use one connection for many visitors, so each request is asked whose it is. False if it
    /// has been refused.
    bool admitVisitor(const Request& request, Millis now);
    void upgrade(const Request& request, Millis now);
    void send(Account& account, const QByteArray& bytes);
    void refuse(Status status, const QString& text, Millis now);

    Connection& m_connection;
    Client& m_client;
    Reception& m_reception;
    HttpService& m_service;
    QHostAddress m_peer; ///< The other end of the connection, which may be a proxy.
    std::unique_ptr<RequestParser> m_parser = std::make_unique<RequestParser>();
    FairShare m_share;
    QByteArray m_unread; ///< From the start of the present request.
    qsizetype m_fed = 0; ///< How much of that the parser has.
    std::optional<Millis> m_requestBegan;
    Millis m_lastReply;
    std::optional<Millis> m_closeAt;
    bool m_upgraded = false;
};

} // namespace kz::web
