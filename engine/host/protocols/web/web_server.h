#pragma once

#include <QtGlobal>

#include <memory>

class QTcpSocket;

namespace kz {

class Clients;
struct HostOptions;

namespace web {
class Api;
struct HttpService;
} // namespace web

/// All that the HTTP port serves: the page, its WebSocket and the original's routes. Its sockets become
/// ordinary clients, so it must outlive the Clients.
class WebServer {
public:
    WebServer(Clients& clients, const HostOptions& options);
    ~WebServer();
    Q_DISABLE_COPY_MOVE(WebServer)

    void add(QTcpSocket* socket);

private:
    Clients& m_clients;
    std::unique_ptr<web::Api> m_api;
    std::unique_ptr<web::HttpService> m_service;
};

} // namespace kz
