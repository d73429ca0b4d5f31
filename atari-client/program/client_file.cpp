#include "atari-client/program/client_file.h"

#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QtEndian>

// Q_INIT_RESOURCE works only outside namespaces.
static void linkClientResource()
{
    Q_INIT_RESOURCE(atari_client);
}

namespace kz::atari {
namespace {

// The block is `struct Settings` of atari-client/src/session/settings.h.
constexpr QByteArrayView marker = "KZ-SETTINGS-1:";
constexpr int hostSize = ClientSettings::longestHost + 1;
constexpr int portSize = 2;
constexpr int nameSize = ClientSettings::longestName + 1;
constexpr int blockSize = hostSize + portSize + nameSize;
// The room follows the block, in all but the first release.
constexpr QByteArrayView roomMarker = "KZ-ROOM:";
constexpr int roomSize = ClientSettings::longestRoom + 1;

std::optional<qsizetype> findBlock(const QByteArray& file)
{
    const qsizetype found = file.indexOf(marker);
    if (found < 0 || found + marker.size() + blockSize > file.size())
        return std::nullopt;
    return found + marker.size();
}

std::optional<qsizetype> findRoom(const QByteArray& file, qsizetype block)
{
    const QByteArrayView rest = QByteArrayView(file).sliced(block + blockSize);
    if (!rest.startsWith(roomMarker) || rest.size() < roomMarker.size() + roomSize)
        return std::nullopt;
    return block + blockSize + roomMarker.size();
}

QString faultIn(const ClientSettings& settings)
{
    static const QRegularExpression hostForm(R"(\A[A-Za-z0-9._-]*\z)");
    static const QRegularExpression nameForm(R"(\A[ -~]*\z)");

    if (settings.host.size() > ClientSettings::longestHost) {
        return QString("The host's address has %1 characters, and a FujiNet takes at most %2.")
            .arg(settings.host.size())
            .arg(ClientSettings::longestHost);
    }
    if (!hostForm.match(settings.host).hasMatch()) {
        return QString("A FujiNet cannot reach \"%1\": it needs an IPv4 address, or a name made of ASCII "
                       "letters, digits, dots and hyphens.")
            .arg(settings.host);
    }
    if (settings.port == 0)
        return "The port must be from 1 to 65535.";
    if (settings.name.size() > ClientSettings::longestName || !nameForm.match(settings.name).hasMatch()) {
        return QString("The name \"%1\" does not suit the Atari, which takes up to %2 ASCII characters.")
            .arg(settings.name, QString::number(ClientSettings::longestName));
    }
    if (settings.room.size() > ClientSettings::longestRoom || !hostForm.match(settings.room).hasMatch())
        return QString("No room can be called \"%1\".").arg(settings.room);
    return {};
}

QString textIn(const QByteArray& field)
{
    return QString::fromLatin1(field.constData());
}

} // namespace

QByteArray builtInClient()
{
    linkClientResource();
    QFile file(":/atari/killzone.xex");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

PatchedClient patchClient(const QByteArray& file, const ClientSettings& settings)
{
    const std::optional<qsizetype> start = findBlock(file);
    if (!start)
        return {.error = "This is not KillZone Studio's Atari client: it has no settings block."};
    if (const QString fault = faultIn(settings); !fault.isEmpty())
        return {.error = fault};

    QByteArray block = settings.host.toLatin1().leftJustified(hostSize + portSize, '\0');
    qToLittleEndian(settings.port, block.data() + hostSize);
    block += settings.name.toLatin1().leftJustified(nameSize, '\0');
    if (findRoom(file, *start))
        block += roomMarker.toByteArray() + settings.room.toLatin1().leftJustified(roomSize, '\0');
    else if (!settings.room.isEmpty())
        return {.error =
                    "This Atari client is from before there were rooms, and can join only a host's first."};
    return {.file = QByteArray(file).replace(*start, block.size(), block)};
}

QByteArray clientAddressedTo(const QString& host, quint16 port, const QString& room)
{
    const PatchedClient patched = patchClient(builtInClient(), {.host = host, .port = port, .room = room});
    return patched.error.isEmpty() ? patched.file : builtInClient();
}

QString exportClient(const QString& path, const ClientSettings& settings)
{
    const PatchedClient patched = patchClient(builtInClient(), settings);
    if (!patched.error.isEmpty())
        return patched.error;
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.write(patched.file) == patched.file.size() && file.commit())
        return {};
    return QString("Cannot write %1: %2.").arg(QDir::toNativeSeparators(path), file.errorString());
}

std::optional<ClientSettings> settingsOf(const QByteArray& file)
{
    const std::optional<qsizetype> start = findBlock(file);
    if (!start)
        return std::nullopt;
    const QByteArray block = file.mid(*start, blockSize);
    const std::optional<qsizetype> room = findRoom(file, *start);
    return ClientSettings{textIn(block.first(hostSize)),
                          qFromLittleEndian<quint16>(block.constData() + hostSize),
                          textIn(block.last(nameSize)), room ? textIn(file.mid(*room, roomSize)) : QString()};
}

} // namespace kz::atari
