#include "engine/host/protocols/stream/stream_session.h"

#include "engine/host/room/rooms.h"
#include "engine/view/score_lines.h"
#include "engine/wire/names.h"

namespace kz {
namespace {

using namespace stream;

/// A spectator that falls this much more than a whole state behind is skipped until it has caught up, and
/// then starts afresh.
constexpr qint64 mostUnsentFrames = 256 << 10;
/// Whole states are dear, so a spectator cannot have them more often than this.
constexpr Millis wholeStateIntervalMs = 1000;
constexpr int mostReadsAtOnce = 4;

} // namespace

StreamSession::StreamSession(Connection& connection, Client& client, Reception& reception,
                             QByteArrayView opening, Millis now)
    : m_connection(connection)
    , m_client(client)
    , m_reception(reception)
    , m_lastHeard(now)
{
    connection.info().protocol = Protocol::Stream;
    m_frames.append(opening);
}

bool StreamSession::isSpectator() const
{
    return m_connection.info().protocol != Protocol::Stream;
}

void StreamSession::serve(Millis now)
{
    if (seat() != nullptr) {
        m_player->offerInputs(room());
    } else if (m_player && m_welcome && m_player->wasDisplaced()) {
        m_displacedToken = m_welcome->token;
        stopPlaying();
        sayDisplaced(now);
    } else if (m_player) {
        m_connection.close();
    }

    for (int reads = 0; m_connection.mayServe(now);) {
        const auto frame = m_frames.next();
        if (!frame) {
            const QByteArray more = reads++ < mostReadsAtOnce ? m_connection.read() : QByteArray();
            if (more.isEmpty())
                break;
            m_frames.append(more);
            continue;
        }
        m_connection.received(*frame);
        // A client may open each frame with a zero, which is no request of its own.
        const bool isLoneZero = frame->size() == 1;
        if (!std::exchange(m_afterLoneZero, isLoneZero) && isLoneZero)
            continue;
        const auto payload = fromFrame(*frame);
        const auto message = payload ? decodeClientMessage(*payload) : std::nullopt;
        const auto* report = message ? std::get_if<Report>(&*message) : nullptr;
        if (report == nullptr || !m_player || !m_player->takeAsAcknowledgement(*report))
            m_connection.countRequest();
        if (message)
            handle(*message, now);
    }
    if (!isSpectator() && now - m_lastHeard > silenceLimitMs)
        m_connection.close();
}

void StreamSession::handle(const ClientMessage& message, Millis now)
{
    m_lastHeard = now;
    Seat* held = seat();
    if (held != nullptr)
        held->lastHeard = now;
    if (const auto* hello = std::get_if<Hello>(&message)) {
        greet(*hello, now);
    } else if (std::holds_alternative<Bye>(message)) {
        stopPlaying();
    } else if (isSpectator()) {
        m_needsWhole = m_needsWhole || std::holds_alternative<Resync>(message);
    } else if (const auto* report = std::get_if<Report>(&message)) {
        if (held != nullptr)
            m_player->receive(*report, room(), now);
        if (held == nullptr || m_player->sender().hasLostTouch())
            say(Who{}, now);
    }
}

void StreamSession::stopPlaying()
{
    if (Seat* held = seat())
        room().leave(*held);
    m_player.reset();
    m_welcome.reset();
    m_connection.info().player.reset();
}

void StreamSession::sayDisplaced(Millis now)
{
    // Not as Full, for then the client would wait for a place and take the next idle player's.
    say(Refusal{Refusal::NotAllowed, "Idle in a full game"}, now);
}

void StreamSession::greet(const Hello& hello, Millis now)
{
    if (hello.version < firstVersion)
        return say(Refusal::because(Refusal::Version), now);
    if (hello.role > (hello.version > firstVersion ? ClientRole::Visitor : ClientRole::Lockstep) ||
        (hello.role == stream::ClientRole::Player && !hello.limits.isValid()))
        return say(Refusal::because(Refusal::BadHello), now);
    if (hello.role == ClientRole::Visitor)
        return listRooms(hello, now);
    if (m_welcome && m_welcome->nonce == hello.nonce)
        return say(*m_welcome, now);
    HostedRoom* wanted = m_reception.rooms().find(QString::fromUtf8(hello.room));
    if (wanted == nullptr)
        return say(Refusal::because(Refusal::NoSuchRoom), now);
    if (&wanted->room != &room()) {
        stopPlaying();
        m_connection.info().protocol = Protocol::Stream;
        m_reception.move(m_client, wanted->room);
    }
    if (hello.role == stream::ClientRole::Player)
        return admitPlayer(hello, now);
    if (const auto refusal = isSpectator() ? std::nullopt : m_reception.refuseSpectator(m_client))
        return say(*refusal, now);
    if (cannotFollow(hello))
        return say(Refusal::because(Refusal::NewerRules), now);

    stopPlaying();
    m_hello = hello;
    m_connection.info().name = hello.name.isEmpty() ? QString("Spectator") : playerName(hello.name);
    m_connection.info().protocol =
        hello.role == stream::ClientRole::Lockstep ? Protocol::Lockstep : Protocol::Spectator;
    m_needsWhole = true;
    m_tableSent = 0;
    m_welcome = welcomeFor(hello);
    say(*m_welcome, now);
}

void StreamSession::listRooms(const Hello& hello, Millis now)
{
    constexpr int longestWorldName = 24;
    const LineFormat format{hello.extras.has(Utf8),
                            hello.extras.has(Utf8) ? maxStringLength : longestWorldName};
    const std::deque<HostedRoom>& all = m_reception.rooms().all();
    const size_t end = std::min<size_t>(all.size(), hello.firstListed + hello.limits.slotCount);
    for (size_t index = hello.firstListed; index < end; ++index) {
        const RoomSummary listed = all[index].summary();
        say(ListedRoom{hello.nonce, static_cast<uint8_t>(index), static_cast<uint8_t>(all.size()),
                       static_cast<uint8_t>(listed.phase), listed.players, listed.bots, listed.maxPlayers,
                       listed.name.toUtf8(), format.line(listed.world)},
            now);
        m_connection.countRequest();
    }
}

void StreamSession::admitPlayer(const Hello& hello, Millis now)
{
    if (hello.token == m_displacedToken && room().isFull())
        return sayDisplaced(now);
    if (m_welcome && m_welcome->token != hello.token)
        stopPlaying();
    ClientInfo& info = m_connection.info();
    info.protocol = Protocol::Stream;
    info.name = playerName(hello.name);
    SharedSeat taken = room().seats().withToken(hello.token);
    const bool resumed = taken != nullptr;
    const SeatTerms terms{.resumable = true,
                          .silenceLimitMs = silenceLimitMs,
                          .isBot = hello.extras.has(IsBot),
                          .isPerson = hello.extras.has(Sounds) && !hello.extras.has(IsBot)};
    if (!resumed)
        taken = room().join(info.name, terms, info.id, now);
    if (!taken || !taken->player)
        return say(Refusal::because(Refusal::Full), now);

    m_connection.countJoin();
    taken->holder = info.id;
    taken->lastHeard = now;
    info.name = room().game().entity(*taken->player).name;
    info.player = taken->player;
    info.budget = std::min(hello.limits.budget, maxBudget);
    m_player.emplace(m_connection, taken, hello);
    m_welcome = welcomeFor(hello);
    m_welcome->resumed = resumed;
    m_welcome->lastInput = taken->lastInput;
    m_welcome->token = taken->token;
    say(*m_welcome, now);
}

Welcome StreamSession::welcomeFor(const Hello& hello) const
{
    return {.version = std::min(hello.version, version),
            .nonce = hello.nonce,
            .client = m_connection.info().id,
            .rules = room().game().state().rules};
}

bool StreamSession::cannotFollow(const Hello& hello) const
{
    return hello.role == ClientRole::Lockstep && hello.rules < room().game().state().rules;
}

void StreamSession::say(const Greeting& greeting, Millis now)
{
    const QByteArray frame = toFrame(encode(greeting));
    if (m_player)
        m_player->sender().spend(now, static_cast<int>(frame.size()));
    m_connection.send(frame);
}

std::optional<View> StreamSession::view() const
{
    return seat() != nullptr ? std::optional(m_player->view(room())) : std::nullopt;
}

void StreamSession::push(const Room& advanced, const ActorsByView& actors, Millis now)
{
    if (m_player)
        m_player->push(advanced, actors, now);
}

void StreamSession::broadcast(Millis now)
{
    if (!isSpectator())
        return;
    if (cannotFollow(m_hello)) {
        // A live edit has brought in newer rules. The client is as one that has yet to be welcomed.
        stopPlaying();
        m_connection.info().protocol = Protocol::Stream;
        m_lastHeard = now;
        return say(Refusal::because(Refusal::NewerRules), now);
    }
    const bool lockstep = m_connection.info().protocol == Protocol::Lockstep;
    const bool standIn =
        !lockstep && m_hello.version == firstVersion && room().game().board().rules().formatTwo;
    if (std::exchange(m_seesStandIn, standIn) != standIn ||
        m_connection.unsent() > mostUnsentFrames + m_wholeSize)
        m_needsWhole = true;
    const auto frame = [&](spectator::FrameType type) -> const QByteArray& {
        Broadcast& frames = room().broadcast();
        if (standIn)
            return frames.standInFrame(type);
        return !lockstep && m_hello.extras.has(Display) ? frames.displayFrame(type) : frames.frame(type);
    };
    if (!m_needsWhole) {
        m_connection.send(frame(lockstep ? spectator::LockstepBeat : spectator::Delta));
    } else if (m_connection.unsent() == 0 && now >= m_nextWhole) {
        m_connection.send(frame(lockstep ? spectator::LockstepSnapshot : spectator::Keyframe));
        m_wholeSize = m_connection.unsent();
        m_needsWhole = false;
        m_nextWhole = now + wholeStateIntervalMs;
    }
    constexpr size_t mostRows = 12;
    const NoticeBoard& notices = room().notices();
    if (m_hello.extras.has(Lists) && !m_needsWhole &&
        std::exchange(m_tableSent, notices.tableNumber()) != notices.tableNumber())
        m_connection.send(toFrame(encodeScoreTable(shortened(notices.table(), mostRows))));
}

} // namespace kz
