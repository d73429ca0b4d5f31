#include "engine/host/server/admission/refused_session.h"

#include "engine/host/protocols/web/http_codec.h"
#include "engine/view/classic_page.h"
#include "engine/wire/classic/messages.h"
#include "engine/wire/framing.h"
#include "engine/wire/stream/messages.h"

namespace kz {
namespace {

constexpr Millis answerIntervalMs = 100;
constexpr qsizetype longestClassicRequest = 257;
constexpr int mostAnswersAtOnce = 8;

} // namespace

RefusedSession::RefusedSession(Connection& connection, Access access, QByteArray opening, Millis now)
    : m_connection(connection)
    , m_access(access)
    , m_unread(std::move(opening))
    , m_since(now)
{
    connection.info().name = refusedClient;
    connection.info().player.reset();
}

void RefusedSession::serve(Millis now)
{
    if (now - m_since > holdMs)
        m_connection.close();
    if (now < m_nextAnswer || !m_connection.mayServe(now))
        return;
    if (m_unread.size() < longestClassicRequest)
        m_unread += m_connection.read();
    if (m_unread.isEmpty())
        return;
    m_nextAnswer = now + answerIntervalMs;
    const Protocol protocol = m_connection.info().protocol;
    if (isClassic(protocol))
        answerClassic();
    else if (protocol == Protocol::Http)
        answerHttp();
    else
        answerStream();
}

void RefusedSession::answerClassic()
{
    using namespace classic;
    const Protocol dialect = m_connection.info().protocol;
    for (int answers = 0; answers < mostAnswersAtOnce; ++answers) {
        ByteReader reader(m_unread);
        const auto request = decodeRequest(reader);
        if (!request)
            return;
        m_connection.received(m_unread.first(reader.position()));
        m_unread.remove(0, reader.position());
        if (std::holds_alternative<JoinRequest>(*request))
            m_connection.send(encode(JoinReply{idOf(true, 0, 0)}, dialect));
        else if (std::holds_alternative<MoveRequest>(*request))
            m_connection.send(encode(MoveReply{}, dialect));
        else if (std::holds_alternative<StateRequest>(*request))
            m_connection.send(encode(StateReply{.message = reasonFor(m_access)}, dialect));
    }
}

void RefusedSession::answerStream()
{
    using stream::Refusal;
    m_connection.received(std::exchange(m_unread, {}));
    const Refusal refusal{m_access == Access::Crowded ? Refusal::Full : Refusal::NotAllowed,
                          reasonFor(m_access)};
    m_connection.send(toFrame(encode(stream::Greeting(refusal))));
}

void RefusedSession::answerHttp()
{
    m_connection.received(std::exchange(m_unread, {}));
    const auto status = m_access == Access::Crowded ? web::Status::Unavailable : web::Status::Forbidden;
    m_connection.send(web::encodeReply(web::Reply::error(status, reasonFor(m_access))));
    m_connection.close();
}

} // namespace kz
