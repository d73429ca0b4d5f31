#include "engine/host/protocols/web/http_session.h"

#include "engine/host/protocols/web/websocket.h"
#include "engine/host/server/admission/proxies.h"

#include <QElapsedTimer>

namespace kz::web {
namespace {

constexpr Millis requestLimitMs = 10'000;
constexpr Millis idleLimitMs = 30'000;
/// Closing on a client that is still sending resets the connection, which can lose it the refusal.
constexpr Millis lingerMs = 500;
/// Lets other connections and the clock have their turn, however much one client sends.
constexpr int mostStepsAtOnce = 64;
constexpr qint64 nsPerUs = 1000;

} // namespace

HttpSession::HttpSession(Connection& connection, Client& client, Reception& reception, HttpService& service,
                         Millis now)
    : m_connection(connection)
    , m_client(client)
    , m_reception(reception)
    , m_service(service)
    , m_peer(client.pass().address())
    , m_share(service.workload, now)
    , m_lastReply(now)
{
    connection.info().protocol = Protocol::Http;
    connection.info().name = "(not joined)";
}

HttpSession::~HttpSession()
{
    m_connection.account(Protocol::Http, Flow::ToHost, m_unread);
}

void HttpSession::serve(Millis now)
{
    for (int step = 0; step < mostStepsAtOnce && !m_closeAt && !m_upgraded; ++step) {
        if (!m_connection.mayServe(now) || (m_service.isRationed && !m_share.allows(now))) {
            // The wait is the host's doing.
            m_requestBegan.reset();
            break;
        }
        QElapsedTimer work;
        work.start();
        if (auto& request = m_parser->request(); !(request ? answer(*request, now) : read(now)))
            break;
        m_share.spend(work.nsecsElapsed() / nsPerUs);
    }
    if (m_upgraded)
        return;
    if (!m_closeAt && m_requestBegan && now - *m_requestBegan > requestLimitMs)
        refuse(Status::Timeout, "The request took too long to arrive", now);
    if (m_closeAt) {
        m_connection.account(Protocol::Http, Flow::ToHost, m_connection.take());
        m_connection.flush();
    }
    if ((m_closeAt && now >= *m_closeAt && m_connection.unsent() == 0) || now - m_lastReply > idleLimitMs)
        m_connection.close();
}

bool HttpSession::read(Millis now)
{
    const QByteArrayView admitted = QByteArrayView(m_unread).first(std::min(m_unread.size(), longestRequest));
    if (!m_unread.isEmpty() && !m_requestBegan)
        m_requestBegan = now;
    if (m_fed < admitted.size()) {
        parse(admitted.sliced(m_fed), now);
        return true;
    }
    if (admitted.size() == longestRequest) {
        refuse(Status::TooLarge, QString("A request may be up to %1 bytes long").arg(longestRequest), now);
    } else if (const QByteArray more = m_connection.take(); !more.isEmpty()) {
        m_unread += more;
        return true;
    }
    return false;
}

void HttpSession::parse(QByteArrayView bytes, Millis now)
{
    m_fed += m_parser->feed(bytes);
    const std::optional<Request>& request = m_parser->request();
    const bool expectsContinue = m_parser->takeExpectation();
    if (m_parser->isBroken()) {
        refuse(Status::BadRequest, "That is not an HTTP request", now);
    } else if (!m_parser->hasBegun()) {
        m_connection.account(Protocol::Http, Flow::ToHost, m_unread.first(m_fed));
        m_unread.remove(0, std::exchange(m_fed, 0));
        // Some clients end a body with a spare line, and must not get a 408 for it.
        m_requestBegan.reset();
    } else if (!request && expectsContinue) {
        send(m_connection, "HTTP/1.1 100 Continue\r\n\r\n");
    } else if (request && admitVisitor(*request, now) &&
               request->header("upgrade").toLower().startsWith("websocket")) {
        upgrade(*request, now);
    }
}

bool HttpSession::admitVisitor(const Request& request, Millis now)
{
    if (!isAmong(m_peer, m_service.proxies))
        return true;
    QByteArray list;
    for (const auto& [name, value] : request.headers) {
        if (name == "x-forwarded-for")
            list += ',' + value;
    }
    const auto visitor = forwardedVisitor(list, m_service.proxies);
    if (!visitor) {
        refuse(Status::BadRequest, "X-Forwarded-For must end with the visitor's address", now);
        return false;
    }
    const Access access =
        m_reception.identify(m_client, m_peer, *visitor) ? m_client.access() : Access::Crowded;
    if (access != Access::Admitted)
        refuse(access == Access::Crowded ? Status::Unavailable : Status::Forbidden, reasonFor(access), now);
    return access == Access::Admitted;
}

void HttpSession::upgrade(const Request& request, Millis now)
{
    if (request.method != Method::Get || request.url.path().compare("/stream", Qt::CaseInsensitive) != 0) {
        refuse(Status::NotFound, "The WebSocket is at /stream", now);
    } else if (upgradeToWebSocket(m_connection, m_service.webSockets, request, m_unread, m_fed)) {
        m_unread.clear();
        m_upgraded = true;
    } else {
        refuse(Status::BadRequest, "That is not a WebSocket handshake", now);
    }
}

bool HttpSession::answer(Request& request, Millis now)
{
    m_requestBegan.reset();
    // An HTTP player has no local address by which admission could tell the host's own machine.
    request.peer = m_client.pass().isOwn() ? QHostAddress::LocalHost : m_client.pass().address();
    const auto reply = m_service.answer(request, now);
    if (!reply)
        return false;
    Account& account = reply->account != nullptr ? *reply->account : m_connection;
    account.account(Protocol::Http, Flow::ToHost, m_unread.first(m_fed));
    send(account, encodeReply(*reply, request));
    m_connection.countRequest();
    if (reply->status == Status::Created)
        m_connection.countJoin();
    m_unread.remove(0, std::exchange(m_fed, 0));
    m_lastReply = now;
    if (request.isLast)
        m_closeAt = now;
    m_parser = std::make_unique<RequestParser>();
    return true;
}

void HttpSession::send(Account& account, const QByteArray& bytes)
{
    m_connection.put(bytes);
    account.account(Protocol::Http, Flow::ToClient, bytes);
}

void HttpSession::refuse(Status status, const QString& text, Millis now)
{
    m_connection.account(Protocol::Http, Flow::ToHost, std::exchange(m_unread, {}));
    send(m_connection, encodeReply(Reply::error(status, text)));
    m_closeAt = now + lingerMs;
}

} // namespace kz::web
