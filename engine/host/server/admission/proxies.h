#pragma once

#include <QHostAddress>

#include <optional>

namespace kz {

/// The line or block of the PROXY protocol with which a proxy may open a connection.
struct ProxyHeader {
    enum Kind : uint8_t { Absent, Incomplete, Broken, Whole };

    Kind kind = Absent;
    qsizetype size = 0;
    QHostAddress visitor; ///< Null if the proxy speaks for itself, as in a health check.
};

/// Versions 1 and 2. `bytes` are the first of a connection.
ProxyHeader readProxyHeader(QByteArrayView bytes);

/// Who asked, by X-Forwarded-For: the last address in `list` that is not one of `proxies`, since all before
/// it are that caller's own word. Null if it names nobody, and nothing if that entry is not an address.
std::optional<QHostAddress> forwardedVisitor(const QByteArray& list, const QList<QHostAddress>& proxies);

/// 127.0.0.1 and ::1 count as one, since a proxy that dials "localhost" may use either.
bool isAmong(const QHostAddress& address, const QList<QHostAddress>& proxies);

} // namespace kz
