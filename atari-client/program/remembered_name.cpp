#include "atari-client/program/remembered_name.h"

#include "atari-client/machine/fujinet/app_keys.h"
#include "atari-client/program/client_file.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace kz::atari {
namespace {

// As in atari-client/src/atari/name_key.c.
constexpr AppKey ownNameKey{0x4B5A, 1, 0};
constexpr AppKey lobbyNameKey{1, 1, 0};

} // namespace

QString usualCard()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/killzone/fujinet";
}

std::optional<QString> rememberedName(const QString& card)
{
    static const QRegularExpression printable(R"(\A[ -|]*)");
    for (const AppKey& key : {ownNameKey, lobbyNameKey}) {
        const QString text =
            QString::fromLatin1(key.read(card).value_or("").left(ClientSettings::longestName));
        if (QString name = printable.match(text).captured(); !name.isEmpty())
            return name;
    }
    return std::nullopt;
}

} // namespace kz::atari
