#pragma once

#include "engine/wire/classic/messages.h"
#include "netclient/player_client.h"
#include "tests/support/server_process.h"
#include "tests/support/waiting.h"

#include <QRandomGenerator>
#include <QThread>

/// What a server must live through. The tests run short versions, and the benchmarks the full ones.
namespace kz::test {

inline QByteArray helloFrame(stream::ClientRole role, int nonce, const QByteArray& name)
{
    return '\0' +
           toFrame(encode(stream::Hello{.role = role, .nonce = static_cast<uint8_t>(nonce), .name = name}));
}

/// Misbehaves in one of five ways and one of three protocols, from one of several loopback addresses. It
/// redials whenever it is dropped.
class BadClient {
public:
    BadClient(int index, quint16 gamePort, quint16 httpPort)
        : m_vice(static_cast<Vice>(index % 5))
        , m_tongue(static_cast<Tongue>(index % 3))
        , m_from(0x7f000002 + index % 8)
        , m_port(m_tongue == Http ? httpPort : gamePort)
        , m_random(index)
    {
        m_socket.setReadBufferSize(m_vice == NeverReads ? 1 : 1 << 16);
    }

    void act()
    {
        if (m_socket.state() == QAbstractSocket::UnconnectedState) {
            m_socket.bind(m_from);
            m_socket.connectToHost(QHostAddress::LocalHost, m_port);
            m_turn = 0;
        }
        if (m_socket.state() != QAbstractSocket::ConnectedState)
            return;
        if (m_vice != NeverReads)
            m_socket.readAll();
        if (m_vice == Vanishes && m_turn == 2)
            vanish(m_socket);
        else if (m_socket.bytesToWrite() == 0)
            m_socket.write(nextBytes());
    }

private:
    enum Vice : uint8_t { NeverReads, SendsNoise, Trickles, Floods, Vanishes };
    enum Tongue : uint8_t { Classic, Stream, Http };

    QByteArray request(int number) const
    {
        if (m_tongue == Http)
            return "GET /api/world/state HTTP/1.1\r\nHost: localhost\r\n\r\n";
        if (m_tongue == Stream)
            return helloFrame(m_vice == NeverReads ? stream::ClientRole::Spectator
                                                   : stream::ClientRole::Player,
                              number, "pest");
        return number == 0 ? classic::encode(classic::JoinRequest{"pest"})
                           : classic::encode(classic::StateRequest{});
    }

    QByteArray nextBytes()
    {
        const int turn = m_turn++;
        if (m_vice == Trickles)
            return request(0).mid(turn / 10, turn % 10 == 0 ? 1 : 0);
        QByteArray bytes = request(turn);
        for (int number = 1; m_vice != Vanishes && bytes.size() < 4096; ++number)
            bytes += m_vice == SendsNoise ? QByteArray(1, static_cast<char>(m_random())) : request(number);
        return bytes;
    }

    Vice m_vice;
    Tongue m_tongue;
    QHostAddress m_from;
    quint16 m_port;
    QRandomGenerator m_random;
    QTcpSocket m_socket;
    int m_turn = 0;
};

struct SiegeResult {
    qint64 fewestUpdates = 0; ///< That any honest player got.
    int breaks = 0;           ///< In the honest players' connections.
    qint64 longestGapMs = 0;  ///< Between one player's updates.
    qint64 beforeKiB = 0;
    qint64 halfwayKiB = 0;
    qint64 afterKiB = 0;
    qint64 cpuMs = 0;
};

/// Eight honest players play while 200 bad clients do their worst.
inline SiegeResult besiege(ServerProcess& server, int ms)
{
    SiegeResult result{.fewestUpdates = INT64_MAX};
    std::array<PlayerClient, 8> honest;
    for (PlayerClient& player : honest)
        player.open({"127.0.0.1", server.port()}, "honest");
    waitUntil([&] { return std::ranges::all_of(honest, &PlayerClient::isJoined); });
    result.beforeKiB = server.residentKiB();
    result.cpuMs = -server.cpuMs();

    const std::unique_ptr<QThread> crowd(
        QThread::create([ms, game = server.port(), http = server.port("http")] {
            std::deque<BadClient> clients;
            while (clients.size() < 200)
                clients.emplace_back(static_cast<int>(clients.size()), game, http);
            for (const QDeadlineTimer end(ms); !end.hasExpired(); runFor(50))
                std::ranges::for_each(clients, &BadClient::act);
        }));
    crowd->start();
    QObject context;
    std::map<PlayerClient*, qint64> updatesBefore;
    for (PlayerClient& player : honest) {
        updatesBefore[&player] = player.traffic().updates;
        QElapsedTimer gap;
        gap.start();
        QObject::connect(&player, &PlayerClient::lost, &context, [&result] { ++result.breaks; });
        QObject::connect(&player, &PlayerClient::updated, &context, [&result, gap]() mutable {
            result.longestGapMs = std::max(result.longestGapMs, gap.restart());
        });
    }
    runFor(ms / 2);
    result.halfwayKiB = server.residentKiB();
    runFor(ms / 2);
    result.afterKiB = server.residentKiB();
    result.cpuMs += server.cpuMs();
    for (const auto& [player, before] : updatesBefore)
        result.fewestUpdates = std::min(result.fewestUpdates, player->traffic().updates - before);
    crowd->wait();
    return result;
}

/// Each visitor has a connection and a name of its own, and they take turns to speak classic and stream.
/// Returns how many were let into the game, which is fewer than `count` if one was not or the time ran out.
inline int joinAndLeave(quint16 port, int firstName, int count, int mostMs)
{
    constexpr int atOnce = 20;
    const QDeadlineTimer deadline(mostMs);
    int joined = 0;
    for (int done = 0; done < count && !deadline.hasExpired(); done += atOnce) {
        std::array<QTcpSocket, atOnce> sockets;
        for (int index = 0; index < atOnce; ++index) {
            const QByteArray name = "guest " + QByteArray::number(firstName + done + index);
            sockets[index].connectToHost(QHostAddress::LocalHost, port);
            sockets[index].waitForConnected();
            sockets[index].write(index % 2 == 0 ? classic::encode(classic::JoinRequest{name})
                                                : helloFrame(stream::ClientRole::Player, 1, name) +
                                                      toFrame(encode(stream::ClientMessage(stream::Bye{}))));
            sockets[index].flush();
        }
        for (int index = 0; index < atOnce; ++index) {
            sockets[index].waitForReadyRead();
            const QByteArray bytes = sockets[index].readAll();
            ByteReader reader(bytes);
            const auto reply =
                index % 2 == 0 ? classic::decodeReply(reader, Protocol::ClassicLong) : std::nullopt;
            joined +=
                (reply ? std::get<classic::JoinReply>(*reply).health > 0 : bytes.indexOf('W') == 1) ? 1 : 0;
            vanish(sockets[index]);
        }
    }
    return joined;
}

#ifdef Q_OS_UNIX
struct FamineResult {
    bool reported = false;
    qint64 updates = 0; ///< That a player who was in already got meanwhile.
    qint64 cpuMs = 0;
    bool recovered = false;
};

/// Holds more connections than a server has descriptors for, then lets go of them.
inline FamineResult starveOfDescriptors(ServerProcess& server, int ms)
{
    constexpr int descriptors = 64;
    server.limitDescriptors(descriptors, descriptors);
    server.serve();
    PlayerClient early;
    early.open({"127.0.0.1", server.port()}, "early");
    waitUntil([&] { return early.isJoined(); });

    std::array<QTcpSocket, 2 * size_t{descriptors}> idlers;
    for (size_t index = 0; index < idlers.size(); ++index)
        idlers[index].connectToHost(QHostAddress::LocalHost, server.port(index % 2 == 0 ? "game" : "http"));
    FamineResult result{server.logs("must wait"), -early.traffic().updates, -server.cpuMs()};
    runFor(ms);
    result.updates += early.traffic().updates;
    result.cpuMs += server.cpuMs();

    std::ranges::for_each(idlers, vanish);
    PlayerClient late;
    late.open({"127.0.0.1", server.port()}, "late");
    result.recovered = waitUntil([&] { return late.isJoined(); });
    return result;
}
#endif

} // namespace kz::test
