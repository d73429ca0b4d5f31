#include "engine/host/protocols/classic/classic_session.h"

#include "engine/view/classic_page.h"
#include "engine/wire/names.h"

namespace kz {
namespace {

using namespace classic;

/// Stock clients fall silent at their name and death prompts, and cannot recover from being dropped.
constexpr Millis silenceLimitMs = 600'000;
constexpr int maxVersionBytes = 15;
/// Lets other connections and the clock have their turn, however much one client sends.
constexpr int mostReadsAtOnce = 4;

} // namespace

ClassicSession::ClassicSession(Connection& connection, Match& match, const HostOptions& options,
                               Protocol dialect, QByteArray opening, Millis now)
    : m_connection(connection)
    , m_match(match)
    , m_options(options)
    , m_unread(std::move(opening))
    , m_lastHeard(now)
{
    connection.info().protocol = dialect;
    connection.info().name = "(not joined)";
}

ClassicSession::~ClassicSession()
{
    leave();
}

void ClassicSession::leave()
{
    if (const auto id = std::exchange(m_connection.info().player, std::nullopt))
        m_match.apply(input::Leave{*id});
}

void ClassicSession::serve(Millis now)
{
    keepInPlay();
    qsizetype done = 0;
    for (int reads = 0; m_connection.mayServe(now);) {
        ByteReader reader(QByteArrayView(m_unread).sliced(done));
        const auto request = decodeRequest(reader);
        if (!request) {
            const QByteArray more = reads++ < mostReadsAtOnce ? m_connection.read() : QByteArray();
            if (more.isEmpty())
                break;
            m_unread = m_unread.sliced(std::exchange(done, 0)) + more;
            continue;
        }
        if (!std::holds_alternative<Noise>(*request))
            m_lastHeard = now;
        learnDialect(*request);
        if (mustWait(*request))
            break;
        m_connection.received(QByteArrayView(m_unread).sliced(done, reader.position()));
        m_connection.countRequest();
        done += reader.position();
        answer(*request);
        keepInPlay();
    }
    m_unread.remove(0, done);
    if (now - m_lastHeard > silenceLimitMs)
        m_connection.close();
}

void ClassicSession::learnDialect(const Request& request)
{
    const auto* step = std::get_if<MoveRequest>(&request);
    if (step == nullptr || m_dialectSettled)
        return;
    // 'd' is in both sets of keys, so it settles nothing.
    const bool article = std::string_view("was").find(step->key) != std::string_view::npos;
    m_dialectSettled = article || std::string_view("ulr").find(step->key) != std::string_view::npos;
    if (article) {
        m_connection.info().protocol = Protocol::ClassicArticle;
        keepInPlay();
    }
}

bool ClassicSession::mustWait(const Request& request) const
{
    return std::holds_alternative<MoveRequest>(request) && player() && !m_match.isPaused() &&
           !m_match.game().mayStep(*player());
}

bool ClassicSession::breaksLimits(const Request& request) const
{
    const auto outside = [](const QByteArray& text, int longest) {
        return text.isEmpty() || text.size() > longest;
    };
    if (const auto* hello = std::get_if<HelloRequest>(&request))
        return outside(hello->version, maxVersionBytes);
    const auto* joining = std::get_if<JoinRequest>(&request);
    return joining != nullptr && dialect() == Protocol::ClassicLong &&
           outside(joining->name, maxPlayerNameBytes);
}

void ClassicSession::answer(const Request& request)
{
    if (breaksLimits(request))
        m_connection.close();
    else if (const auto* joining = std::get_if<JoinRequest>(&request))
        m_connection.send(encode(join(joining->name), dialect()));
    else if (const auto* step = std::get_if<MoveRequest>(&request))
        m_connection.send(encode(move(*step), dialect()));
    else if (std::holds_alternative<StateRequest>(request))
        m_connection.send(encode(state(), dialect()));
}

/// Takes a place that has come free, and respawns the dialects that have no way to notice death.
void ClassicSession::keepInPlay()
{
    if (m_wantsPlace && !player() && !m_match.isFull()) {
        m_connection.info().player = m_match.apply(input::Join{m_connection.info().name}).player;
    } else if (player() && dialect() != Protocol::ClassicLong && !m_match.game().entity(*player()).alive) {
        m_match.apply(input::Respawn{*player()});
    }
}

JoinReply ClassicSession::join(const QByteArray& sentName)
{
    const QString name = playerName(sentName);
    const bool returning = player() && name == m_connection.info().name;
    if (returning) {
        m_match.apply(input::Respawn{*player()});
    } else {
        leave();
        m_connection.countJoin();
        m_connection.info().name = name;
        m_wantsPlace = true;
        keepInPlay();
    }
    if (!player()) {
        m_id = idOf(true, m_match.startedAtMs(), ~m_connection.info().id);
        return {m_id};
    }
    const Entity& body = m_match.game().entity(*player());
    if (!returning)
        m_id = idOf(true, m_match.startedAtMs(), body.birth);
    m_fightTold = m_match.lastFightOf(*player()).number;
    return {m_id, onScreen(body.cell), body.health};
}

MoveReply ClassicSession::move(const MoveRequest& request)
{
    if (!player())
        return {};
    const uint32_t fightBefore = m_match.lastFightOf(*player()).number;
    if (const auto direction = request.direction(dialect()); direction && !m_match.isPaused())
        m_match.apply(input::Move{*player(), *direction});

    const Entity& body = m_match.game().entity(*player());
    const FightRecord& fight = m_match.lastFightOf(*player());
    MoveReply reply{onScreen(body.cell), body.health};
    const bool untoldDeath = std::exchange(m_fightTold, fight.number) != fight.number && !fight.won;
    reply.fought = fight.number != fightBefore || untoldDeath || !body.alive;
    if (reply.fought) {
        reply.message = fight.phrase.fitted(maxMoveMessage(dialect()));
        reply.loserId = fight.won && body.alive
                            ? idOf(fight.loserIsPlayer, m_match.startedAtMs(), fight.loserBirth)
                            : m_id;
    }
    return reply;
}

StateReply ClassicSession::state() const
{
    StateReply reply = pageState(m_match.game().board(), player(),
                                 m_options.classicTenOnly ? drawnEntities : classic::maxEntities);
    if (m_wantsPlace && !player())
        reply.message = "The game is full: waiting for a place";
    return reply;
}

} // namespace kz
