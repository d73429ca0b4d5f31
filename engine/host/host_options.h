#pragma once

#include "engine/host/outreach/outreach_options.h"
#include "engine/sim/minds/player/skill.h"
#include "engine/wire/game_view.h"

#include <QHostAddress>

namespace kz {

namespace stream {
struct Picture;
}

/// See docs/running-a-server.md.
struct ConnectionLimits {
    int inAll = 2500; ///< From other machines; and as many again from the host's own.
    int perAddress = 128;
    int refusedInAll = 256;
    int refusedPerAddress = 16;
};

/// What the host may change about who takes part. Those who are playing already stay.
struct HouseRules {
    std::optional<int> playerCap;                    ///< The world's own limit holds too.
    bool spectators = true;                          ///< The host's own machine may always watch.
    int fill = 0;                                    ///< Bots make each room up to this many players.
    std::optional<Skill> fillSkill = Skill::Regular; ///< A mixed crowd if absent.
    QString matchFolder;                             ///< Unless it is empty, each match is recorded there.

    bool operator==(const HouseRules&) const = default;
};

/// A connection as only the host knows it.
struct Guest {
    ClientInfo info;
    QHostAddress address;
    bool own = false; ///< From the host's own machine.
    QString room;
};

inline constexpr int longestAnnouncement = 300;
inline constexpr const char* usualRoomName = "main";

struct RoomPlan {
    QString name;                    ///< See isRoomName().
    std::vector<SharedWorld> worlds; ///< At least one.
};

struct RoomSummary {
    QString name;
    QString world;
    int players = 0; ///< With the bots.
    int bots = 0;
    int maxPlayers = 0;
    Phase phase = Phase::Endless;

    /// "The Arena, 4 of 8 players (3 bots), playing"
    QString text() const;

    bool operator==(const RoomSummary&) const = default;
};

struct HostOptions {
    QHostAddress address = QHostAddress::LocalHost;
    /// A port of 0 picks a free one; an absent one is off.
    std::optional<quint16> gamePort = 0;
    std::optional<quint16> shortPort;
    /// Makes the game repeatable, and so foreseeable by anyone who knows or guesses the seed.
    std::optional<uint64_t> seed;
    int maxRate = 1000; ///< Requests a second on one connection; 0 is no limit.
    bool classicTenOnly = false;
    /// Tell the original's 1.2 clients from its 1.3 ones on the game port, at the cost of a pause for the
    /// latter.
    bool oldClients = false;
    bool tapping = false; ///< Emit Host::tapped() with every frame.
    /// Time passes only when Host::beat() is called, one tick's worth at a time. For tests and benchmarks.
    bool manualClock = false;

    std::optional<quint16> httpPort;
    bool httpIsOptional = false; ///< If its port cannot be had, the host takes any free one.

    QString dataFolder; ///< For scores and bans. Without one, they end with the game.
    HouseRules house;
    ConnectionLimits limits;
    /// These are believed when they say who is calling.
    QList<QHostAddress> trustedProxies;

    std::optional<quint16> tnfsPort;
    bool tnfsIsOptional = false; ///< If its port cannot be had, the host starts without it.
    /// A file that TNFS serves, made to dial this address. It is called on the host's thread.
    std::function<QByteArray(const QString& host, quint16 port, const QString& room)> atariClient;

    OutreachOptions outreach;
};

struct Listener {
    QString kind; ///< "game", "short", "http" or "tnfs".
    QHostAddress address;
    quint16 port = 0;

    /// ADDR:PORT
    QString text() const;
    /// Where a client on this machine reaches it.
    QHostAddress localAddress() const;
};

/// 0 if there is no such listener.
quint16 portOf(const std::vector<Listener>& listeners, const QString& kind);
/// "TCP 6809, UDP 16384", for a firewall or a router.
QString portsText(const std::vector<Listener>& listeners);

struct ListenError {
    QString kind;
    quint16 port = 0;
    bool inUse = false;
    QString message;
};

/// One frame or classic message, as it crossed the socket.
struct TappedFrame {
    ClientId client = 0;
    quint16 peerPort = 0; ///< Lets a program tell its own connections.
    Protocol protocol = Protocol::Unknown;
    Flow flow = Flow::ToClient;
    QByteArray bytes;
    int64_t offset = 0; ///< How many of the client's bytes went that way before it.
};

/// What each stream player has been told, in the order of their ids.
using ToldPictures = std::vector<std::pair<ClientId, std::shared_ptr<const stream::Picture>>>;

/// All the traffic that the spectators' frame for one beat accounts for.
struct TappedBeat {
    Tick tick = 0;
    std::vector<TappedFrame> frames;
    int lockstepBytes = 0; ///< The size of this beat's frame for a lockstep spectator.
    ToldPictures pictures;
};

} // namespace kz
