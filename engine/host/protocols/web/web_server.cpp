#include "engine/host/protocols/web/web_server.h"

#include "engine/host/protocols/web/api.h"
#include "engine/host/protocols/web/http_session.h"
#include "engine/host/room/rooms.h"
#include "engine/host/server/clients.h"

#include <QDir>
#include <QTcpSocket>

namespace kz {
namespace {

using namespace web;

/// The page's files by their paths. Nothing else on the machine can be named.
QHash<QString, Reply> loadPage()
{
    const QHash<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                           {"css", "text/css; charset=utf-8"},
                                           {"js", "text/javascript; charset=utf-8"},
                                           {"png", "image/png"}};
    QFileInfoList files = QDir(":/web").entryInfoList(QDir::Files);
    files << QFileInfo(":/icons/killzone-studio.png");
    QHash<QString, Reply> page;
    for (const QFileInfo& info : files) {
        if (QFile file(info.filePath()); types.contains(info.suffix()) && file.open(QIODevice::ReadOnly))
            page['/' + info.fileName()] = {Status::Ok, file.readAll(), types[info.suffix()]};
    }
    page.insert("/", page.value("/index.html"));
    return page;
}

} // namespace

WebServer::WebServer(Clients& clients, const HostOptions& options)
    : m_clients(clients)
    , m_api(std::make_unique<Api>(clients))
    , m_service(std::make_unique<HttpService>())
{
    m_service->isRationed = options.maxRate != 0 && !options.manualClock;
    m_service->proxies = options.trustedProxies;
    m_service->answer = [this, page = loadPage()](const Request& request,
                                                  Millis now) -> std::optional<Reply> {
        const QString path = request.url.path();
        if (path.startsWith("/api/"))
            return m_api->answer(path.split('/', Qt::SkipEmptyParts).sliced(1), request, now);
        const bool isRead = request.method == Method::Get || request.method == Method::Head;
        if (isRead && page.contains(path))
            return page[path];
        if (isRead && m_clients.rooms().find(path.mid(1)) != nullptr)
            return page["/"];
        return Reply::error(Status::NotFound, "Endpoint not found");
    };
}

WebServer::~WebServer() = default;

void WebServer::add(QTcpSocket* socket)
{
    m_clients.add(socket, Protocol::ClassicLong, [this](Connection& connection, Client& client, Millis now) {
        return std::make_unique<HttpSession>(connection, client, m_clients, *m_service, now);
    });
}

} // namespace kz
