#pragma once

#include <QHostAddress>

#include <optional>

namespace kz {

/// An address, or a range of them.
struct Subnet {
    QHostAddress start;
    int prefix = 0;

    /// "192.0.2.7", "192.0.2.0/24" or the same in IPv6.
    static std::optional<Subnet> parse(const QString& text);
    /// What one subscriber can connect from: an IPv4 address, or the /64 around an IPv6 one.
    static Subnet around(const QHostAddress& address);

    bool contains(const QHostAddress& address) const;
    QString text() const;

    bool operator==(const Subnet&) const = default;
};

/// An IPv4 address as itself, even if it came through an IPv6 socket.
QHostAddress plainAddress(const QHostAddress& address);
/// 127.0.0.1 or ::1.
bool isLocalHost(const QHostAddress& address);
/// Of a home's or a provider's own network, which the Internet cannot call.
bool isPrivateAddress(const QHostAddress& address);

} // namespace kz
