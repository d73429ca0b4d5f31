#include "engine/host/server/port_sharing.h"

#include <QNetworkInterface>
#include <QSysInfo>

#include <algorithm>

namespace kz {

bool wouldSharePort(QAbstractSocket::SocketType type, const QHostAddress& address, quint16 port)
{
    if (port == 0 || QSysInfo::kernelType() == "linux")
        return false;
    QList<QHostAddress> overlapping{QHostAddress::Any, QHostAddress::AnyIPv4};
    if (overlapping.contains(address))
        overlapping += QNetworkInterface::allAddresses();
    return std::ranges::any_of(overlapping, [&](const QHostAddress& other) {
        QAbstractSocket probe(type, nullptr);
        return !probe.bind(other, port) && probe.error() == QAbstractSocket::AddressInUseError;
    });
}

} // namespace kz
