#include "netclient/address.h"

#include "engine/wire/protocol.h"
#include "engine/wire/room_name.h"

#include <QNetworkInterface>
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

QStringList addressesOnNetwork()
{
    QStringList ofCards;
    QStringList others;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        const bool isReal =
            card.type() == QNetworkInterface::Ethernet || card.type() == QNetworkInterface::Wifi;
        for (const QNetworkAddressEntry& entry : card.addressEntries()) {
            if (card.flags().testFlag(QNetworkInterface::IsRunning) && entry.ip().isGlobal() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                (isReal ? ofCards : others) << entry.ip().toString();
        }
    }
    return ofCards + others;
}

} // namespace kz
