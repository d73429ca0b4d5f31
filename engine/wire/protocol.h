#pragma once

#include <QByteArray>

#include <array>
#include <optional>

namespace kz {

inline constexpr quint16 defaultGamePort = 6809;
inline constexpr quint16 defaultShortPort = 3001;
inline constexpr quint16 defaultHttpPort = 3000;
inline constexpr quint16 defaultTnfsPort = 16384;

/// What a connection speaks. The values are those of the stream protocol; a spectator shows any later one as
/// Unknown.
enum class Protocol : uint8_t {
    Unknown,
    ClassicLong,
    ClassicShort,
    ClassicArticle,
    Stream,
    Spectator,
    Lockstep,
    Http,
    WebSocket ///< Only of tapped frames: a browser's connection goes by the protocol inside them.
};

inline constexpr std::array protocolNames{"unknown",         "classic", "classic short",
                                          "classic article", "stream",  "spectator",
                                          "lockstep",        "http",    "websocket"};

constexpr const char* nameOf(Protocol protocol)
{
    return protocolNames[static_cast<size_t>(protocol)];
}

constexpr bool isClassic(Protocol protocol)
{
    return protocol == Protocol::ClassicLong || protocol == Protocol::ClassicShort ||
           protocol == Protocol::ClassicArticle;
}

constexpr bool isSpectator(Protocol protocol)
{
    return protocol == Protocol::Spectator || protocol == Protocol::Lockstep;
}

enum class Flow : uint8_t { ToHost, ToClient };

/// What a new connection's first bytes show: whichever comes first of a classic command and a mark of the
/// stream.
struct Opening {
    enum Kind : uint8_t { Undecided, Classic, Stream };

    Kind kind = Undecided;
    qsizetype start = 0; ///< The bytes before this mean nothing further.
};

Opening recogniseOpening(QByteArrayView bytes);

} // namespace kz
