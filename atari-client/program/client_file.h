#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace kz::atari {

/// What can be written into the client without a compiler. Given a host and a name, it joins by itself.
struct ClientSettings {
    static constexpr int longestHost = 61;
    static constexpr int longestName = 15;
    static constexpr int longestRoom = 16;

    /// A name or an IPv4 address. Left empty, the client asks for it.
    QString host;
    quint16 port = 6809;
    /// Printable ASCII. Left empty, the client asks for it.
    QString name;
    /// Left empty, the client lists the rooms or, if it joins by itself, takes the first.
    QString room;

    bool operator==(const ClientSettings&) const = default;
};

/// A client with other settings, or why there is none.
struct PatchedClient {
    QByteArray file;
    QString error;
};

/// The bytes of `killzone.xex`, as built with this program.
QByteArray builtInClient();

/// Changes the settings block and nothing else.
PatchedClient patchClient(const QByteArray& file, const ClientSettings& settings);

/// The built-in client, offering to join this host. If a FujiNet cannot dial that, it asks for an address.
QByteArray clientAddressedTo(const QString& host, quint16 port, const QString& room = {});

/// Writes the built-in client with these settings, whole or not at all. Gives what went wrong, if anything.
QString exportClient(const QString& path, const ClientSettings& settings);

/// Nothing if the file is not our client.
std::optional<ClientSettings> settingsOf(const QByteArray& file);

} // namespace kz::atari
