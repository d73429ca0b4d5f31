#include "engine/host/protocols/web/http_session.h"

#include "engine/host/protocols/web/websocket.h"
#include "engine/wire/web.h"

#include <QElapsedTimer>
#include <QRegularExpression>

namespace kz::web {
namespace {

constexpr qsizetype longestRequest = 32 << 10;
constexpr Millis requestLimitMs = 10'000;
constexpr Millis idleLimitMs = 30'000;
/// Closing on a client that is still sending resets the connection, which can lose it the refusal.
constexpr Millis lingerMs = 500;
/// Lets other connections and the clock have their turn, however much one client sends.
constexpr int mostStepsAtOnce = 64;
constexpr qint64 nsPerUs = 1000;

QRegularExpression linePattern(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::MultilineOption);
}

} // namespace

HttpSession::HttpSession(Connection& connection, HttpService& service, const QHostAddress& peer, Millis now)
    : m_connection(connection)
    , m_service(service)
    , m_peer(peer)
    , m_codec(service.engine)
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
        if (!(m_codec.request() ? answer(now) : read(now)))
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
    if (m_fed == 0) {
        if (const auto size = headSize(admitted)) {
            openRequest(m_unread.first(*size), now);
            return true;
        }
    } else if (m_fed < admitted.size()) {
        m_fed += m_codec.feed(admitted.sliced(m_fed).toByteArray());
        return true;
    }
    if (m_codec.isBroken()) {
        refuse(Status::BadRequest, "That is not an HTTP request", now);
    } else if (admitted.size() == longestRequest) {
        refuse(Status::TooLarge, QString("A request may be up to %1 bytes long").arg(longestRequest), now);
    } else if (const QByteArray more = m_connection.take(); !more.isEmpty()) {
        m_unread += more;
        return true;
    }
    return false;
}

void HttpSession::openRequest(const QByteArray& head, Millis now)
{
    static const auto upgrade = linePattern(R"(^\h*upgrade\h*:\s*websocket)");
    static const auto expects = linePattern(R"(^expect:\s*100-continue)");
    // Later versions of Qt would write a warning for each bad header, which would let a visitor flood the
    // log.
    static const QRegularExpression wellFormed(
        R"(\A[\r\n]*+.++\n(?:[-!#-'*+.0-9A-Z^-z|~]++:[\t -~\x80-\xff]*+\r?\n)*+\r?\n\z)");
    static const auto stream = linePattern(R"(\AGET /stream[ ?])");
    static const auto last = linePattern(R"(\A.* HTTP/1\.0\r?$|^connection:.*\bclose\b)");
    const QString text = QString::fromLatin1(head);
    if (text.trimmed().isEmpty()) {
        m_connection.account(Protocol::Http, Flow::ToHost, head);
        m_unread.remove(0, head.size());
    } else if (!text.contains(wellFormed)) {
        refuse(Status::BadRequest, "That is not an HTTP request", now);
    } else if (!text.contains(upgrade)) {
        m_isLastRequest = text.contains(last);
        m_fed = m_codec.feed(head);
        if (!m_codec.request() && text.contains(expects))
            send(m_connection, "HTTP/1.1 100 Continue\r\n\r\n");
    } else if (!text.contains(stream)) {
        refuse(Status::NotFound, "The WebSocket is at /stream", now);
    } else if (upgradeToWebSocket(m_connection, head, m_unread.sliced(head.size()))) {
        m_unread.clear();
        m_upgraded = true;
    } else {
        refuse(Status::BadRequest, "That is not a WebSocket handshake", now);
    }
}

bool HttpSession::answer(Millis now)
{
    m_requestBegan.reset();
    std::optional<Request>& request = m_codec.request();
    if (request)
        request->peer = m_peer;
    const auto reply = request ? m_service.answer(*request, now) : std::nullopt;
    if (!reply)
        return false;
    Connection& account = reply->account != nullptr ? *reply->account : m_connection;
    account.account(Protocol::Http, Flow::ToHost, m_unread.first(m_fed));
    send(account, m_codec.encode(*reply, m_isLastRequest));
    m_connection.countRequest();
    if (reply->status == Status::Created)
        m_connection.countJoin();
    m_unread.remove(0, std::exchange(m_fed, 0));
    m_lastReply = now;
    if (m_isLastRequest)
        m_closeAt = now;
    return true;
}

void HttpSession::send(Connection& account, const QByteArray& bytes)
{
    m_connection.put(bytes);
    account.account(Protocol::Http, Flow::ToClient, bytes);
}

void HttpSession::refuse(Status status, const QString& text, Millis now)
{
    m_connection.account(Protocol::Http, Flow::ToHost, std::exchange(m_unread, {}));
    send(m_connection, Reply::error(status, text).lastWords());
    m_closeAt = now + lingerMs;
}

} // namespace kz::web
