#include "netclient/address.h"

#include "engine/wire/protocol.h"
#include "engine/wire/room_name.h"

#include <QUrl>

namespace kz {

QString Address::text() const
{
    return (host.contains(':') ? '[' + host + ']' : host) + ':' + QString::number(port) +
           (room.isEmpty() ? QString() : '/' + room);
}

std::optional<Address> parseAddress(const QString& text)
{
    const QString trimmed = text.trimmed();
    const QUrl url(trimmed.contains("://") ? trimmed : "tcp://" + trimmed, QUrl::StrictMode);
    const QString room = url.path().mid(1);
    if (!url.isValid() || url.host().isEmpty() || !(room.isEmpty() || isRoomName(room)) ||
        !url.userInfo().isEmpty() || url.port() == 0)
        return std::nullopt;
    return Address{url.host(), static_cast<quint16>(url.port(defaultGamePort)), room};
}

} // namespace kz
