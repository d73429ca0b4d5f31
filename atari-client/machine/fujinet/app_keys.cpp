#include "atari-client/machine/fujinet/app_keys.h"

#include <QDir>
#include <QSaveFile>
#include <QtEndian>

#include <utility>

namespace kz::atari {
namespace {

enum AppKeyCommand : Byte { CloseKey = 0xDB, OpenKey = 0xDC, ReadKey = 0xDD, WriteKey = 0xDE };
constexpr int openKeySize = 6;

/// As the firmware names it.
QString fileOf(const AppKey& key, const QString& card)
{
    return QDir(card).filePath(QString::asprintf("%04x%02x%02x.key", key.creator, key.app, key.key));
}

} // namespace

std::optional<QByteArray> AppKey::read(const QString& card) const
{
    QFile file(fileOf(*this, card));
    if (card.isEmpty() || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    return file.read(mostBytes);
}

bool AppKey::write(const QString& card, const QByteArray& bytes) const
{
    QSaveFile file(fileOf(*this, card));
    return !card.isEmpty() && QDir().mkpath(card) && file.open(QIODevice::WriteOnly) &&
           file.write(bytes.left(mostBytes)) >= 0 && file.commit();
}

int AppKeys::payloadSize(const SioCommand& command)
{
    return command.code == OpenKey ? openKeySize : command.code == WriteKey ? AppKey::mostBytes : 0;
}

SioReply AppKeys::execute(const SioCommand& command, const QByteArray& payload)
{
    switch (command.code) {
    case OpenKey: return open(payload);
    case ReadKey: return read();
    case WriteKey: return write(payload.left(command.aux()));
    case CloseKey: m_open.reset(); return {};
    default: throw command.unmodelled();
    }
}

SioReply AppKeys::open(const QByteArray& payload)
{
    const AppKey key{qFromLittleEndian<quint16>(payload.constData()), Byte(payload[2]), Byte(payload[3])};
    if (m_card.isEmpty() || key.creator == 0)
        return {SioReply::Kind::Error};
    m_open = key;
    m_isForWriting = payload[4] == 1;
    return {};
}

SioReply AppKeys::read() const
{
    // The firmware answers for a key that is missing, or not open, with 64 zeros and not with a length of 0.
    const QByteArray zeros(AppKey::mostBytes, '\0');
    const QByteArray bytes = m_open && !m_isForWriting ? m_open->read(m_card).value_or(zeros) : zeros;
    return {.data = QByteArray(1, char(bytes.size())) + '\0' + bytes.leftJustified(AppKey::mostBytes, '\0')};
}

SioReply AppKeys::write(const QByteArray& bytes)
{
    const std::optional<AppKey> key = std::exchange(m_open, std::nullopt);
    return {key && m_isForWriting && key->write(m_card, bytes) ? SioReply::Kind::Complete
                                                               : SioReply::Kind::Error};
}

} // namespace kz::atari
