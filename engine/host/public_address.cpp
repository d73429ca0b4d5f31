#include "engine/host/public_address.h"

#include "engine/wire/protocol.h"

#include <QNetworkInterface>

namespace kz {
namespace {

QString authority(const QString& host, quint16 port, quint16 usualPort)
{
    return (host.contains(':') ? '[' + host + ']' : host) +
           (port == usualPort ? QString() : ':' + QString::number(port));
}

} // namespace

QString PublicAddress::game(const QString& room) const
{
    return authority(host, gamePort, 0) + (room.isEmpty() ? QString() : '/' + room);
}

QString PublicAddress::page(const QString& room) const
{
    constexpr quint16 webPort = 80;
    return httpPort == 0 ? QString() : "http://" + authority(host, httpPort, webPort) + '/' + room;
}

QString PublicAddress::atariFile(const QString& name) const
{
    return tnfsPort == 0 ? QString() : "tnfs://" + authority(host, tnfsPort, defaultTnfsPort) + '/' + name;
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
