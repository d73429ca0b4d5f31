#pragma once

#include "engine/sim/rules_version.h"
#include "engine/wire/bytes.h"
#include "engine/wire/stream/codes.h"
#include "engine/world/geometry.h"

#include <variant>

/// Our own protocol: see docs/stream-protocol.md.
namespace kz::stream {

inline constexpr int firstVersion = 1;
inline constexpr int version = 2;
inline constexpr int minBudget = 32;
inline constexpr int defaultBudget = 128;
inline constexpr int maxBudget = 1024;
inline constexpr int minBytesPerSecond = 64;
inline constexpr int maxClientFrame = 128;
inline constexpr int maxInputsPerReport = 16;
inline constexpr int sequenceMask = 0x7f;
/// A Fire that comes no more than this before the reload ends is kept until then.
inline constexpr int earlyFireMs = 250;
/// How long a body waits for a player who has gone quiet or lost the connection.
inline constexpr int silenceLimitMs = 10'000;

inline constexpr int maxRoomName = 16;
inline constexpr int maxRooms = 255;

/// One who comes as a Visitor is sent the list of rooms, and no Welcome.
enum class ClientRole : uint8_t { Player, Spectator, Lockstep, Visitor };

/// What a player can take.
struct Limits {
    int width = pageWidth;
    int height = pageHeight;
    int slotCount = UINT8_MAX;
    int budget = defaultBudget;
    int bytesPerSecond = 0;   ///< 0 is no limit.
    int updatesPerSecond = 0; ///< 0 is one each tick.

    bool isValid() const;

    bool operator==(const Limits&) const = default;
};

/// What a player wants besides what every client of its version is sent.
struct Extras {
    uint8_t abilities = 0;
    uint8_t drawings = 0; ///< How many figures' drawings it can keep. With 0 it takes no drawings at all.

    bool has(Ability ability) const { return (abilities & ability) != 0; }

    bool operator==(const Extras&) const = default;
};

inline constexpr Extras everyExtra{Utf8 | Names | Lists | Sounds, maxFigureDrawings};

using Token = uint64_t;

struct Hello {
    int version = stream::version;
    ClientRole role = ClientRole::Player;
    uint8_t nonce = 0;
    Limits limits;
    Token token = 0;
    QByteArray name;
    /// The newest that it can run, which matters to a lockstep spectator. Version 1 knows only the first.
    int rules = version == firstVersion ? firstRules : newestRules;
    // These are not sent in version 1.
    Extras extras;
    QByteArray room;         ///< Empty for the host's first.
    uint8_t firstListed = 0; ///< A Visitor is sent `limits.slotCount` rooms at most, from this one on.

    bool operator==(const Hello&) const = default;
};

constexpr Action stepAction(Direction direction)
{
    return static_cast<Action>(direction);
}

constexpr std::optional<Direction> directionOf(Action action)
{
    return action <= Action::Right ? std::optional(static_cast<Direction>(action)) : std::nullopt;
}

struct PlayerInput {
    Action action = Action::Up;
    uint8_t tick = 0;

    bool operator==(const PlayerInput&) const = default;
};

struct Report {
    uint8_t applied = 0;
    uint8_t seen = 0;
    bool wantsScores = false;
    uint8_t firstInput = 0;
    std::vector<PlayerInput> inputs;

    bool operator==(const Report&) const = default;
};

struct Bye {
    bool operator==(const Bye&) const = default;
};

/// A spectator asks for a fresh snapshot.
struct Resync {
    bool operator==(const Resync&) const = default;
};

using ClientMessage = std::variant<Hello, Report, Bye, Resync>;

struct Welcome {
    int version =
        stream::version; ///< The one that the host will speak: the older of its own and the Hello's.
    uint8_t nonce = 0;
    bool resumed = false;
    uint8_t lastInput = 0;
    Token token = 0;
    uint32_t client = 0;    ///< The number by which spectators know this connection.
    int rules = firstRules; ///< Those that the game runs under now. Not sent in version 1.

    bool operator==(const Welcome&) const = default;
};

struct Refusal {
    enum Reason : uint8_t { Version = 1, Full, NotAllowed, BadHello, Stopping, NewerRules, NoSuchRoom };

    Reason reason = BadHello;
    QByteArray text;

    static Refusal because(Reason why);

    bool operator==(const Refusal&) const = default;
};

struct Who {
    bool operator==(const Who&) const = default;
};

/// One of a host's rooms, for a Visitor.
struct ListedRoom {
    uint8_t nonce = 0;
    uint8_t index = 0;
    uint8_t roomCount = 0;
    uint8_t phase = 0; ///< A Phase.
    int players = 0;   ///< With the bots.
    int bots = 0;
    int maxPlayers = 0;
    QByteArray name;
    QByteArray world;

    bool operator==(const ListedRoom&) const = default;
};

/// What a host says about joining. Updates and spectators' frames have codecs of their own.
using Greeting = std::variant<Welcome, Refusal, Who, ListedRoom>;

QByteArray encode(const ClientMessage& message);
QByteArray encode(const Greeting& greeting);
std::optional<ClientMessage> decodeClientMessage(QByteArrayView payload, Fields* fields = nullptr);
std::optional<Greeting> decodeGreeting(QByteArrayView payload, Fields* fields = nullptr);

} // namespace kz::stream
