#pragma once

#include "engine/view/follower.h"
#include "engine/wire/framing.h"
#include "engine/wire/score_table.h"
#include "engine/wire/stream/messages.h"
#include "netclient/classic_poller.h"

namespace kz {

/// Watches a game over a socket, by deltas, in lockstep or by classic polls, and reconnects by itself until
/// close().
class SpectatorClient : public QObject {
    Q_OBJECT

public:
    enum class Mode : uint8_t { Deltas, Lockstep, Classic };

    explicit SpectatorClient(QObject* parent = nullptr);

    void open(const Address& address, Mode mode = Mode::Deltas, const QString& name = "Spectator");
    void close();
    /// From the next open() on.
    void askForStandings() { m_extras.abilities = stream::Lists; }

    /// The latest whole frame. It has no world before the first.
    const GameView& view() const { return m_view; }
    /// Those that the host's players are shown. A host of the first release sends none.
    const ScoreTable& standings() const { return m_standings; }
    const Address& address() const { return m_link.address(); }
    /// This connection among the view's clients.
    ClientId clientId() const { return m_clientId; }
    int resyncs() const { return m_resyncs; }

signals:
    /// `bytes` is all that was received since the frame before. `whole` marks a keyframe or snapshot: frames
    /// may have been missed before it, and after a lost connection it may be another game's.
    void frameReceived(qint64 bytes, bool whole);
    void lost(const QString& cause);
    /// Lockstep cannot follow this game, so it is watched by deltas until the next open().
    void fellBack(const QString& cause);

private:
    void greet();
    void take(const QByteArray& bytes);
    void handle(const QByteArray& payload);
    void showPolled(const classic::StateReply& state, qint64 bytes);
    void resynchronise();
    void giveUpFollowing(const QString& cause);

    Link m_link;
    ClassicPoller m_poller{m_link};
    Mode m_mode = Mode::Deltas;
    QString m_name;
    stream::Extras m_extras;
    ScoreTable m_standings;
    FrameSplitter m_frames{spectator::maxFrame};
    QTimer m_silence;
    bool m_welcomed = false;
    bool m_awaitingWhole = true;
    GameView m_view;
    GameView m_decoded; ///< Deltas are applied here first, so that a bad one never shows.
    spectator::Follower m_follower;
    ClientId m_clientId = 0;
    qint64 m_uncounted = 0;
    int m_resyncs = 0;
    int m_recentResyncs = 0;
    int m_goodFrames = 0; ///< Since the last resynchronisation.
    uint8_t m_nonce = 0;
};

} // namespace kz
