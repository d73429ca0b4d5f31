#include "engine/host/protocols/classic/classic_session.h"

#include "engine/view/classic_page.h"
#include "engine/wire/names.h"

namespace kz {
namespace {

using namespace classic;

/// Stock clients fall silent at their name and death prompts, and cannot recover from being dropped.
constexpr Millis silenceLimitMs = 600'000;
/// A Short client asks again well within this, while a Long one waits for the rest of its reply.
constexpr Millis doubtMs = 2000;
constexpr int maxVersionBytes = 15;
/// Lets other connections and the clock have their turn, however much one client sends.
constexpr int mostReadsAtOnce = 4;

} // namespace

ClassicSession::ClassicSession(Connection& connection, Room& room, const HostOptions& options,
                               Protocol dialect, QByteArray opening, Millis now)
    : m_connection(connection)
    , m_room(room)
    , m_options(options)
    , m_unread(std::move(opening))
    , m_lastHeard(now)
    , m_mayBeShort(dialect == Protocol::ClassicLong)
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
    if (const SharedSeat seat = std::exchange(m_seat, nullptr))
        m_room.leave(*seat);
    m_connection.info().player.reset();
}

void ClassicSession::serve(Millis now)
{
    catchUp();
    endDoubt(now);
    qsizetype done = 0;
    for (int reads = 0; m_longEnding.isEmpty() && m_connection.mayServe(now);) {
        ByteReader reader(QByteArrayView(m_unread).sliced(done));
        const auto request = decodeRequest(reader);
        if (!request) {
            const QByteArray more = reads++ < mostReadsAtOnce ? m_connection.read() : QByteArray();
            if (more.isEmpty())
                break;
            m_unread.remove(0, std::exchange(done, 0)).append(more);
            continue;
        }
        if (!std::holds_alternative<Noise>(*request))
            m_lastHeard = now;
        learnDialect(*request);
        // No stock client asks before it has been answered.
        const bool asksAhead = done + reader.position() < m_unread.size();
        if (std::holds_alternative<HelloRequest>(*request) || asksAhead)
            m_mayBeShort = false;
        const auto reply = answer(*request);
        if (!reply)
            break;
        m_connection.received(QByteArrayView(m_unread).sliced(done, reader.position()));
        m_connection.countRequest();
        done += reader.position();
        if (!reply->isEmpty())
            m_connection.send(*reply);
        catchUp();
    }
    m_unread.remove(0, done);
    if (now - m_lastHeard > silenceLimitMs)
        m_connection.close();
}

void ClassicSession::learnDialect(const Request& request)
{
    const auto* step = std::get_if<MoveRequest>(&request);
    if (step == nullptr || m_keysAreKnown)
        return;
    // 'd' is in both sets of keys, so it settles nothing.
    const bool article = std::string_view("was").find(step->key) != std::string_view::npos;
    m_keysAreKnown = article || std::string_view("ulr").find(step->key) != std::string_view::npos;
    if (article) {
        m_connection.info().protocol = Protocol::ClassicArticle;
        if (m_seat)
            m_seat->terms = terms();
        catchUp();
    }
}

QByteArray ClassicSession::answerInDoubt(MoveReply reply)
{
    if (!m_options.oldClients) {
        m_room.noteOnce(
            "A classic client gave no version, and is served as 1.3. If it freezes after a step it "
            "is 1.2, which needs the short port, or --old-clients (Serve Old Clients Too in the "
            "Studio)");
        return encode(reply, dialect());
    }
    reply.message.truncate(maxMoveMessage(Protocol::ClassicShort));
    QByteArray common = encode(reply, Protocol::ClassicShort);
    m_longEnding = encode(reply, Protocol::ClassicLong).sliced(common.size());
    return common;
}

void ClassicSession::endDoubt(Millis now)
{
    if (m_longEnding.isEmpty())
        return;
    m_unread += m_connection.read();
    if (!m_unread.isEmpty()) {
        m_longEnding.clear();
        m_connection.info().protocol = Protocol::ClassicShort;
        if (m_seat)
            m_seat->terms = terms();
        m_room.noteOnce("A classic 1.2 client is playing on the game port");
    } else if (now - m_lastHeard >= doubtMs) {
        m_connection.send(std::exchange(m_longEnding, {}));
    }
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

std::optional<QByteArray> ClassicSession::answer(const Request& request)
{
    if (breaksLimits(request)) {
        m_connection.close();
        return QByteArray();
    }
    if (const auto* joining = std::get_if<JoinRequest>(&request))
        return encode(join(joining->name), dialect());
    if (const auto* step = std::get_if<MoveRequest>(&request)) {
        const auto reply = move(*step);
        if (!reply)
            return std::nullopt;
        const bool inDoubt = std::exchange(m_mayBeShort, false) && dialect() == Protocol::ClassicLong;
        return inDoubt ? answerInDoubt(*reply) : encode(*reply, dialect());
    }
    return std::holds_alternative<StateRequest>(request) ? encode(state(), dialect()) : QByteArray();
}

SeatTerms ClassicSession::terms() const
{
    // No dialect can be told that the game is full, and only the long one notices that it has died.
    return {.waitsForPlace = true, .autoRespawns = dialect() != Protocol::ClassicLong, .isBot = m_isBot};
}

/// Takes any place or respawn that is due now, so that the next reply need not wait a beat for it.
void ClassicSession::catchUp()
{
    if (m_seat)
        m_room.act(*m_seat, action::Stay{});
    if (std::exchange(m_connection.info().player, player()) != player() && player())
        m_connection.info().name = m_seat->shownName;
}

JoinReply ClassicSession::join(const QByteArray& sentName)
{
    const QString name = playerName(sentName);
    const bool returning = player() && name == m_seat->name;
    m_connection.countJoin();
    if (returning) {
        m_room.act(*m_seat, action::Respawn{});
    } else {
        leave();
        m_isBot = sentName.endsWith(botMark);
        m_connection.info().name = name;
        m_seat = m_room.join(name, terms(), m_connection.info().id, m_lastHeard);
    }
    if (!player()) {
        m_id = idOf(true, m_room.startedAtMs(), ~m_connection.info().id);
        return {m_id};
    }
    const Entity& body = m_room.game().entity(*player());
    if (!returning)
        m_id = idOf(true, m_room.startedAtMs(), body.birth);
    m_fightTold = m_seat->lastFight.number;
    return {m_id, onScreen(body.cell), body.health};
}

std::optional<MoveReply> ClassicSession::move(const MoveRequest& request)
{
    if (m_seat && m_seat->wasDisplaced) {
        // It keeps its id, since only the reply to a Join could tell it another.
        m_connection.countJoin();
        m_seat = m_room.join(m_seat->name, terms(), m_connection.info().id, m_lastHeard);
        m_fightTold = 0;
    }
    if (!player())
        return MoveReply{};
    const auto direction = request.direction(dialect());
    const ActResult result = direction ? m_room.act(*m_seat, action::Step{*direction}) : ActResult::Ignored;
    if (result == ActResult::TooSoon)
        return std::nullopt;

    const Entity& body = m_room.game().entity(*player());
    const FightRecord& fight = m_seat->lastFight;
    MoveReply reply{onScreen(body.cell), body.health};
    const bool untoldDeath = std::exchange(m_fightTold, fight.number) != fight.number && !fight.won;
    // A client that has joined again, and must wait, would go back to its death screen at each step.
    reply.fought = result == ActResult::Fought || untoldDeath || (!body.alive && !m_seat->awaitsRespawn);
    if (reply.fought) {
        reply.message = fight.phrase.fitted(maxMoveMessage(dialect()));
        reply.loserId = fight.won && body.alive
                            ? idOf(fight.loserIsPlayer, m_room.startedAtMs(), fight.loserBirth)
                            : m_id;
    }
    return reply;
}

StateReply ClassicSession::state() const
{
    StateReply reply = pageState(m_room.game().board(), player(),
                                 m_options.classicTenOnly ? drawnEntities : classic::maxEntities);
    if (m_seat && !player())
        reply.message = m_seat->wasDisplaced ? "Idle in a full game: move to play again"
                                             : "The game is full: waiting for a place";
    if (const Board& board = m_room.game().board(); player() && board.rules().formatTwo)
        reply.message = m_room.sharedView().onlyLine(board, *player(), board.state().notice.phrase,
                                                     {.width = maxStateMessage});
    if (const Announcements& announcements = m_room.notices().announcements(); announcements.isShowing())
        reply.message = announcements.line({.width = maxStateMessage});
    return reply;
}

} // namespace kz
