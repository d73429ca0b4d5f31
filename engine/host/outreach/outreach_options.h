#pragma once

#include <QUrl>

namespace kz {

/// How a host makes itself known beyond its own network. By default it does not.
struct OutreachOptions {
    QString publicHost;     ///< What to tell players, whatever the router says.
    quint16 publicPort = 0; ///< Of the game; 0 if it is the one that the host listens on.
    bool mapsPorts = false;
    QUrl lobby;
    int lobbyAppKey = 0;
    QString lobbyRegion; ///< One or two letters. Empty for the user's own country.

    /// From "HOST" or "HOST:PORT", or nothing. False if it is none of those.
    bool setPublicAddress(const QString& text);
    /// False unless it is a web address.
    bool setLobby(const QString& text);

    bool operator==(const OutreachOptions&) const = default;
};

/// Something that the host's user should know, in whole sentences.
struct OutreachNews {
    enum Topic : uint8_t { Router, Lobby };

    Topic topic = Router;
    bool isGood = false;
    QString text;

    bool operator==(const OutreachNews&) const = default;
};

} // namespace kz
