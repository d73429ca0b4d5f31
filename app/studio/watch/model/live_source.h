#pragma once

#include "app/studio/watch/model/frame_source.h"
#include "netclient/spectator_client.h"

namespace kz {

class HostedGame;

/// Frames as they arrive from the hosted game, or from another host. It turns to the hosted game when that
/// starts. Each change of game begins with cleared().
class LiveSource : public FrameSource {
    Q_OBJECT

public:
    explicit LiveSource(HostedGame& hosted, QObject* parent = nullptr);

    void watchHosted();
    void watch(const Address& other);
    /// An original server, by polling it. It cannot be joined from here.
    void watchClassic(const Address& server);
    bool isRemote() const { return m_isRemote; }
    const Address& remote() const { return m_remote.address(); }
    void setLockstep(bool lockstep);

    const GameView& view() const override { return client().view(); }
    std::optional<int> gameNumber() const override;
    std::optional<Address> address() const override;
    const WireTap* tap() const override;
    std::optional<int> lockstepBytes() const override;
    /// All that was received for the current frame.
    qint64 frameBytes() const { return m_frameBytes; }

signals:
    /// The game is still shown, but not in lockstep.
    void fellBack(const QString& cause);

private:
    const SpectatorClient& client() const;
    void dial(const Address& other, bool classic);
    void listenTo(const SpectatorClient& spectator);
    void take(qint64 bytes, bool whole);

    HostedGame& m_hosted;
    SpectatorClient m_remote;
    SpectatorClient::Mode m_mode = SpectatorClient::Mode::Deltas;
    int m_gamesHosted = 0;
    bool m_isRemote = false;
    bool m_isClassic = false;
    std::optional<Tick> m_lastTick; ///< `nullopt` before a game's first frame.
    ClientId m_clientId = 0;
    bool m_wasLost = false;
    bool m_whole = false;
    qint64 m_frameBytes = 0;
};

} // namespace kz
