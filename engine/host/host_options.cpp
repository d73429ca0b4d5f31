#include "engine/host/host_options.h"

namespace kz {

QString Listener::text() const
{
    const bool bracketed = address.protocol() == QAbstractSocket::IPv6Protocol;
    return (bracketed ? '[' + address.toString() + ']' : address.toString()) + ':' + QString::number(port);
}

QHostAddress Listener::localAddress() const
{
    if (address == QHostAddress::AnyIPv6)
        return QHostAddress::LocalHostIPv6;
    return address == QHostAddress::AnyIPv4 || address == QHostAddress::Any
               ? QHostAddress(QHostAddress::LocalHost)
               : address;
}

} // namespace kz
