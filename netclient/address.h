#pragma once

#include <QString>

#include <optional>

namespace kz {

struct Address {
    QString host;
    quint16 port = 0;
    QString room; ///< Empty for the host's first.

    QString text() const;

    bool operator==(const Address&) const = default;
};

/// "HOST:PORT", "[IPV6]:PORT", or a host alone for port 6809. Any may end in "/ROOM".
std::optional<Address> parseAddress(const QString& text);

} // namespace kz
