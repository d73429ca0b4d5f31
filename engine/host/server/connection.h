#pragma once

#include "engine/host/server/account.h"
#include "engine/host/server/socket.h"
#include "engine/view/stream/sender.h"

namespace kz {

using stream::Millis;

/// A layer between a socket and its session's messages, such as a WebSocket. It works through the
/// Connection's take(), put() and account().
class Envelope {
public:
    Envelope() = default;
    virtual ~Envelope() = default;
    Q_DISABLE_COPY_MOVE(Envelope)

    virtual QByteArray read() = 0;
    virtual void send(const QByteArray& message) = 0;
};

/// One client's socket: it counts the bytes, feeds the tap, and holds back a client that asks too fast or
/// reads too slowly.
class Connection : public Account {
public:
    Connection(std::unique_ptr<Socket> socket, ClientId id, quint16 peerPort, int maxRate, Tap& tap);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    /// A bounded piece of what has arrived. What is not asked for stays with TCP, which then slows the
    /// sender.
    QByteArray read();
    /// Tells the tap that these bytes, read earlier, made one message.
    void received(QByteArrayView message);
    void send(const QByteArray& message);
    /// These two may be called while the socket's own thread leaves it alone. That thread must flush() next,
    /// since not every connection can be written to from another. Only one message can wait.
    void sendAtFlush(QByteArray message) { m_deferred = std::move(message); }
    void flushFromAnyThread();
    /// Nothing that was sent need leave before this.
    void flush();
    qint64 unsent() const;

    /// From now on read() and send() go through the envelope.
    void wrap(std::unique_ptr<Envelope> envelope) { m_envelope = std::move(envelope); }
    /// The socket's own bytes, neither counted nor tapped until they are passed to account().
    QByteArray take();
    /// The next take() gives these.
    void giveBack(QByteArray bytes) { m_givenBack = std::move(bytes); }
    void put(const QByteArray& bytes);

    /// A turn is a few requests, after which others have theirs. A client that has stopped reading is closed
    /// here.
    void startTurn(Millis now);
    bool hasUsedTurn() const { return m_turnLeft <= 0; }
    /// Whether it has spent the whole of its last turn or of its rate.
    bool isGreedy() const;
    /// Whether a request may be served now, given the turn, the rate limit and what is still unsent.
    bool mayServe(Millis now);
    void countRequest();
    /// Everybody hears of a new body, so that costs more than other requests.
    void countJoin();

    /// Ends the connection after what has been sent.
    void close();
    bool isOpen() const;

private:
    std::unique_ptr<Socket> m_socket;
    int m_maxRate;
    int64_t m_requestThousandths = 0;
    std::optional<Millis> m_refilled;
    int m_turnLeft = 1;
    qint64 m_written = 0;
    qint64 m_gone = 0; ///< How much of what was written had left at m_lastProgress.
    Millis m_lastProgress = 0;
    QByteArray m_givenBack;
    QByteArray m_outbox;
    QByteArray m_deferred;
    bool m_closed = false;
    std::unique_ptr<Envelope> m_envelope;
};

} // namespace kz
