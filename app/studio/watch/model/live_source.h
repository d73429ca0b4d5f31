#pragma once

#include "app/studio/watch/model/frame_source.h"
#include "netclient/room_list.h"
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
    /// Another room of the same host.
    void watchRoom(const QString& name);
    /// False only for the hosted game's room that the Studio edits.
    bool isRemote() const { return m_isRemote; }
    bool isAnotherHost() const { return m_isRemote && !m_isOwnHost; }
    const Address& remote() const { return m_remote.address(); }
    void setLockstep(bool lockstep);
    /// The host's. Empty until it has listed them, and always for a host of the first release.
    const std::vector<stream::ListedRoom>& rooms() const { return m_rooms; }
    /// Of the room that is being watched, if the host lists it.
    std::optional<int> roomIndex() const;

    const GameView& view() const override { return client().view(); }
    std::optional<int> gameNumber() const override;
    std::optional<Address> address() const override;
    const ScoreTable* standings() const override { return &client().standings(); }
    const WireTap* tap() const override;
    std::optional<int> lockstepBytes() const override;
    /// All that was received for the current frame.
    qint64 frameBytes() const { return m_frameBytes; }

signals:
    /// The game is still shown, but not in lockstep.
    void fellBack(const QString& cause);
    /// rooms() or roomIndex() may have changed.
    void roomsChanged();

private:
    bool isOwnHost(const Address& other) const;
    std::optional<int> indexOf(const QString& room) const;
    void listRooms(bool afresh = false);
    void takeRooms();
    const SpectatorClient& client() const;
    void dial(const Address& other, bool classic);
    void listenTo(const SpectatorClient& spectator);
    void take(qint64 bytes, bool whole);

    HostedGame& m_hosted;
    SpectatorClient m_remote;
    SpectatorClient::Mode m_mode = SpectatorClient::Mode::Deltas;
    RoomList m_roomList;
    std::optional<Address> m_listedHost;
    std::vector<stream::ListedRoom> m_rooms;
    int m_gamesHosted = 0;
    bool m_isRemote = false;
    bool m_isOwnHost = false; ///< Of a remote room.
    bool m_isClassic = false;
    std::optional<Tick> m_lastTick; ///< `nullopt` before a game's first frame.
    ClientId m_clientId = 0;
    bool m_wasLost = false;
    bool m_whole = false;
    qint64 m_frameBytes = 0;
};

} // namespace kz
