#include "engine/host/protocols/tnfs/tnfs_service.h"

#include "engine/wire/bytes.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QtEndian>

namespace kz::tnfs {
namespace {

// Requests and replies both open with the session's id (two bytes), a sequence number and the command.
constexpr int sequenceAt = 2;
constexpr int commandAt = 3;
constexpr int headerSize = 4;

constexpr int protocolVersion = 0x0102;
constexpr int retryMs = 500;
constexpr int farewellGapMs = 100;

Command commandOf(const QByteArray& message)
{
    return static_cast<Command>(message[commandAt]);
}

bool isReplyTo(const QByteArray& reply, const QByteArray& request)
{
    return reply[sequenceAt] == request[sequenceAt] && reply[commandAt] == request[commandAt];
}

} // namespace

Service::Service(FileSource source)
    : m_source(std::move(source))
    , m_date(static_cast<uint32_t>(QDateTime::currentSecsSinceEpoch()))
{}

QByteArray Service::answer(const Request& request)
{
    if (request.bytes.size() < headerSize || request.bytes.size() > largestRequest)
        return {};
    if (commandOf(request.bytes) == Command::Mount)
        return mount(request);
    Session* session = find(request.sender, qFromLittleEndian<quint16>(request.bytes.constData()));
    return session != nullptr ? answerSession(*session, request) : answerStranger(request);
}

QByteArray Service::mount(const Request& request)
{
    // After the version come a path, a user and a password. All are ignored, but their zeros tell a request
    // from another server's reply. One with no session cannot be a reply, so it may leave out the last zero.
    constexpr int replySize = headerSize + 5;
    const bool hasSession = qFromLittleEndian<quint16>(request.bytes.constData()) != 0;
    if (request.bytes.mid(headerSize + 2).count('\0') < (hasSession ? 3 : 2) ||
        request.bytes.size() < replySize)
        return {};
    for (const Session& session : m_sessions) {
        if (!session.mount && session.mountPort == request.senderPort && session.peer == request.sender &&
            isReplyTo(session.lastReply, request.bytes))
            return session.lastReply;
    }

    makeRoomFor(request.sender);
    quint16 id = 0;
    while (id == 0 || find(request.sender, id) != nullptr)
        id = static_cast<quint16>(QRandomGenerator::system()->generate());
    ByteWriter reply;
    reply.u16(id);
    reply.raw(request.bytes.mid(sequenceAt, 2));
    reply.u8(Result::Done);
    reply.u16(protocolVersion);
    reply.u16(retryMs);
    m_sessions.push_back({.peer = request.sender,
                          .id = id,
                          .mountPort = request.senderPort,
                          .lastReply = reply.bytes(),
                          .lastUse = ++m_uses});
    return reply.bytes();
}

QByteArray Service::answerSession(Session& session, const Request& request)
{
    if (const qint64 second = request.nowMs / 1000; std::exchange(session.second, second) != second)
        session.bytesThisSecond = 0;
    if (session.bytesThisSecond >= mostBytesPerSecond)
        return {};
    if (!session.mount)
        session.mount.emplace(m_source(request), m_date);

    const Command command = commandOf(request.bytes);
    if (!isReplyTo(session.lastReply, request.bytes)) {
        session.lastReply =
            request.bytes.first(headerSize) + session.mount->answer(command, request.bytes.mid(headerSize));
        session.repeats = 0;
    } else if (session.repeats == mostRepeats) {
        return {};
    } else {
        ++session.repeats;
    }
    session.lastUse = ++m_uses;
    session.bytesThisSecond += session.lastReply.size();
    QByteArray reply = session.lastReply;
    if (command == Command::Unmount)
        m_sessions.erase(m_sessions.begin() + (&session - m_sessions.data()));
    return reply;
}

// Telling a FujiNet that its session is gone, as after a restart, makes it mount again at once.
QByteArray Service::answerStranger(const Request& request)
{
    const bool isFarewell = commandOf(request.bytes) == Command::Unmount;
    const Result result = isFarewell ? Result::Done : Result::NotMounted;
    QByteArray reply = request.bytes.first(headerSize) + static_cast<char>(result);
    // Two servers must not be able to keep each other talking.
    if (request.bytes == reply)
        return {};
    if (request.bytes.size() >= reply.size())
        return reply;
    // An unmount is a byte shorter than any reply, and unanswered it holds a FujiNet up for 20 seconds.
    if (!isFarewell || request.nowMs < m_nextFarewellMs)
        return {};
    m_nextFarewellMs = request.nowMs + farewellGapMs;
    return reply;
}

Service::Session* Service::find(const QHostAddress& peer, quint16 id)
{
    const auto found = std::ranges::find_if(
        m_sessions, [&](const Session& session) { return session.id == id && session.peer == peer; });
    return found != m_sessions.end() ? &*found : nullptr;
}

// Sessions that were never used go first, so forged mounts push out each other rather than a real Atari.
void Service::makeRoomFor(const QHostAddress& peer)
{
    const bool peerIsFull = std::ranges::count(m_sessions, peer, &Session::peer) >= mostSessionsPerAddress;
    if (!peerIsFull && sessionCount() < mostSessions)
        return;
    m_sessions.erase(std::ranges::min_element(m_sessions, {}, [&](const Session& session) {
        return std::tuple(peerIsFull && session.peer != peer, session.mount.has_value(), session.lastUse);
    }));
}

} // namespace kz::tnfs
