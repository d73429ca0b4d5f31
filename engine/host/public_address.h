#pragma once

#include <QStringList>

namespace kz {

/// Where players reach a host from outside. A port is 0 if that service is off.
struct PublicAddress {
    QString host; ///< Empty if none is known.
    quint16 gamePort = 0;
    quint16 httpPort = 0;
    quint16 tnfsPort = 0;
    bool isTyped = false; ///< The host's user gave it; the router did not.

    /// "club.example:6809/flags"
    QString game(const QString& room = {}) const;
    /// "http://club.example:3000/flags", or nothing if there is no page.
    QString page(const QString& room = {}) const;
    /// "tnfs://club.example/flags.xex", or nothing if there is no such file.
    QString atariFile(const QString& name) const;

    bool operator==(const PublicAddress&) const = default;
};

/// This computer's IPv4 addresses that another machine could dial, those of real network cards first.
QStringList addressesOnNetwork();

} // namespace kz
