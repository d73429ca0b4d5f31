#pragma once

#include "engine/host/protocols/tnfs/tnfs_mount.h"

#include <QHostAddress>

#include <functional>
#include <optional>

namespace kz::tnfs {

struct Request {
    QByteArray bytes;
    QHostAddress sender;
    quint16 senderPort = 0;
    QHostAddress destination; ///< The address of ours that it was sent to.
    qint64 nowMs = 0;
};

/// TNFS without a socket: a datagram in, at most one out.
///
/// A datagram's sender can be forged, so nobody gets more bytes than they sent until they repeat a session's
/// random number, which only the true holder of that address was told. docs/running-a-server.md has the
/// limits.
class Service {
public:
    static constexpr int largestRequest = 532;
    static constexpr int mostSessions = 256;
    static constexpr int mostSessionsPerAddress = 64;
    static constexpr int mostRepeats = 16;
    static constexpr int mostBytesPerSecond = 256 * 1024;

    /// Gives the files for the client that sent this.
    using FileSource = std::function<Folder(const Request&)>;

    explicit Service(FileSource source);

    /// Empty if nothing should be sent.
    QByteArray answer(const Request& request);
    int sessionCount() const { return static_cast<int>(m_sessions.size()); }

private:
    struct Session {
        QHostAddress peer; ///< Without a port: a FujiNet takes a new one for every request.
        quint16 id = 0;
        quint16 mountPort = 0;
        std::optional<Mount> mount; ///< Made when the peer first uses the id.
        QByteArray lastReply;
        int repeats = 0;
        uint64_t lastUse = 0;
        qint64 second = 0;
        qsizetype bytesThisSecond = 0;
    };

    QByteArray mount(const Request& request);
    QByteArray answerSession(Session& session, const Request& request);
    QByteArray answerStranger(const Request& request);
    Session* find(const QHostAddress& peer, quint16 id);
    void makeRoomFor(const QHostAddress& peer);

    FileSource m_source;
    uint32_t m_date;
    std::vector<Session> m_sessions;
    uint64_t m_uses = 0;
    qint64 m_nextFarewellMs = 0;
};

} // namespace kz::tnfs
