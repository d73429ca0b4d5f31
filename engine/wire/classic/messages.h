#pragma once

#include "engine/sim/notice.h"
#include "engine/wire/bytes.h"
#include "engine/wire/protocol.h"

#include <variant>

/// The original game's protocol: see docs/classic-protocol.md.
namespace kz::classic {

inline constexpr int maxStateMessage = 39;
inline constexpr int maxEntities = 255;
/// A state reply with the longest message and the most entities that its bytes can count.
inline constexpr int longestReply = 5 + 255 + 3 * maxEntities;
/// Stock clients draw only this many besides themselves.
inline constexpr int drawnEntities = 10;
inline constexpr const char* serverVersion = "1.2.0";

/// The longest move message that a dialect's clients can take.
int maxMoveMessage(Protocol dialect);

/// Ends the name of one of the host's bots. No stock client can send it, since its names are C strings.
inline constexpr char botMark = '\0';

struct JoinRequest {
    QByteArray name;
};

struct MoveRequest {
    char key = 0;

    static MoveRequest towards(Direction direction) { return {"udlr"[static_cast<size_t>(direction)]}; }
    std::optional<Direction> direction(Protocol dialect) const;
};

struct StateRequest {};

struct HelloRequest {
    QByteArray version;
};

/// A byte that is no command.
struct Noise {};

using Request = std::variant<Noise, JoinRequest, MoveRequest, StateRequest, HelloRequest>;

struct JoinReply {
    QByteArray id;
    Cell cell;
    int health = 0;
    QByteArray version = serverVersion;
};

struct MoveReply {
    Cell cell;
    int health = 0;
    bool fought = false;
    QByteArray message;
    QByteArray loserId;
};

struct StateReply {
    struct Entry {
        char kind = 'E'; ///< M the asker, P a player, H a mob that attacks, E any other.
        Cell cell;
    };

    uint16_t tick = 0;
    QByteArray message;
    std::vector<Entry> entities;
};

using Reply = std::variant<JoinReply, MoveReply, StateReply>;

QByteArray encode(const Request& request);
QByteArray encode(const Reply& reply, Protocol dialect);

/// Nothing if the bytes end too soon; otherwise the reader is left after the message.
std::optional<Request> decodeRequest(ByteReader& reader);
/// Nothing also if the first byte starts no reply.
std::optional<Reply> decodeReply(ByteReader& reader, Protocol dialect);

} // namespace kz::classic
