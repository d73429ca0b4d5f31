#pragma once

#include "engine/view/stream/receiver.h"
#include "engine/wire/framing.h"
#include "netclient/link.h"

#include <QDeadlineTimer>

namespace kz {

/// What a client has received, counted at its socket.
struct Traffic {
    qint64 updates = 0;
    qint64 bytesReceived = 0;
    qint64 bytesSent = 0;
    int largestUpdate = 0;

    Traffic& operator+=(const Traffic& other);
};

/// A stream player. It joins, predicts its own steps, and resumes its body after a break, until
/// close().
class PlayerClient : public QObject {
    Q_OBJECT

public:
    /// The seed decides what a simulated line loses.
    explicit PlayerClient(QObject* parent = nullptr, uint64_t seed = 0);
    ~PlayerClient() override;

    void open(const Address& address, const QString& name, const stream::Limits& limits = {},
              stream::Extras extras = {});
    /// Leaves the game.
    void close();
    void setLink(const LinkProfile& profile) { m_link.setProfile(profile); }

    /// False if the input cannot be taken now: not joined, or too many are unanswered.
    bool step(Direction direction) { return act(stream::stepAction(direction)); }
    bool respawn() { return act(stream::Action::Respawn); }
    /// False also unless mayFire().
    bool fire();
    /// Whether the player is armed, is free to fire, and has reloaded.
    bool mayFire() const;

    bool isJoined() const { return m_joined; }
    /// This connection among a spectator's clients.
    uint32_t clientId() const { return m_clientId; }
    const stream::Receiver& receiver() const { return m_receiver; }
    const stream::Picture& picture() const { return m_receiver.picture(); }
    /// Where to draw the player on its level, unanswered steps included. Nothing while dead.
    std::optional<Cell> predictedCell() const;
    std::optional<Direction> predictedFacing() const { return m_receiver.predictedFacing(); }
    Traffic traffic() const;

signals:
    /// The picture or the prediction has changed.
    void updated();
    /// Only if sounds were asked for. Those of the player's own steps and shots are the caller's to make.
    void heard(kz::stream::Sound sound);
    /// The connection broke or the host refused. The client goes on trying.
    void lost(const QString& cause);

private:
    bool act(stream::Action action);
    void startJoining();
    void keepInTouch();
    void take(const QByteArray& bytes);
    void greeted(const stream::Greeting& greeting);
    void sendHello();
    void sendReport();

    Link m_link;
    FrameSplitter m_frames{stream::maxBudget};
    stream::Hello m_hello;
    stream::Receiver m_receiver;
    bool m_joined = false;
    uint32_t m_clientId = 0;
    QTimer m_heartbeat;
    QElapsedTimer m_sinceHeard;
    Traffic m_traffic;
    QDeadlineTimer m_reloaded;
};

} // namespace kz
