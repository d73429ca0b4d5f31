#pragma once

#include <QString>

#include <optional>

/// Finding hosts on a local network, by UDP: see docs/stream-protocol.md.
namespace kz::discovery {

inline constexpr quint16 defaultPort = 6809;
/// A query is padded to this and no reply is longer, so a host cannot be used to amplify traffic.
inline constexpr qsizetype querySize = 128;

struct Reply {
    uint32_t nonce = 0; ///< The query's.
    quint16 port = 0;
    int players = 0;
    int maxPlayers = 0;
    QString world;
};

QByteArray encodeQuery(uint32_t nonce);
/// The nonce.
std::optional<uint32_t> decodeQuery(QByteArrayView datagram);

QByteArray encodeReply(const Reply& reply);
std::optional<Reply> decodeReply(QByteArrayView datagram);

} // namespace kz::discovery
